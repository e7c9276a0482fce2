// Steps through the microprogram, and times each command's passes over its sequences.
module frequency_controller #(parameter M = 13) (
  input        clk,
  input        reset,
  input        start,
  input  [1:0] job,
  input        write,
  input        read,
  input  [3:0] address,
  input        stores_zero,
  input        has_digit,
  input        negative,
  output [3:0] operation,
  output [3:0] a,
  output [3:0] b,
  output [3:0] c,
  output       fetch,
  output       store,
  output       negate,
  output       first_pass,
  output       between,
  output       inject,
  output       last,
  output       done
);
  `include "frequency/names.vh"

  localparam WORDS = 2 * M, WIDTH = $clog2(WORDS + 1);

  (* control *) reg [6:0] step;
  (* control *) reg [15:0] command;
  reg [6:0] link;
  reg [WIDTH-1:0] index;  // of the word; WORDS in the clock between two passes
  reg [WIDTH-1:0] pass;
  reg [9:0] count;
  reg zero;  // the last sequence that was stored

  assign operation = command[15:12];
  assign done = operation == HOST;
  assign {a, b, c} = done ? {address, NONE, address} : command[11:0];
  wire [1:0] condition = command[11:10];
  wire [9:0] value = command[9:0];

  wire is_brief = operation >= JUMP;
  wire [WIDTH-1:0] last_pass =
    operation == MUL ? M - 1 :
    operation == TO_SPECTRUM ? M + 1 :
    operation == TO_COEFFICIENTS ? WORDS : 0;
  wire in_last_pass = pass == last_pass;

  assign first_pass = pass == 0;
  assign between = index == WORDS;
  assign inject = operation == TO_SPECTRUM && pass < M;
  assign last = is_brief || in_last_pass && index == (operation == TURN ? 1 : WORDS - 1);
  assign fetch = done ? read : !is_brief && (between ? inject : first_pass);
  assign store = done ? write : !is_brief && (operation == TO_COEFFICIENTS ? between : in_last_pass);
  // Adding the point with its y negated subtracts it.
  assign negate = operation == SUB || negative && b == Y2;

  wire holds =
    condition == ALWAYS || (condition == IF_DIGIT ? has_digit : zero == (condition == IF_ZERO));
  wire jumps = operation == LOOP ? count != 1 : (operation == JUMP || operation == CALL) && holds;

  wire [6:0] entry;
  wire [6:0] following = step + 1;
  wire [6:0] next =
    reset ? 0 :
    done ? (start ? entry : 0) :
    jumps ? value :
    operation == RETURN && holds ? link : following;

  wire [15:0] next_command;
  frequency_program #(.M(M)) microprogram (
    .job(job), .entry(entry), .step(next), .command(next_command));

  always @(posedge clk) begin
    if (reset || last) {step, command} <= {next, next_command};
    index <= last || between ? 0 : index + 1;
    if (last) pass <= 0;
    else if (between) pass <= pass + 1;

    if (done) link <= 0;
    else if (operation == CALL) link <= following;

    if (operation == COUNT) count <= value;
    else if (operation == LOOP) count <= count - 1;

    if (store) zero <= (index == 0 | zero) & stores_zero;
  end
endmodule
