// From a design's Verilog to its committed netlist.
import { CATALOG } from '../../src/catalog';
import type { Design } from '../../src/machine/circuit';
import { measureGates } from './gates';
import { wordNetlist } from './words';
import { synthesise } from './yosys';

/** By the path of the netlist, from public/rtl/. */
export const DESIGNS: ReadonlyMap<string, Design> = new Map(
  CATALOG.flatMap(({ source, circuit }) => (circuit ? [[source, circuit.design]] : [])),
);

/** JSON with a line for each cell and signal, so that a change makes a short diff. */
export async function netlistText(design: Design): Promise<string> {
  const { words, gates } = await synthesise(design);
  const { cells, signals, ...rest } = wordNetlist(words);
  const json = JSON.stringify;
  const named = Object.entries(signals).map(([name, bits]) => `${json(name)}:${json(bits)}`);
  const head = json({ synthesis: measureGates(gates), ...rest }).slice(0, -1);
  const lines = cells.map((cell) => json(cell));
  return `${head},\n"signals":{\n${named.join(',\n')}},\n"cells":[\n${lines.join(',\n')}]}\n`;
}
