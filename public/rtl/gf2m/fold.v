// One step of reduction modulo f = x^M + x^K3 + x^K2 + x^K1 + 1. For a trinomial, K2 and K3 are 0.
//
// As x^M = x^K3 + x^K2 + x^K1 + 1, the terms from x^M up are added back at those places. The
// modulus is wired in, so this is XOR gates alone. One step is enough if OUT = M has room for them.
module gf2m_fold #(
  parameter M = 163, K1 = 3, K2 = 6, K3 = 7,
  parameter IN = M + 1, OUT = M
) (
  input  [IN-1:0]  wide,
  output [OUT-1:0] folded
);
  wire [OUT-1:0] low = wide[M-1:0];
  wire [OUT-1:0] high = wide[IN-1:M];
  wire [OUT-1:0] upper_terms = K2 == 0 ? 0 : (high << K2) ^ (high << K3);
  assign folded = (low ^ high ^ (high << K1)) ^ upper_terms;
endmodule
