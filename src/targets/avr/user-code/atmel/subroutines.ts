// Atmel's dialect has no .global, so the routine is told from how control flows.

/** An instruction. Every address here is in bytes. */
export interface Step {
  readonly address: number;
  readonly size: number;
  readonly mnemonic: string;
  readonly target?: number;
}

export interface Label {
  readonly name: string;
  readonly address: number;
  /** Whether any expression names it. */
  readonly used: boolean;
}

const CALL = /^r?call$/;
const JUMP = /^r?jmp$/;
const SKIP = /^(cpse|sb[ri][cs])$/;
/** Where an indirect jump goes is not known, so it may well return. */
const RETURN = /^(ret|e?ijmp)$/;
const PROGRAM_START = /^(reset|main|start|init|setup)$/i;

function successorsIn(steps: ReadonlyMap<number, Step>, step: Step): number[] {
  const { address, size, mnemonic, target } = step;
  const next = address + size;
  if (RETURN.test(mnemonic) || mnemonic === 'reti') return [];
  if (SKIP.test(mnemonic)) return [next, next + (steps.get(next)?.size ?? 0)];
  if (target === undefined || CALL.test(mnemonic)) return [next];
  return JUMP.test(mnemonic) ? [target] : [next, target];
}

function reach(starts: Iterable<number>, edges: ReadonlyMap<number, number[]>): Set<number> {
  const reached = new Set(starts);
  for (const address of reached) edges.get(address)?.forEach((next) => reached.add(next));
  return reached;
}

/**
 * The subroutines that no other subroutine calls, and whether address 0 is a reset vector.
 * `code` is in the order of its addresses.
 */
export function findSubroutines(
  code: readonly Step[],
  labels: readonly Label[],
): { functions: string[]; wholeProgram: boolean } {
  const first = code.at(0);
  if (!first) return { functions: [], wholeProgram: false };
  const steps = new Map(code.map((step) => [step.address, step]));
  const forward = new Map(code.map((step) => [step.address, successorsIn(steps, step)]));
  const backward = new Map(code.map(({ address }): [number, number[]] => [address, []]));
  for (const [from, nexts] of forward) nexts.forEach((next) => backward.get(next)?.push(from));
  const returns = code.filter(({ mnemonic }) => RETURN.test(mnemonic));
  const returning = reach(
    returns.map(({ address }) => address),
    backward,
  );
  const labelled = new Set(labels.map(({ address }) => address));
  const calledFrom = (starts: Iterable<number>): Set<number> => {
    const reached = reach(starts, forward);
    const calls = code.filter((step) => CALL.test(step.mnemonic) && reached.has(step.address));
    // Without a label it is no subroutine: `rcall PC+1` only makes room on the stack.
    return new Set(calls.flatMap(({ target }) => target ?? []).filter((to) => labelled.has(to)));
  };

  const isRoutineAtZero =
    returning.has(0) && labels.some(({ name, address }) => !address && !PROGRAM_START.test(name));
  const wholeProgram = first.address === 0 && JUMP.test(first.mnemonic) && !isRoutineAtZero;
  const start = (wholeProgram ? first.target : undefined) ?? first.address;
  const unreached = labels.filter(({ address, used }) => !used && !backward.get(address)?.length);
  const entries = new Set([
    start,
    ...calledFrom(steps.keys()),
    ...unreached.map(({ address }) => address),
  ]);
  if (wholeProgram) entries.delete(0);
  // A main program with no loop at its end seems to return, as it runs on into a subroutine.
  const isMain = labels.some(({ name, address }) => address === start && PROGRAM_START.test(name));
  if (isMain && calledFrom([start]).size > 0) entries.delete(start);

  const subroutines = [...entries].filter((address) => returning.has(address));
  const helpers = calledFrom(subroutines);
  const outermost = subroutines.filter((address) => !helpers.has(address));
  const offered = new Set(outermost.length > 0 ? outermost : subroutines);
  // Of several labels at one address, the first is offered.
  const functions = labels.filter(({ address }) => offered.delete(address)).map(({ name }) => name);
  return { functions, wholeProgram };
}
