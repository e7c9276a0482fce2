// Q = k·P on y² + xy = x³ + ax² + b over GF(2^M), in as few gates as can be.
// From chapter 8 of Kumar's "Elliptic Curve Cryptography for Constrained Devices".
//
// With `done` high, `write` stores data_in at `address`: P's x at 0, its y at 1, and k at 7. Raise
// `start` for one clock. When `done` rises again, data_out gives Q's x at address 2 and its y at 4.
// P must be in the subgroup of prime order n, and k below n. (0, 0) stands for infinity. Every k
// takes the same commands and clocks. Hold `reset` for two clocks at power-up.
//
// The idea: registers are most of the area, and affine coordinates need the fewest. They also need
// an inversion for each bit of k. That is affordable here, because a squaring takes one clock, and
// an inversion is M - 1 squarings and only eight or nine products.
module tiny_processor #(
  parameter M = 163, K1 = 3, K2 = 6, K3 = 7,
  parameter [M-1:0] CURVE_B = 1,
  parameter WITH_R = 0  // a register that keeps what is being inverted
) (
  input          clk,
  input          reset,
  input          start,
  input          write,
  input  [3:0]   address,
  input  [M-1:0] data_in,
  output [M-1:0] data_out,
  output         done
);
  `include "tiny/names.vh"

  wire [2:0] operation;
  wire [3:0] a, b, c;
  wire last, serial_bit;
  wire [M-1:0] bus_a, bus_b, sum, product, square;

  wire [M-1:0] bus_c =
    operation == MUL ? product : operation == ADD ? sum : operation == LOAD ? data_in : square;
  assign data_out = bus_a;

  tiny_controller #(.M(M), .WITH_R(WITH_R)) controller (
    .clk(clk), .reset(reset), .start(start), .write(write), .address(address), .data_in(data_in),
    .serial_bit(serial_bit), .operation(operation), .a(a), .b(b), .c(c), .last(last), .done(done));

  tiny_memory #(.M(M), .CURVE_B(CURVE_B), .WITH_R(WITH_R)) memory (
    .clk(clk), .a(a), .b(b), .c(c), .rotate(operation == MUL), .store(last | operation == SQUARES),
    .bus_a(bus_a), .bus_b(bus_b), .serial_bit(serial_bit), .bus_c(bus_c));

  tiny_multiplier #(.M(M), .K1(K1), .K2(K2), .K3(K3)) multiplier (
    .clk(clk), .more(operation == MUL & ~last), .a(bus_a), .serial_bit(serial_bit),
    .product(product));

  tiny_squarer #(.M(M), .K1(K1), .K2(K2), .K3(K3)) squarer (.a(bus_a), .square(square));

  tiny_adder #(.M(M)) adder (.a(bus_a), .b(bus_b), .sum(sum));
endmodule
