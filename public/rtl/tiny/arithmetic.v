// The tiny processor's three arithmetic units, for GF(2^M).

// A product in M clocks, by Horner's rule from the top bit of the serial operand down. In that
// order it is the partial product that is shifted and reduced, so `a` can stay on its bus, and
// needs no register here. `product` is complete during the last clock, when `more` is low.
module tiny_multiplier #(parameter M = 163, K1 = 3, K2 = 6, K3 = 7) (
  input          clk,
  input          more,
  input  [M-1:0] a,
  input          serial_bit,
  output [M-1:0] product
);
  reg  [M-1:0] partial;
  wire [M-1:0] shifted;
  gf2m_fold #(.M(M), .K1(K1), .K2(K2), .K3(K3)) fold (.wide({partial, 1'b0}), .folded(shifted));

  wire [M-1:0] addend = a & {M{serial_bit}};
  assign product = shifted ^ addend;
  always @(posedge clk) partial <= more ? product : 0;
endmodule

// Squaring only spreads the bits out, as the cross terms cancel in pairs. The rest is reduction.
module tiny_squarer #(parameter M = 163, K1 = 3, K2 = 6, K3 = 7) (
  input  [M-1:0] a,
  output [M-1:0] square
);
  localparam FOLDED = M - 1 + (K3 > K1 ? K3 : K1);

  function [2*M-2:0] spread(input [M-1:0] value);
    integer i;
    begin
      spread = 0;
      for (i = 0; i < M; i = i + 1) spread[2*i] = value[i];
    end
  endfunction

  wire [FOLDED-1:0] folded;
  gf2m_fold #(.M(M), .K1(K1), .K2(K2), .K3(K3), .IN(2 * M - 1), .OUT(FOLDED)) first (
    .wide(spread(a)), .folded(folded));
  gf2m_fold #(.M(M), .K1(K1), .K2(K2), .K3(K3), .IN(FOLDED)) second (
    .wide(folded), .folded(square));
endmodule

module tiny_adder #(parameter M = 163) (
  input  [M-1:0] a,
  input  [M-1:0] b,
  output [M-1:0] sum
);
  assign sum = a ^ b;
endmodule
