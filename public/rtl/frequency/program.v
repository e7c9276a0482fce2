// The frequency-domain processor's microprogram. Doubling takes 8 products and 12 additions, and
// adding 11 and 7, as in the thesis's Tables 7.5 and 7.6. The jumps deal with infinity and with
// equal points, which those tables leave out.
module frequency_program #(parameter M = 13) (
  input      [1:0]  job,
  output     [6:0]  entry,
  input      [6:0]  step,
  output reg [15:0] command
);
  `include "frequency/names.vh"

  localparam IDLE = 0, PRODUCT = 1, DOUBLE = 3, SUM = 25, COPY = 49, MULTIPLE = 56, WALK = 62;
  localparam INVERT = 66, AFFINE = 82;

  assign entry = job == 0 ? PRODUCT : job == 1 ? DOUBLE : job == 2 ? SUM : MULTIPLE;

  function [15:0] mul(input [3:0] to, left, right);  mul = {MUL, left, right, to}; endfunction
  function [15:0] add(input [3:0] to, left, right);  add = {ADD, left, right, to}; endfunction
  function [15:0] sub(input [3:0] to, left, right);  sub = {SUB, left, right, to}; endfunction
  function [15:0] move(input [3:0] to, from);        move = {ADD, from, NONE, to}; endfunction
  // Turning a spectrum by two words gives that of a(4t), which is a conjugate of a.
  function [15:0] turn(input [3:0] at);              turn = {TURN, at, NONE, NONE}; endfunction
  function [15:0] to_spectrum(input [3:0] at);
    to_spectrum = {TO_SPECTRUM, at, NONE, at};
  endfunction
  function [15:0] to_coefficients(input [3:0] at);
    to_coefficients = {TO_COEFFICIENTS, at, UNIT, at};
  endfunction
  function [15:0] jump(input [1:0] when, input [9:0] to);  jump = {JUMP, when, to}; endfunction
  function [15:0] call(input [1:0] when, input [9:0] to);  call = {CALL, when, to}; endfunction
  function [15:0] leave(input [1:0] when);      leave = {RETURN, when, 10'd0}; endfunction
  function [15:0] count(input [9:0] times);     count = {COUNT, ALWAYS, times}; endfunction
  function [15:0] loop(input [9:0] to);         loop = {LOOP, ALWAYS, to}; endfunction

  always @*
    case (step)
      IDLE + 0:     command = {HOST, 12'd0};
      PRODUCT + 0:  command = mul(Z1, X1, Y1);
      PRODUCT + 1:  command = leave(ALWAYS);

      DOUBLE + 0:   command = mul(T1, Z1, Z1);      // Z²
      DOUBLE + 1:   command = leave(IF_ZERO);       // infinity stays as it is
      DOUBLE + 2:   command = sub(T2, X1, T1);      // X - Z²
      DOUBLE + 3:   command = add(T3, X1, T1);      // X + Z²
      DOUBLE + 4:   command = mul(T1, T2, T3);      // X² - Z⁴
      DOUBLE + 5:   command = add(T2, T1, T1);      // 2(X² - Z⁴)
      DOUBLE + 6:   command = add(T1, T1, T2);      // L = 3(X² - Z⁴)
      DOUBLE + 7:   command = mul(Z1, Y1, Z1);      // Y·Z
      DOUBLE + 8:   command = add(Z1, Z1, Z1);      // Z' = 2Y·Z
      DOUBLE + 9:   command = mul(Y1, Y1, Y1);      // Y²
      DOUBLE + 10:  command = add(T2, Y1, Y1);      // 2Y²
      DOUBLE + 11:  command = add(T2, T2, T2);      // 4Y²
      DOUBLE + 12:  command = mul(T3, Y1, T2);      // 4Y⁴
      DOUBLE + 13:  command = add(T3, T3, T3);      // 8Y⁴
      DOUBLE + 14:  command = mul(T2, X1, T2);      // V = 4X·Y²
      DOUBLE + 15:  command = mul(X1, T1, T1);      // L²
      DOUBLE + 16:  command = sub(X1, X1, T2);      // L² - V
      DOUBLE + 17:  command = sub(X1, X1, T2);      // X' = L² - 2V
      DOUBLE + 18:  command = sub(Y1, T2, X1);      // V - X'
      DOUBLE + 19:  command = mul(Y1, Y1, T1);      // L·(V - X')
      DOUBLE + 20:  command = sub(Y1, Y1, T3);      // Y' = L·(V - X') - 8Y⁴
      DOUBLE + 21:  command = leave(ALWAYS);

      SUM + 0:      command = mul(T1, Z1, Z1);      // Z²
      SUM + 1:      command = jump(IF_ZERO, COPY);  // from infinity
      SUM + 2:      command = mul(T3, Z1, T1);      // Z³
      SUM + 3:      command = mul(T3, T3, Y2);      // y·Z³
      SUM + 4:      command = leave(IF_ZERO);       // only infinity has y = 0
      SUM + 5:      command = sub(T3, T3, Y1);      // R = y·Z³ - Y
      SUM + 6:      command = mul(T2, X2, T1);      // x·Z²
      SUM + 7:      command = sub(T2, T2, X1);      // H = x·Z² - X
      SUM + 8:      command = jump(UNLESS_ZERO, SUM + 11);
      SUM + 9:      command = move(NONE, T3);       // the same x; and y too?
      SUM + 10:     command = jump(IF_ZERO, DOUBLE + 2);
      SUM + 11:     command = mul(Z1, Z1, T2);      // Z' = Z·H
      SUM + 12:     command = mul(T1, T2, T2);      // H²
      SUM + 13:     command = mul(T2, T2, T1);      // H³
      SUM + 14:     command = mul(T1, X1, T1);      // V = X·H²
      SUM + 15:     command = mul(X1, T3, T3);      // R²
      SUM + 16:     command = sub(X1, X1, T2);      // R² - H³
      SUM + 17:     command = sub(X1, X1, T1);      // R² - H³ - V
      SUM + 18:     command = sub(X1, X1, T1);      // X' = R² - H³ - 2V
      SUM + 19:     command = mul(Y1, Y1, T2);      // Y·H³
      SUM + 20:     command = sub(T1, T1, X1);      // V - X'
      SUM + 21:     command = mul(T1, T3, T1);      // R·(V - X')
      SUM + 22:     command = sub(Y1, T1, Y1);      // Y' = R·(V - X') - Y·H³
      SUM + 23:     command = leave(ALWAYS);

      // A Jacobian point may have any Z but 0, and UNIT is the one at hand.
      COPY + 0:     command = mul(T1, UNIT, UNIT);  // Z²
      COPY + 1:     command = mul(X1, X2, T1);      // X = x·Z²
      COPY + 2:     command = mul(T1, T1, UNIT);    // Z³
      COPY + 3:     command = mul(Y1, T1, Y2);      // Y = y·Z³
      COPY + 4:     command = leave(IF_ZERO);       // both were infinity
      COPY + 5:     command = move(Z1, UNIT);       // Z
      COPY + 6:     command = leave(ALWAYS);

      MULTIPLE + 0: command = to_spectrum(X2);
      MULTIPLE + 1: command = to_spectrum(Y2);
      MULTIPLE + 2: command = move(X1, NONE);       // start at infinity
      MULTIPLE + 3: command = move(Y1, NONE);
      MULTIPLE + 4: command = move(Z1, NONE);
      MULTIPLE + 5: command = count(M * M + 1);

      WALK + 0:     command = {DIGIT, 12'd0};
      WALK + 1:     command = call(ALWAYS, DOUBLE);
      WALK + 2:     command = call(IF_DIGIT, SUM);
      WALK + 3:     command = loop(WALK);

      // U is the product of Z's other conjugates. Then N = U·Z is in GF(p), and 1/Z = U·N^(p-2).
      // Each turn also scales by a power of 2, which U and N share, so it cancels.
      INVERT + 0:   command = move(T1, Z1);
      INVERT + 1:   command = turn(T1);             // one conjugate
      INVERT + 2:   command = count(M - 2);
      INVERT + 3:   command = mul(T1, T1, Z1);
      INVERT + 4:   command = turn(T1);             // one conjugate more
      INVERT + 5:   command = loop(INVERT + 3);
      INVERT + 6:   command = mul(T2, T1, Z1);      // N
      INVERT + 7:   command = move(T3, T2);         // p - 2 is 11…101 in binary
      INVERT + 8:   command = count(M - 3);
      INVERT + 9:   command = mul(T3, T3, T3);
      INVERT + 10:  command = mul(T3, T3, T2);      // a 1 in the exponent
      INVERT + 11:  command = loop(INVERT + 9);
      INVERT + 12:  command = mul(T3, T3, T3);      // the 0
      INVERT + 13:  command = mul(T3, T3, T3);
      INVERT + 14:  command = mul(T3, T3, T2);      // 1/N
      INVERT + 15:  command = mul(T1, T1, T3);      // 1/Z

      AFFINE + 0:   command = mul(T2, T1, T1);      // 1/Z²
      AFFINE + 1:   command = mul(X1, X1, T2);      // x
      AFFINE + 2:   command = mul(T2, T2, T1);      // 1/Z³
      AFFINE + 3:   command = mul(Y1, Y1, T2);      // y
      AFFINE + 4:   command = mul(X1, X1, UNIT);    // x, out of Montgomery form
      AFFINE + 5:   command = mul(Y1, Y1, UNIT);    // y, out of Montgomery form
      AFFINE + 6:   command = to_coefficients(X1);
      AFFINE + 7:   command = to_coefficients(Y1);
      AFFINE + 8:   command = jump(ALWAYS, IDLE);
      default:      command = {HOST, 12'd0};
    endcase
endmodule
