// The scalar, handed out as the digits -1, 0 and 1 from the top. There are BITS + 1 of them.
//
// The non-adjacent form is made from the bottom up, and would have to be stored. Joye and Yen's
// recoding has just as few digits that are not 0, a third on average, and needs only to look two
// bits ahead.
module frequency_scalar #(parameter BITS = 169) (
  input      clk,
  input      start,
  input      load,
  input      bit_in,
  input      advance,
  output reg has_digit,
  output reg negative
);
  reg [BITS-1:0] k;
  reg present;  // the bit that has just left k
  reg in_run;   // a run of ones is being written as a 1 above it and a -1 at its end

  wire run_goes_on = k[BITS-1] & k[BITS-2] | in_run & (k[BITS-1] | k[BITS-2]);

  always @(posedge clk) begin
    if (load || advance) k <= {k[BITS-2:0], load & bit_in};
    if (start) {present, in_run, has_digit, negative} <= 0;
    else if (advance) begin
      // The digit is present + run_goes_on - 2·in_run.
      has_digit <= present ^ run_goes_on;
      negative <= in_run;
      {present, in_run} <= {k[BITS-1], run_goes_on};
    end
  end
endmodule
