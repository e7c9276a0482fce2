// Arithmetic modulo p = 2^M - 1. As 2^M = 1, whatever leaves the top of a word enters at its
// bottom: doubling is a rotation, and negation is NOT. All ones and all zeros both mean 0.

module mersenne_adder #(parameter M = 13) (
  input  [M-1:0] a,
  input  [M-1:0] b,
  output [M-1:0] sum
);
  wire [M:0] whole = a + b;
  assign sum = whole[M-1:0] + whole[M];
endmodule

// Row i is a·2^i if bit i of b is 1. Carry-save adders turn three rows into two until only two are
// left, so a carry ripples just once, at the end.
module mersenne_multiplier #(parameter M = 13) (
  input  [M-1:0] a,
  input  [M-1:0] b,
  output [M-1:0] product
);
  localparam ROWS = 3 * M - 4;

  function [M-1:0] rotated(input [M-1:0] value, input integer places);
    rotated = (value << places) | (value >> (M - places));
  endfunction

  // The rows form a queue. Each adder takes the first three, and puts its two at the end.
  genvar i;
  generate
    for (i = 0; i < ROWS; i = i + 1) begin : row
      wire [M-1:0] value;
      if (i < M) begin : given
        assign value = rotated(a, i) & {M{b[i]}};
      end else begin : made
        localparam FIRST = (i - M) / 2 * 3;
        wire [M-1:0] x = row[FIRST].value, y = row[FIRST+1].value, z = row[FIRST+2].value;
        assign value = (i - M) % 2 == 0 ? x ^ y ^ z : rotated(x & y | (x ^ y) & z, 1);
      end
    end
  endgenerate

  mersenne_adder #(.M(M)) adder (.a(row[ROWS-2].value), .b(row[ROWS-1].value), .sum(product));
endmodule
