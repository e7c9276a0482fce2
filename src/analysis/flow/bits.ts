// Bitwise operations, which mask a saved carry, negate a value under a mask, or add polynomials.
import type { Extract, Join, Logic, Place } from '../../machine/operations';
import { copyFlag, count, holdsCarryAt, invert, isolate, restore } from './carries';
import { ACCUMULATING, CARRY_HANDLING, CONTROL, NO_EFFECT, type Effect } from './events';
import type { Executed } from './plan';
import type { FlowState } from './state';
import {
  isMixed,
  isWeighted,
  MASK,
  piecesOf,
  POLYNOMIAL,
  spreadOf,
  TALLY,
  UNKNOWN,
  ZERO,
  type Tag,
} from './tags';
import { clear } from './transfers';

/** Some bits of a value have changed, but it keeps its place in the result. */
function alter(state: FlowState, to: Place, tag: Tag, other: Tag = UNKNOWN): Effect {
  switch (tag.kind) {
    case 'operand':
      state.set(to, { ...tag, derived: true });
      return ACCUMULATING;
    case 'half':
    case 'sum': {
      const result = state.sum(
        tag.weight,
        tag.sure,
        [tag],
        spreadOf(tag),
        isMixed(tag),
        piecesOf(tag),
      );
      state.consume(tag, result);
      state.set(to, result);
      return ACCUMULATING;
    }
    case 'coefficient':
    case 'polynomial':
      state.set(to, tag);
      return ACCUMULATING;
    case 'carry':
    case 'tally':
      state.consume(tag, TALLY);
      state.set(to, TALLY);
      return CARRY_HANDLING;
    default: {
      const isMask = tag === MASK || other === MASK;
      state.set(to, isMask ? MASK : UNKNOWN);
      return isMask ? CARRY_HANDLING : CONTROL;
    }
  }
}

/** In GF(2^m), exclusive OR is the addition. With a mask, it is part of a negation or a swap. */
function addsPolynomials(state: FlowState, x: Tag, y: Tag): boolean {
  const isData = ({ kind }: Tag): boolean =>
    kind === 'operand' || kind === 'sum' || kind === 'polynomial';
  const isOfCarries = ({ kind }: Tag): boolean => kind === 'mask' || kind === 'carry';
  return (
    state.findings.products.length === 0 &&
    (isData(x) || isData(y)) &&
    !isOfCarries(x) &&
    !isOfCarries(y)
  );
}

export function logic(state: FlowState, executed: Executed<Logic>): Effect {
  const { kind, to, left, right } = executed.operation;
  const tag = state.tagOf(left);
  const other = state.tagOf(right);
  if (left === right) {
    if (kind === 'xor') return clear(state, to);
    state.set(to, tag);
    return NO_EFFECT;
  }
  // Of the two carries out of x + y + c, at most one is 1, so their OR is their sum.
  if (
    kind === 'or' &&
    state.isWaiting(tag) &&
    state.isWaiting(other) &&
    (executed.left & executed.right) === 0
  )
    return count(state, to, tag, other);
  if (right.kind === 'constant') {
    if (kind === 'xor' && to.bits === 1 && tag.kind === 'carry') return invert(state, to, tag);
    const isolates = kind === 'and' && right.value === 1 && holdsCarryAt(state, tag, 0);
    if (isolates) return isolate(state, to, tag);
  } else if (kind === 'xor' && addsPolynomials(state, tag, other)) {
    state.set(to, POLYNOMIAL);
    return ACCUMULATING;
  }
  // The last word under a mask may take the mask's own register.
  if (kind === 'xor' && tag === MASK && isWeighted(other)) return alter(state, to, other, tag);
  return alter(state, to, tag, other);
}

export function extract(state: FlowState, { to, from, at }: Extract): Effect {
  const tag = state.tagOf(from);
  if (to === state.isa.flags?.carry && from.kind !== 'constant' && holdsCarryAt(state, tag, at))
    return restore(state, to, from, tag);
  if (to.bits > 1 && tag.kind !== 'pointer') return alter(state, to, tag);
  state.set(to, to.bits > 1 ? tag : UNKNOWN);
  return NO_EFFECT;
}

export function join(state: FlowState, { to, parts }: Join): Effect {
  let at = 0;
  for (const part of parts) {
    if (part.kind !== 'constant' && part.bits === 1 && state.tagOf(part).kind === 'carry') {
      const isAlone = parts.every((each) => each === part || state.tagOf(each) === ZERO);
      return copyFlag(state, to, part, isAlone && at === 0 ? undefined : at);
    }
    at += part.bits;
  }
  const tags = parts.map((part) => state.tagOf(part));
  const data = tags.find((tag) => isWeighted(tag) || tag.kind === 'coefficient');
  return alter(state, to, data ?? tags[0]);
}
