// The code that a routine can reach, by following its jumps without running it.
import type { Code } from '../../machine/code';
import type { Jump, Operation } from '../../machine/operations';
import { flashBytesOf } from '../../toolchain/image';

const isJump = (operation?: Operation): operation is Jump =>
  operation?.kind === 'branch' || operation?.kind === 'call' || operation?.kind === 'return';

/** The addresses of its instructions, in order. Undefined if a jump could go anywhere. */
export function reachableFrom(code: Code, entry: number): number[] | undefined {
  const reached = new Set([entry]);
  const slots: number[] = [];
  for (const address of reached) {
    const instruction = code.instructionAt(address);
    if (!instruction) continue;
    const next = address + instruction.size;
    const jump = code.liftedAt(address).at(-1);
    if (!isJump(jump) || jump.kind === 'call' || jump.condition) reached.add(next);
    else if (code.isa.delaySlots > 0) slots.push(next);
    if (!isJump(jump) || jump.kind === 'return') continue;
    if (jump.target.kind !== 'constant') return undefined;
    reached.add(jump.target.value);
  }
  return [...new Set([...reached, ...slots])]
    .filter((address) => address < code.image.bytes.length && code.instructionAt(address))
    .sort((x, y) => x - y);
}

/**
 * The flash that a routine needs. Where that cannot be told, it errs upwards: all tables count if it
 * can read any, and in a binary, which does not mark its tables, so does all else.
 * `cyclesAt` are of one run, and show a jump that was disguised as a return.
 */
export function reachableBytes(
  code: Code,
  entry: number,
  cyclesAt: Uint32Array,
  isBinary = false,
): number {
  const { image, isa } = code;
  const whole = flashBytesOf(image);
  const addresses = reachableFrom(code, entry);
  const reached = new Set(addresses);
  if (!addresses || cyclesAt.some((cycles, address) => cycles > 0 && !reached.has(address)))
    return whole;
  const bytesOf = (some: readonly number[]): number =>
    some.reduce((sum, address) => sum + (code.instructionAt(address)?.size ?? 0), 0);
  const readsFlash =
    !isa.memories.some(({ holdsCode }) => holdsCode) ||
    addresses.some((at) =>
      code.liftedAt(at).some((each) => each.kind === 'load' && each.address.memory.holdsCode),
    );
  if (readsFlash)
    return isBinary
      ? whole
      : whole - bytesOf([...image.sites.keys()].filter((at) => !reached.has(at)));
  // The variables' first values lie in flash too. The zeros after them take none.
  const firstValues = (image.statics?.findLastIndex(Boolean) ?? -1) + 1;
  return bytesOf(addresses) + firstValues;
}
