// The tiny processor's program: Montgomery's ladder on affine x, and Itoh and Tsujii's inversion.
//
// x1 and x2 are the x of j·P and (j + 1)·P, where j is the bits of k so far. Each bit doubles one
// of them, d, and replaces the other, e, by their sum:
//
//   e' = x + s² + s, where s = d / (d + e)        d' = d² + b / d²
//
// One inversion, of d·(d + e), gives both quotients. It takes 0 to 0, and then these formulas also
// hold with 0 standing for infinity. So the ladder starts at j = 0, and leading zeros cost the same
// as any bit. They fail only at k = n - 1, whose last step has d = e. The program ends by mending
// that case and k = 0, with commands that always run but seldom store.
module tiny_controller #(parameter M = 163, WITH_R = 0) (
  input          clk,
  input          reset,
  input          start,
  input          write,
  input  [3:0]   address,
  input  [M-1:0] data_in,
  input          serial_bit,
  output [2:0]   operation,
  output [3:0]   a,
  output [3:0]   b,
  output [3:0]   c,
  output         last,
  output         done
);
  `include "tiny/names.vh"

  localparam IDLE = 0, BEGIN = 1, LADDER = 3, INVERT = 15, RECOVER = 21, MEND = 31;
  localparam WIDTH = $clog2(M + 1), TOP = $clog2(M) - 1;

  (* control *) reg [5:0] step;
  reg [5:0] next;
  reg [14:0] command;
  reg [WIDTH-1:0] clock;  // within the command
  reg [WIDTH-1:0] bits_left;
  reg [M-1:0] k;
  reg zero;  // the serial operand of the last tested product was 0

  // The inversion keeps T = v^(2^ones - 1), and `ones` takes in the bits of M - 1 from the top.
  reg [2*TOP:0] chain;
  wire [TOP:0] ones = chain[2*TOP:TOP];
  wire one_more = chain[TOP-1];
  wire [5:0] next_link = ones[TOP-1] ? INVERT + 5 : INVERT;

  wire ending = bits_left == 0;
  wire [3:0] D = k[M-1] ? X2 : X1;
  wire [3:0] E = k[M-1] ? X1 : X2;
  // Without R, v is not kept, and multiplying by it takes two products: by x1 and by x2.
  wire [3:0] V = ending ? X : WITH_R ? R : X1;
  wire is_v_whole = ending | WITH_R;

  function [14:0] add(input [3:0] to, left, right);     add = {ADD, left, right, to}; endfunction
  function [14:0] move(input [3:0] to, from);           move = {ADD, from, NONE, to}; endfunction
  function [14:0] mul(input [3:0] to, whole, serial);   mul = {MUL, whole, serial, to}; endfunction
  function [14:0] sqr(input [3:0] to, from);            sqr = {SQR, from, NONE, to}; endfunction
  function [14:0] squares(input [3:0] to, from);        // `ones` times over
    squares = {SQUARES, from, NONE, to};
  endfunction

  always @*
    case (step)
      IDLE + 0:    command = {LOAD, address, NONE, write ? address : NONE};
      BEGIN + 0:   command = move(X1, NONE);             // 0·P
      BEGIN + 1:   command = move(X2, X);                // 1·P

      LADDER + 0:  command = add(E, D, E);               // d + e
      LADDER + 1:  command = mul(WITH_R ? R : T, D, E);  // v = d·(d + e)
      LADDER + 2:  command = move(T, R);                 // v, to be inverted
      LADDER + 3:  command = mul(E, Y1, E);              // 1/d
      LADDER + 4:  command = sqr(D, D);                  // d²
      LADDER + 5:  command = mul(Y1, Y1, D);             // s = d/(d + e)
      LADDER + 6:  command = sqr(E, E);                  // 1/d²
      LADDER + 7:  command = mul(E, B, E);               // b/d²
      LADDER + 8:  command = add(D, D, E);               // d' = d² + b/d²
      LADDER + 9:  command = sqr(E, Y1);                 // s²
      LADDER + 10: command = add(E, Y1, E);              // s² + s
      LADDER + 11: command = add(E, X, E);               // e' = x + s² + s

      INVERT + 0:  command = squares(Y1, clock ? Y1 : T);  // the ones, moved up
      INVERT + 1:  command = mul(T, Y1, T);              // twice as many ones
      INVERT + 2:  command = sqr(T, T);                  // room for one more
      INVERT + 3:  command = mul(T, V, T);               // one more one
      INVERT + 4:  command = mul(T, X2, T);              // v's other factor
      INVERT + 5:  command = sqr(Y1, T);                 // 1/v = v^(2^M - 2)

      RECOVER + 0: command = add(Y1, X, X1);             // u = x + x1
      RECOVER + 1: command = add(X2, X, X2);             // w = x + x2
      RECOVER + 2: command = mul(X2, Y1, X2);            // u·w
      RECOVER + 3: command = sqr(T, X);                  // x²
      RECOVER + 4: command = add(X2, T, X2);             // u·w + x²
      RECOVER + 5: command = add(X2, Y, X2);             // u·w + x² + y
      RECOVER + 6: command = mul(X2, Y1, X2);            // u·(u·w + x² + y)
      RECOVER + 7: command = move(T, X);                 // v = x, to be inverted
      RECOVER + 8: command = mul(X2, Y1, X2);            // u·(u·w + x² + y)/x
      RECOVER + 9: command = add(Y1, Y, X2);             // the y of k·P

      MEND + 0:    command = move(zero ? X1 : NONE, X);     // if d was e, k·P is -P
      MEND + 1:    command = add(zero ? Y1 : NONE, Y, X1);  // whose y is x + y
      MEND + 2:    command = mul(NONE, X, X1);              // only to see if x1 is 0
      MEND + 3:    command = move(zero ? Y1 : NONE, NONE);  // infinity has y = 0 too
      default:     command = move(NONE, NONE);
    endcase

  always @*
    case (step)
      IDLE:        next = start ? BEGIN : IDLE;
      LADDER + 1:  next = WITH_R ? LADDER + 2 : INVERT;
      LADDER + 2:  next = INVERT;
      LADDER + 11: next = bits_left == 1 ? RECOVER : LADDER;
      INVERT + 1:  next = one_more ? INVERT + 2 : next_link;
      INVERT + 3:  next = is_v_whole ? next_link : INVERT + 4;
      INVERT + 4:  next = next_link;
      INVERT + 5:  next = ending ? RECOVER + 8 : LADDER + 3;
      RECOVER + 7: next = INVERT;
      MEND + 3:    next = IDLE;
      default:     next = step + 1;
    endcase

  assign {operation, a, b, c} = command;
  assign done = step == IDLE;

  wire [WIDTH-1:0] clocks = clock + 1;
  assign last = operation == MUL ? clocks == M : operation == SQUARES ? clocks == ones : 1'b1;

  wire ends_bit = step == LADDER + 11;
  wire ends_link = last && step > INVERT && step < INVERT + 5 && next == INVERT;

  always @(posedge clk) begin
    if (reset) step <= IDLE;
    else if (last) step <= next;
    clock <= last ? 0 : clocks;

    if (c == K) k <= data_in;
    else if (ends_bit) k <= k << 1;

    if (done) bits_left <= M;
    else if (ends_bit) bits_left <= bits_left - 1;

    if (done || step == INVERT + 5) chain <= M - 1;
    else if (ends_link) chain <= chain << 1;

    if (step == LADDER + 1 || step == MEND + 2) zero <= (clock == 0 | zero) & ~serial_bit;
  end
endmodule
