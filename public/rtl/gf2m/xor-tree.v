// The sum of COUNT polynomials over GF(2), in a tree that is ⌈log2 COUNT⌉ gates deep.
module xor_tree #(parameter WIDTH = 1, COUNT = 2) (
  input  [COUNT*WIDTH-1:0] terms,
  output [WIDTH-1:0]       sum
);
  // Node i adds nodes 2i and 2i + 1. The terms are the last COUNT nodes, and node 1 is the root.
  genvar i;
  generate
    for (i = 2 * COUNT - 1; i > 0; i = i - 1) begin : node
      wire [WIDTH-1:0] value;
      if (i >= COUNT) assign value = terms[(i-COUNT)*WIDTH +: WIDTH];
      else assign value = node[2*i].value ^ node[2*i+1].value;
    end
  endgenerate
  assign sum = node[1].value;
endmodule
