// Runs Yosys on a design twice over: to word-wide cells for running, and to gates for measuring.
import { readFileSync } from 'node:fs';
import { runYosys, type Tree } from '@yowasp/yosys';
import type { Design } from '../../src/machine/circuit';

/** A net's number, or "0", "1" or "x". */
export type YosysBit = number | string;

export interface YosysCell {
  readonly type: string;
  /** Each in binary. */
  readonly parameters: Readonly<Partial<Record<string, string>>>;
  readonly port_directions: Readonly<Record<string, 'input' | 'output'>>;
  readonly connections: Readonly<Record<string, readonly YosysBit[]>>;
}

interface YosysWire {
  readonly bits: readonly YosysBit[];
  readonly hide_name: number;
  readonly attributes: Readonly<Record<string, string>>;
}

export interface YosysModule {
  readonly ports: Readonly<Record<string, { direction: string; bits: readonly YosysBit[] }>>;
  readonly cells: Readonly<Record<string, YosysCell>>;
  readonly netnames: Readonly<Record<string, YosysWire>>;
}

/** No pass here may change what a named wire carries, even where no output would show it. */
const TO_WORDS = `proc -norom; flatten -noscopeinfo; opt_expr; opt_merge; opt_clean;
  opt_dff -nosdff; opt_expr; wreduce; opt_merge; opt_clean`;

/**
 * Gates as they are written, with constants folded and duplicates merged. ABC is not run: it makes
 * these designs no smaller by more than a few percent, and their XOR trees deeper. The top module's
 * instances are flattened last, so that each gate's name still says which one it is in.
 */
const tidy = 'opt -full -nosdff -nodffe';
const toGates = (top: string): string => `proc; setattr -set keep_hierarchy 1 ${top}/c:*;
  flatten -noscopeinfo; opt -nosdff -nodffe; wreduce; memory; techmap; ${tidy};
  setattr -unset keep_hierarchy; flatten -noscopeinfo; ${tidy}; techmap; opt_clean`;

function treeOf(files: readonly string[]): Tree {
  const tree: Record<string, Tree> = {};
  for (const path of files) {
    const [folder, name] = path.split('/');
    const text = readFileSync(new URL(`../../public/rtl/${path}`, import.meta.url), 'utf8');
    tree[folder] = { ...tree[folder], [name]: text };
  }
  return tree;
}

export async function synthesise(design: Design): Promise<Record<'words' | 'gates', YosysModule>> {
  const { top, files, parameters } = design;
  const chosen = Object.entries(parameters).map(([name, value]) => `-chparam ${name} ${value}`);
  const script = `read_verilog -defer -I. ${files.filter((path) => path.endsWith('.v')).join(' ')};
    hierarchy -check -top ${top} ${chosen.join(' ')}; design -save read;
    ${TO_WORDS}; check -assert; write_json words; design -load read;
    ${toGates(top)}; write_json gates`;
  const written = await runYosys(['-q', '-p', script.replace(/\s+/g, ' ')], treeOf(files));
  const moduleIn = (file: string): YosysModule =>
    (JSON.parse(written?.[file] as string) as { modules: Record<string, YosysModule> }).modules[
      top
    ];
  return { words: moduleIn('words'), gates: moduleIn('gates') };
}

export function portsOf(cell: YosysCell, direction: 'input' | 'output'): (readonly YosysBit[])[] {
  return Object.entries(cell.connections).flatMap(([port, bits]) =>
    cell.port_directions[port] === direction ? [bits] : [],
  );
}

export function cellsByOutput({ cells }: YosysModule): Map<YosysBit, YosysCell> {
  return new Map(
    Object.values(cells).flatMap((cell) =>
      portsOf(cell, 'output')[0].map((bit) => [bit, cell] as const),
    ),
  );
}
