// Turns a netlist into JavaScript functions. A cell is placed inside the branches of the muxes and
// enables that lead to it, so that a unit costs nothing in the clocks that do not select it.
import { expressionOf, limbOf, variableOf } from './expressions';
import { driversOf, limbsFor, type Graph, type Node, type Value } from './graph';

/** A block of code, with the cells that only it and the blocks inside it need. */
interface Block {
  readonly parent?: Block;
  readonly depth: number;
  readonly nodes: Node[];
}

const inside = (parent: Block): Block => ({ parent, depth: parent.depth + 1, nodes: [] });

function enclosing(one: Block, other: Block): Block {
  if (one === other) return one;
  const [deeper, rest] = one.depth >= other.depth ? [one, other] : [other, one];
  return enclosing(deeper.parent ?? rest, rest);
}

const eachLimb = (width: number, write: (limb: number) => string): string[] =>
  Array.from({ length: limbsFor(width) }, (_, limb) => write(limb));

class Schedule {
  readonly outermost: Block = { depth: 0, nodes: [] };
  private readonly homes = new Map<Node, Block>();
  private readonly branches = new Map<Node, Block[]>();

  need(value: Value, block: Block): void {
    for (const node of driversOf(value)) {
      if (node.slot === undefined)
        this.homes.set(node, enclosing(this.homes.get(node) ?? block, block));
    }
  }

  /** Going backwards, all of a cell's users have their places before it gets its own. */
  place({ nodes }: Graph): void {
    for (const node of nodes.toReversed()) {
      const home = this.homes.get(node);
      if (!home) continue;
      home.nodes.unshift(node);
      const branches = node.kind === 'mux' ? [inside(home), inside(home)] : [];
      this.branches.set(node, branches);
      node.operands.forEach((value, index) => this.need(value, branches[index - 1] ?? home));
    }
  }

  codeOf({ nodes }: Block): string {
    return nodes.map((node) => this.statementOf(node)).join('\n');
  }

  private statementOf(node: Node): string {
    const assign = (expression: (limb: number) => string): string[] =>
      eachLimb(node.width, (limb) => `${variableOf(node, limb)}=${expression(limb)}`);
    if (node.kind !== 'mux') return `const ${assign((limb) => expressionOf(node, limb)).join()};`;
    const [select, ...values] = node.operands;
    const [if0, if1] = (this.branches.get(node) ?? []).map(
      (block, index) => this.codeOf(block) + assign((limb) => limbOf(values[index], limb)).join(),
    );
    return `let ${assign(() => '0').join()};if${limbOf(select, 0)}{${if1}}else{${if0}}`;
  }
}

function functionOf<Compiled>(parameters: string, body: string): Compiled {
  // The code comes from our own netlists, and holds only numbers and the templates of this folder.
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  return new Function(parameters, body) as Compiled;
}

/** Gives a value's limbs. */
export type Reader = (state: Int32Array) => number[];

export function compileReader(graph: Graph, value: Value): Reader {
  const schedule = new Schedule();
  schedule.need(value, schedule.outermost);
  schedule.place(graph);
  const limbs = eachLimb(value.length, (limb) => limbOf(value, limb));
  return functionOf('s', `${schedule.codeOf(schedule.outermost)}return [${limbs.join()}];`);
}

/** Runs that many clocks, or until the control registers change. Gives the number that it ran. */
export type Clocker = (state: Int32Array, clocks: number) => number;

export function compileClocker(graph: Graph, control: Value): Clocker {
  const schedule = new Schedule();
  const { outermost } = schedule;
  const registers = graph.nodes.filter(({ kind }) => kind === 'register');
  const blocks = registers.map(({ operands: [next, enable] }) => {
    const block = inside(outermost);
    schedule.need(enable, outermost);
    schedule.need(next, block);
    return block;
  });
  schedule.place(graph);

  // Every next value is found before any is stored, as all flip-flops take the same edge.
  const finding = registers.map(({ index, width, operands: [next, enable] }, position) => {
    const limbs = (expression: (limb: number) => string): string =>
      eachLimb(width, (limb) => `n${index}_${limb}=${expression(limb)}`).join();
    const code = schedule.codeOf(blocks[position]) + limbs((limb) => limbOf(next, limb));
    return `var e${index}=${limbOf(enable, 0)},${limbs(() => '0')};if(e${index}){${code}}`;
  });
  const storing = registers.map((node) => {
    const stores = eachLimb(node.width, (at) => `${variableOf(node, at)}=n${node.index}_${at}`);
    return `if(e${node.index}){${stores.join()}}`;
  });
  return functionOf(
    's,clocks',
    `const control=${limbOf(control, 0)};
    let ran=0;
    do {
      ${[schedule.codeOf(outermost), ...finding, ...storing].join('\n')}
    } while (++ran<clocks && ${limbOf(control, 0)}===control);
    return ran;`,
  );
}
