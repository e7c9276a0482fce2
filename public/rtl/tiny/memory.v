// The tiny processor's registers. Each connection costs M gates, so there are few: bus A reads any
// register, but bus B only x1 and x2, and only x1, x2 and T can feed the multiplier bit by bit.
// They do so by rotating, which after M clocks leaves them as they were.
module tiny_memory #(parameter M = 163, parameter [M-1:0] CURVE_B = 1, parameter WITH_R = 0) (
  input              clk,
  input      [3:0]   a,
  input      [3:0]   b,
  input      [3:0]   c,
  input              rotate,
  input              store,
  output reg [M-1:0] bus_a,
  output     [M-1:0] bus_b,
  output             serial_bit,
  input      [M-1:0] bus_c
);
  `include "tiny/names.vh"

  reg [M-1:0] x, y, x1, x2, y1, t, r;

  always @*
    case (a)
      X: bus_a = x;
      Y: bus_a = y;
      X1: bus_a = x1;
      X2: bus_a = x2;
      Y1: bus_a = y1;
      T: bus_a = t;
      R: bus_a = WITH_R ? r : 0;
      B: bus_a = CURVE_B;
      default: bus_a = 0;
    endcase

  assign bus_b = b == X1 ? x1 : b == X2 ? x2 : 0;
  assign serial_bit = b == X1 ? x1[M-1] : b == X2 ? x2[M-1] : t[M-1];

  function [M-1:0] rotated(input [M-1:0] value);
    rotated = {value[M-2:0], value[M-1]};
  endfunction

  always @(posedge clk) begin
    if (store && c == X) x <= bus_c;
    if (store && c == Y) y <= bus_c;
    if (store && c == Y1) y1 <= bus_c;
    if (store && c == R) r <= bus_c;

    if (store && c == X1) x1 <= bus_c;
    else if (rotate && b == X1) x1 <= rotated(x1);

    if (store && c == X2) x2 <= bus_c;
    else if (rotate && b == X2) x2 <= rotated(x2);

    if (store && c == T) t <= bus_c;
    else if (rotate && b == T) t <= rotated(t);
  end
endmodule
