// The very Verilog that the netlists were made from, in one file, with a module for each design.
import { formatCount } from '../../formats/units';
import type { BenchCall, Circuit } from '../../machine/circuit';
import type { ExportedFile } from '../../machine/export';
import { declarationOf, testBench } from './test-bench';

const INCLUDE = /^ *`include "(.*)"\r?\n/gm;

const HEAD = `// Circuits from Carrylab, in Verilog-2005. The modules at the end are the designs as they were
// simulated and measured. Each only chooses the parameters of a module above, whose comment says
// how to drive it. They have no defence against power analysis.

// Values are widened and cut to size as Verilog does by itself.
/* verilator lint_off WIDTH */
`;

function wrapperOf(circuit: Circuit): string {
  const { name, top, parameters } = circuit.design;
  const { area, criticalPath } = circuit.synthesis;
  const { inputs, outputs } = circuit.ports;
  const ports = [
    '  input clk',
    ...inputs.map((port) => `  input ${declarationOf(circuit, port)}`),
    ...outputs.map((port) => `  output ${declarationOf(circuit, port)}`),
  ];
  const chosen = Object.entries(parameters).map(([key, value]) => `    .${key}(${value})`);
  const connections = ['clk', ...inputs, ...outputs].map((port) => `    .${port}(${port})`);
  return `// ${formatCount(area)} µm² and ${criticalPath} ns, by the cell figures in Carrylab's docs/circuits.md.
module carrylab_${name} (
${ports.join(',\n')}
);
  ${top} #(
${chosen.join(',\n')}
  ) core (
${connections.join(',\n')}
  );
endmodule
`;
}

export function exportedFiles(calls: readonly BenchCall[]): ExportedFile[] {
  const circuits = new Map(calls.map(({ circuit }) => [circuit.design.name, circuit]));
  const sources = new Map([...circuits.values()].flatMap((circuit) => [...circuit.sources]));
  const modules = [...sources].flatMap(([path, text]) =>
    path.endsWith('.v') ? text.replace(INCLUDE, (_, file: string) => sources.get(file) ?? '') : [],
  );
  const design = [HEAD, ...modules, ...[...circuits.values()].map(wrapperOf)].join('\n');
  return [
    { name: 'carrylab.v', text: design, lineComment: '//' },
    { name: 'carrylab_tb.v', text: testBench(calls), lineComment: '//' },
  ];
}
