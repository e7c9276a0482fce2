  // Commands that pass sequences through the arithmetic unit.
  localparam [3:0] MUL = 0, TO_SPECTRUM = 1, TO_COEFFICIENTS = 2, ADD = 3, SUB = 4, TURN = 5;
  // Commands that take one clock. HOST leaves the buses to the world outside.
  localparam [3:0] JUMP = 8, CALL = 9, RETURN = 10, COUNT = 11, LOOP = 12, DIGIT = 13, HOST = 14;
  // Sequences. Every word of UNIT is 1. NONE reads as 0, and keeps nothing. K is the scalar.
  localparam [3:0] X1 = 0, Y1 = 1, Z1 = 2, X2 = 3, Y2 = 4, T1 = 5, T2 = 6, T3 = 7;
  localparam [3:0] UNIT = 8, NONE = 9, K = 10;
  // When a jump, a call or a return is taken.
  localparam [1:0] ALWAYS = 0, IF_ZERO = 1, UNLESS_ZERO = 2, IF_DIGIT = 3;
