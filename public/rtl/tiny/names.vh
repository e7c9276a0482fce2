  // What a command does.
  localparam [2:0] ADD = 0, MUL = 1, SQR = 2, SQUARES = 3, LOAD = 4;
  // Where its operands are. B is the curve's constant. NONE reads as 0, and keeps nothing.
  localparam [3:0] X = 0, Y = 1, X1 = 2, X2 = 3, Y1 = 4, T = 5, R = 6, K = 7, B = 8, NONE = 9;
