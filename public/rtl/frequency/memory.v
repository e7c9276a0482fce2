// Eight sequences of 2M words, each a queue. Only its first word reaches the buses, so there is no
// address decoder for words. A word that is fetched goes round to the end, unless a new one is
// stored in its place, and after 2M clocks the sequence is in order again.
module frequency_memory #(parameter M = 13) (
  input          clk,
  input  [3:0]   a,
  input  [3:0]   b,
  input  [3:0]   c,
  input          fetch,
  input          store,
  output [M-1:0] bus_a,
  output [M-1:0] bus_b,
  input  [M-1:0] bus_c
);
  `include "frequency/names.vh"

  localparam BITS = 2 * M * M;

  wire [8*M-1:0] firsts;

  genvar i;
  generate
    for (i = 0; i < 8; i = i + 1) begin : slot
      reg [BITS-1:0] words;
      wire stored = store && c == i;
      wire moves = stored || fetch && (a == i || b == i);
      assign firsts[i*M +: M] = words[M-1:0];
      always @(posedge clk) if (moves) words <= {stored ? bus_c : words[M-1:0], words[BITS-1:M]};
    end
  endgenerate

  function [M-1:0] chosen(input [3:0] from, input [8*M-1:0] eight);
    reg [4*M-1:0] four;
    reg [2*M-1:0] two;
    begin
      four = from[2] ? eight[4*M +: 4*M] : eight[0 +: 4*M];
      two = from[1] ? four[2*M +: 2*M] : four[0 +: 2*M];
      chosen = from >= UNIT ? from == UNIT : from[0] ? two[M +: M] : two[0 +: M];
    end
  endfunction

  assign bus_a = chosen(a, firsts);
  assign bus_b = chosen(b, firsts);
endmodule
