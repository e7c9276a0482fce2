// Points on y² = x³ - 3x + b over GF(p^M), where p = 2^M - 1 and the modulus is t^M - 2.
// From chapter 7 of Kumar's "Elliptic Curve Cryptography for Constrained Devices".
//
// The idea: an element a is kept as a spectrum, the 2M values of a·t^(M-1) at the powers of -2.
// Multiplying spectra takes 2M products of words, where polynomials take M². Modulo p, a product
// with a power of 2 is a rotation, so reducing needs little more than additions. Every bus is one
// word wide, and every sequence passes through it a word at a time.
//
// With `done` high, each clock of `write` pushes data_in into the sequence at `address`, and each
// clock of `read` brings its next word to data_out. A sequence has 2M words, the lowest first.
// Address 10 takes the scalar, as M² bits from the top, in data_in[0]. Then raise `start` for one
// clock, with one of these on `job`, and wait for `done`:
//
//   0  Z1 = X1·Y1                           in spectra
//   1  (X1, Y1, Z1) = 2·(X1, Y1, Z1)        in spectra; Jacobian, with Z = 0 for infinity
//   2  (X1, Y1, Z1) += (X2, Y2)             in spectra; (0, 0) is infinity
//   3  (X1, Y1) = k·(X2, Y2)                in coefficients, which are the first M words
//
// The curve must have odd order. The time of job 3 depends on k. Hold `reset` for two clocks at
// power-up.
module frequency_processor #(parameter M = 13) (
  input          clk,
  input          reset,
  input          start,
  input  [1:0]   job,
  input          write,
  input          read,
  input  [3:0]   address,
  input  [M-1:0] data_in,
  output [M-1:0] data_out,
  output         done
);
  `include "frequency/names.vh"

  wire [3:0] operation, a, b, c;
  wire fetch, store, negate, first_pass, between, inject, last, has_digit, negative;
  wire [M-1:0] bus_a, bus_b, sum, word, coefficient;

  wire [M-1:0] signed_b = bus_b ^ {M{negate}};
  wire multiplying = operation <= TO_COEFFICIENTS;
  wire [M-1:0] bus_c =
    done ? data_in : !multiplying ? sum : operation == TO_COEFFICIENTS ? coefficient : word;

  // Inside, a word of all ones is a second way to write 0.
  assign data_out = &bus_a ? 0 : bus_a;

  frequency_controller #(.M(M)) controller (
    .clk(clk), .reset(reset), .start(start), .job(job), .write(write), .read(read),
    .address(address), .stores_zero(bus_c == 0 | &bus_c), .has_digit(has_digit),
    .negative(negative), .operation(operation), .a(a), .b(b), .c(c), .fetch(fetch), .store(store),
    .negate(negate), .first_pass(first_pass), .between(between), .inject(inject), .last(last),
    .done(done));

  frequency_scalar #(.BITS(M * M)) scalar (
    .clk(clk), .start(start), .load(store && c == K), .bit_in(data_in[0]),
    .advance(operation == DIGIT), .has_digit(has_digit), .negative(negative));

  frequency_memory #(.M(M)) memory (
    .clk(clk), .a(a), .b(b), .c(c), .fetch(fetch), .store(store),
    .bus_a(bus_a), .bus_b(bus_b), .bus_c(bus_c));

  dft_multiplier #(.M(M)) multiplier (
    .clk(clk), .active(multiplying), .first_pass(first_pass), .between(between), .inject(inject),
    .last(last), .a(bus_a), .b(signed_b), .word(word), .coefficient(coefficient));

  mersenne_adder #(.M(M)) adder (.a(bus_a), .b(signed_b), .sum(sum));
endmodule
