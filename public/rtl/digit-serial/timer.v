// `running` is high for the STEPS clocks that follow `start`, and `more` in all of them but the last.
//
// A binary counter's carry would be slower than the multiplier that it times. So this counts with a
// linear-feedback shift register, which starts just far enough before the state 0.
module step_timer #(parameter STEPS = 55) (
  input      clk,
  input      reset,
  input      start,
  (* control *) output reg running,
  output reg more
);
  // At both widths, feedback from the top two bits visits all states but one.
  localparam WIDTH = STEPS < 128 ? 7 : 15;

  function [WIDTH-1:0] before_zero(input integer steps);
    integer i;
    begin
      before_zero = 0;
      for (i = 0; i < steps; i = i + 1)
        before_zero = {before_zero[0] ~^ before_zero[WIDTH-1], before_zero[WIDTH-1:1]};
    end
  endfunction

  localparam [WIDTH-1:0] FIRST = before_zero(STEPS - 2);

  reg [WIDTH-1:0] state;

  always @(posedge clk) begin
    state <= start ? FIRST : {state[WIDTH-2:0], state[WIDTH-1] ~^ state[WIDTH-2]};
    more <= |{start, state};
    running <= ~reset & (start | running & more);
  end
endmodule
