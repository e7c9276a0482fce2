// r = a·b in GF(2^M), D bits of b in a clock, the lowest digit first.
// From chapter 6 of Kumar's "Elliptic Curve Cryptography for Constrained Devices".
//
// With `done` high, put a and b on their ports and raise `start` for one clock. `done` rises again
// after ⌈M/D⌉ + 1 clocks, or one more with three accumulators or more, and r then holds until the
// next start. The time does not depend on the operands. Hold `reset` for two clocks at power-up.
//
// The idea: each clock adds digit·A to an accumulator, and replaces A by A·x^D. That sum of D rows
// and the accumulator is the longest path, ⌈log2(D + 1)⌉ XOR gates deep. Sharing the rows among
// several accumulators makes each tree shallower, and so the clock faster, for more flip-flops.
module digit_multiplier #(
  parameter M = 163, K1 = 3, K2 = 6, K3 = 7,
  parameter D = 3,  // from 2 to M - K3
  parameter ACCUMULATORS = 1
) (
  input          clk,
  input          reset,
  input          start,
  input  [M-1:0] a,
  input  [M-1:0] b,
  output [M-1:0] r,
  output         done
);
  localparam WIDE = M + D - 1;

  wire running, more;
  wire [M-1:0] shifted_a;
  wire [D-1:0] digit;
  wire [ACCUMULATORS*WIDE-1:0] sums;

  step_timer #(.STEPS((M + D - 1) / D)) timer (
    .clk(clk), .reset(reset), .start(start), .running(running), .more(more));

  digit_multiplicand #(.M(M), .K1(K1), .K2(K2), .K3(K3), .D(D)) multiplicand (
    .clk(clk), .start(start), .a(a), .value(shifted_a));

  digit_source #(.M(M), .D(D)) digits (
    .clk(clk), .start(start), .more(running & more), .b(b), .digit(digit));

  digit_core #(.M(M), .D(D), .ACCUMULATORS(ACCUMULATORS)) core (
    .clk(clk), .start(start), .a(shifted_a), .digit(digit), .sums(sums));

  digit_result #(.M(M), .K1(K1), .K2(K2), .K3(K3), .D(D), .ACCUMULATORS(ACCUMULATORS)) result (
    .clk(clk), .running(running), .more(more), .sums(sums), .r(r), .done(done));
endmodule

// A, which becomes A·x^D mod f in every clock: the main reduction.
module digit_multiplicand #(parameter M = 163, K1 = 3, K2 = 6, K3 = 7, D = 3) (
  input              clk,
  input              start,
  input      [M-1:0] a,
  output reg [M-1:0] value
);
  wire [M-1:0] next;
  gf2m_fold #(.M(M), .K1(K1), .K2(K2), .K3(K3), .IN(M + D)) fold (
    .wide({value, {D{1'b0}}}), .folded(next));

  always @(posedge clk) value <= start ? a : next;
endmodule

// The digits of b, lowest first. After the last they are 0, so the accumulators need no enable.
module digit_source #(parameter M = 163, D = 3) (
  input              clk,
  input              start,
  input              more,
  input      [M-1:0] b,
  output reg [D-1:0] digit
);
  reg [M-D-1:0] rest;

  always @(posedge clk) begin
    digit <= start ? b[D-1:0] : rest & {D{more}};
    rest <= start ? b[M-1:D] : rest >> D;
  end
endmodule

// The multiplier core. Row i is A·x^i if bit i of the digit is 1, and each accumulator takes an
// equal share of the rows.
module digit_core #(parameter M = 163, D = 3, ACCUMULATORS = 1) (
  input                               clk,
  input                               start,
  input  [M-1:0]                      a,
  input  [D-1:0]                      digit,
  output [ACCUMULATORS*(M+D-1)-1:0]   sums
);
  localparam WIDE = M + D - 1;

  wire [D*M-1:0] products;
  wire [D*WIDE-1:0] rows;

  genvar i;
  generate
    for (i = 0; i < D; i = i + 1) begin : row
      assign products[i*M +: M] = a & {M{digit[i]}};
      assign rows[i*WIDE +: WIDE] = products[i*M +: M] << i;
    end

    for (i = 0; i < ACCUMULATORS; i = i + 1) begin : share
      localparam FIRST = (i * D + ACCUMULATORS - 1) / ACCUMULATORS;
      localparam ROWS = ((i + 1) * D + ACCUMULATORS - 1) / ACCUMULATORS - FIRST;
      localparam BITS = M + ROWS - 1;

      reg  [BITS-1:0] accumulator;
      wire [WIDE-1:0] placed = accumulator;
      wire [WIDE-1:0] next;
      assign sums[i*WIDE +: WIDE] = placed << FIRST;

      // Clearing takes one gate. Before the tree, beside those of the rows, it costs no time.
      wire [WIDE-1:0] kept = start ? 0 : placed << FIRST;
      xor_tree #(.WIDTH(WIDE), .COUNT(ROWS + 1)) tree (
        .terms({rows[FIRST*WIDE +: ROWS*WIDE], kept}), .sum(next));

      always @(posedge clk) accumulator <= next[FIRST +: BITS];
    end
  endgenerate
endmodule

// Adds up the accumulators, and folds the top D - 1 bits: the final reduction.
module digit_result #(parameter M = 163, K1 = 3, K2 = 6, K3 = 7, D = 3, ACCUMULATORS = 1) (
  input                             clk,
  input                             running,
  input                             more,
  input  [ACCUMULATORS*(M+D-1)-1:0] sums,
  output [M-1:0]                    r,
  output                            done
);
  localparam WIDE = M + D - 1;

  wire [WIDE-1:0] sum, unreduced;
  xor_tree #(.WIDTH(WIDE), .COUNT(ACCUMULATORS)) tree (.terms(sums), .sum(sum));
  gf2m_fold #(.M(M), .K1(K1), .K2(K2), .K3(K3), .IN(WIDE)) fold (.wide(unreduced), .folded(r));

  generate
    if (ACCUMULATORS <= 2) begin : direct
      assign unreduced = sum;
      assign done = ~running;
    end else begin : staged
      // The tree and the fold together would be the longest path, so the tree gets its own clock.
      reg [WIDE-1:0] total;
      (* control *) reg summing;
      always @(posedge clk) {total, summing} <= {sum, running & ~more};
      assign unreduced = total;
      assign done = ~(running | summing);
    end
  endgenerate
endmodule
