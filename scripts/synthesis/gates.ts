// Area and critical path, from a design's gates. docs/circuits.md gives the method.
import type { GateCount, Synthesis } from '../../src/machine/circuit';
import { cellsByOutput, portsOf, type YosysBit, type YosysCell, type YosysModule } from './yosys';

const FLIP_FLOP = '$_DFF_P_';

/**
 * In µm² and tenths of a ns, from Table 6.3 of Kumar's thesis. It has no OR, XNOR or inverter, so
 * those count as an AND, an XOR and half an AND.
 */
const CELLS: Readonly<Partial<Record<string, { area: number; delay: number }>>> = {
  $_AND_: { area: 32, delay: 6 },
  $_OR_: { area: 32, delay: 6 },
  $_XOR_: { area: 56, delay: 6 },
  $_XNOR_: { area: 56, delay: 6 },
  $_MUX_: { area: 48, delay: 6 },
  $_NOT_: { area: 16, delay: 3 },
  [FLIP_FLOP]: { area: 96, delay: 6 },
};

function figuresOf(type: string): { area: number; delay: number } {
  const figures = CELLS[type];
  if (!figures) throw new Error(`there are no figures for a ${type}`);
  return figures;
}

function count(cells: readonly YosysCell[]): GateCount {
  const flipFlops = cells.filter(({ type }) => type === FLIP_FLOP).length;
  const area = cells.reduce((sum, { type }) => sum + figuresOf(type).area, 0);
  return { gates: cells.length - flipFlops, flipFlops, area };
}

/** Input ports are taken to come from flip-flops, and output ports to go to them. */
function criticalPathOf(module: YosysModule): number {
  const drivers = cellsByOutput(module);
  const arrivals = new Map<YosysBit, number>();
  function arrival(bit: YosysBit): number {
    const cell = drivers.get(bit);
    if (!cell || cell.type === FLIP_FLOP) return figuresOf(FLIP_FLOP).delay;
    const time =
      arrivals.get(bit) ??
      figuresOf(cell.type).delay + Math.max(...portsOf(cell, 'input').flat().map(arrival));
    arrivals.set(bit, time);
    return time;
  }
  return Math.max(...[...drivers.keys()].map(arrival)) / 10;
}

/** For the gates of the top module itself, which choose among its instances. */
const BETWEEN_BLOCKS = 'selection';

export function measureGates(module: YosysModule): Synthesis {
  const blocks = new Map<string, YosysCell[]>();
  for (const [path, cell] of Object.entries(module.cells)) {
    const name = /^\$flatten\\(\w+)\./.exec(path)?.[1] ?? BETWEEN_BLOCKS;
    if (!blocks.get(name)?.push(cell)) blocks.set(name, [cell]);
  }
  return {
    ...count(Object.values(module.cells)),
    criticalPath: criticalPathOf(module),
    blocks: [...blocks]
      .map(([name, cells]) => ({ name, ...count(cells) }))
      .sort((one, other) => other.area - one.area),
  };
}
