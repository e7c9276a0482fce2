// Montgomery multiplication of spectra, a word in each clock: the thesis's Algorithm 7.3.
//
// The first pass multiplies the 2M pairs of words. Each later pass is a round, which divides the
// product c by t. It first adds the multiple q of the modulus that clears c's constant term:
//
//   q = -(C[0] + … + C[2M-1]) / 2M        C[i] = (C[i] + q·F[i]) / (-2)^i
//
// F[i] is 1/2 for even i and 3/2 for odd i, so q·F[i] has only two values. One clock between
// passes finds them, on the same multiplier. The division by 2^i needs no shifter: every word is
// rotated once for each clock of the pass that it waits in the queue, and word i waits i clocks.
//
// The same rounds convert. Their quotients are c's coefficients, negated. And a round that adds
// `a`·2t^M instead (`inject`) builds a spectrum by Horner's rule, a coefficient at a time.
module dft_multiplier #(parameter M = 13) (
  input          clk,
  input          active,
  input          first_pass,
  input          between,
  input          inject,
  input          last,
  input  [M-1:0] a,
  input  [M-1:0] b,
  output [M-1:0] word,
  output [M-1:0] coefficient
);
  localparam WORDS = 2 * M, P = 2 ** M - 1;
  // -1/2M modulo p. M divides p - 1, as 2^(M-1) = 1 modulo the prime M.
  localparam [M-1:0] SCALE = (P - 1) / M / 2;

  function [M-1:0] half(input [M-1:0] value);
    half = {value[0], value[M-1:1]};
  endfunction

  reg [M-1:0] total, even_term, odd_term;
  reg odd;
  reg [WORDS:0] waiting;  // which places of the queue hold words from the pass before

  // One place more than there are words, for the clock between passes. So the queue never stands.
  wire [(WORDS+1)*M-1:0] queue;
  genvar i;
  generate
    for (i = 0; i <= WORDS; i = i + 1) begin : place
      reg [M-1:0] value;
      assign queue[i*M +: M] = value;
      if (i == WORDS) always @(posedge clk) value <= word;
      else always @(posedge clk) value <= waiting[i+1] ? half(place[i+1].value) : place[i+1].value;
    end
  endgenerate

  wire [M-1:0] product, three_halves, cleared, next_total;
  mersenne_multiplier #(.M(M)) times (
    .a(between ? total : a), .b(between ? SCALE : b), .product(product));
  mersenne_adder #(.M(M)) odd_adder (.a(product), .b(half(product)), .sum(three_halves));
  mersenne_adder #(.M(M)) round_adder (
    .a(place[0].value), .b(odd ? odd_term : even_term), .sum(cleared));
  mersenne_adder #(.M(M)) total_adder (.a(total), .b(word), .sum(next_total));

  assign word = !active || between ? 0 : first_pass ? product : cleared ^ {M{odd}};
  assign coefficient = ~product;

  wire [M-1:0] twice_a = {a[M-2:0], a[M-1]};

  always @(posedge clk) begin
    total <= between || last ? 0 : next_total;
    odd <= !between && !odd;
    waiting <= between ? {WORDS{1'b1}} : last ? 0 : waiting >> 1;
    if (between) begin
      even_term <= inject ? twice_a : half(product);
      odd_term <= inject ? ~twice_a : three_halves;
    end else begin
      even_term <= half(even_term);
      odd_term <= half(odd_term);
    end
  end
endmodule
