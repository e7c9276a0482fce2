// A test bench that does in Verilog what `Host` does here, and so also shows how to drive a design.
import type { BenchCall, Circuit, Route } from '../../machine/circuit';
import { fromLittleEndian, toHex } from '../../math/bytes';
import { RESET_CLOCKS } from './host';

export function declarationOf({ widths }: Circuit, port: string): string {
  const bits = widths.get(port) ?? 1;
  return bits > 1 ? `[${bits - 1}:0] ${port}` : port;
}

const literal = (bytes: Uint8Array): string =>
  `${8 * bytes.length}'h${toHex(fromLittleEndian(bytes), bytes.length)}`;

const eachWord = (count: number, body: string): string =>
  `for (i = 0; i < ${count}; i = i + 1) begin ${body} end`;

/** Each address with its part of the argument. */
function partsOf(addresses: readonly number[], bytes: Uint8Array): [number, Uint8Array][] {
  const size = bytes.length / addresses.length;
  return addresses.map((address, at) => [address, bytes.subarray(at * size, (at + 1) * size)]);
}

function writing(route: Route, bytes: Uint8Array): string[] {
  if ('port' in route) return [`${route.port} = ${literal(bytes)};`];
  const send = (address: number, part: Uint8Array, count: number, word: string): string[] => [
    `address = ${address}; write = 1; value = ${literal(part)};`,
    eachWord(count, `data_in = ${word}; tick;`),
    'write = 0;',
  ];
  if ('bits' in route)
    return send(route.address, bytes, route.bits, `value[${route.bits - 1} - i]`);
  return partsOf(route.addresses, bytes).flatMap(([address, part]) =>
    send(address, part, route.words, `value >> ${8 * route.wordBytes} * i`),
  );
}

function checking(name: string, route: Route, bytes: Uint8Array, pulsesRead: boolean): string[] {
  if ('port' in route) return [`value = ${route.port};`, `check("${name}", ${literal(bytes)});`];
  if ('bits' in route) throw new Error('a serial argument cannot be read back');
  const bits = 8 * route.wordBytes;
  return partsOf(route.addresses, bytes).flatMap(([address, part]) => [
    `address = ${address}; value = 0;${pulsesRead ? ' read = 1;' : ''}`,
    eachWord(part.length / route.wordBytes, `#1 value[${bits} * i +: ${bits}] = data_out; tick;`),
    `check("${name}", ${literal(part)});`,
  ]);
}

const moduleFor = (id: string): string => `test_${id.split('@')[0].replace(/\W/g, '_')}`;

function moduleOf({ id, circuit, inputs, outputs, cycles }: BenchCall): string {
  const { ports, wiring, design } = circuit;
  // No wider than it must be: Verilator 5.006 miscompiles a long constant with many leading zeros.
  const widest = Math.max(
    ...Object.entries({ ...inputs, ...outputs }).map(([name, { length }]) => {
      const route = wiring.routes[name];
      return (8 * length) / ('addresses' in route ? route.addresses.length : 1);
    }),
  );
  const steps = [
    `reset = 1; repeat (${RESET_CLOCKS}) tick; reset = 0;`,
    ...Object.entries(inputs).flatMap(([name, bytes]) => [
      `// ${name}`,
      ...writing(wiring.routes[name], bytes),
    ]),
    '',
    ...Object.entries(wiring.held ?? {}).map(([port, value]) => `${port} = ${value};`),
    'start = 1; tick; start = 0;',
    `for (clocks = 1; done !== 1 && clocks < ${2 * cycles}; clocks = clocks + 1) tick;`,
    `$display("${id}: %0d clocks", clocks);`,
    `value = clocks; check("clocks", ${cycles});`,
    '',
    ...Object.entries(outputs).flatMap(([name, bytes]) =>
      checking(name, wiring.routes[name], bytes, ports.inputs.includes('read')),
    ),
  ];
  const connections = ['clk', ...ports.inputs, ...ports.outputs].map((port) => `.${port}(${port})`);
  return `module ${moduleFor(id)} (input go, output reg finished = 0, output reg failed = 0);
  reg clk = 0;
${ports.inputs.map((port) => `  reg ${declarationOf(circuit, port)} = 0;`).join('\n')}
${ports.outputs.map((port) => `  wire ${declarationOf(circuit, port)};`).join('\n')}
  carrylab_${design.name} circuit (${connections.join(', ')});

  integer i, clocks;
  reg [${widest - 1}:0] value;

  task tick;
    begin #1 clk = 1; #1 clk = 0; end
  endtask

  task check(input [47:0] name, input [${widest - 1}:0] expected);
    if (value !== expected) begin
      $display("${id}: %0s is %0h, not %0h (hex)", name, value, expected);
      failed = 1;
    end
  endtask

  initial begin
    #1 wait (go);
${steps.map((step) => `    ${step}`.trimEnd()).join('\n')}
    finished = 1;
  end
endmodule
`;
}

export function testBench(calls: readonly BenchCall[]): string {
  const count = calls.length;
  const instances = calls.map(
    ({ id }, at) => `  ${moduleFor(id)} test${at} (turn[${at}], turn[${at + 1}], failed[${at}]);`,
  );
  return `// Runs each circuit of carrylab.v once, and prints PASS or FAIL. The expected results are those of
// Carrylab's simulator, which BigInt has confirmed, and so are the expected clocks.
//
//   $ iverilog -o bench carrylab.v carrylab_tb.v && vvp bench
//   $ verilator --binary --top-module carrylab_tb carrylab.v carrylab_tb.v && obj_dir/Vcarrylab_tb
//
// The second is far quicker for a k·P. With the first, \`vvp bench +vcd\` also writes carrylab.vcd.

/* verilator lint_off WIDTH */

${calls.map(moduleOf).join('\n')}
module carrylab_tb;
  wire [${count}:0] turn;
  wire [${count - 1}:0] failed;
  reg begun = 0;
  assign turn[0] = begun;
${instances.join('\n')}

  initial begin
\`ifndef VERILATOR
    if ($test$plusargs("vcd")) begin $dumpfile("carrylab.vcd"); $dumpvars; end
\`endif
    #1 begun = 1;
    wait (turn[${count}]);
    if (failed === 0) $display("PASS");
    else $display("FAIL");
    $finish;
  end
endmodule
`;
}
