// The prover's findings as sentences.
import type { Obstacle } from '../../analysis/prove';
import type { Part, Reason } from '../../analysis/prove/zero-carries';
import { listOf } from '../../formats/units';
import { instructionAndPlace, marksAt } from '../check/wording';
import type { Build } from '../library';
import { unknown, type Proof } from './verdict';

/** A longer bound is given by its two ends. */
const MOST_DIGITS = 16;

export function obstructed(build: Build, obstacle: Obstacle): Proof {
  const address = 'address' in obstacle ? obstacle.address : undefined;
  const place = address === undefined ? undefined : instructionAndPlace(build, address);
  const marked = (reason: string): Proof =>
    unknown(
      reason,
      address === undefined ? undefined : marksAt(build, address, 'is not settled').at(0),
    );
  const noInput = 'No input was found on which it fails.';
  switch (obstacle.kind) {
    case 'limit':
      return marked(`The proof stops${place ? ` at ${place}` : ''}: ${obstacle.cause}.`);
    case 'junk':
      return marked(
        `Whether ${obstacle.goal} may depend on the junk in ${obstacle.name}. ${noInput}`,
      );
    case 'path':
      return marked(
        `One way${place ? ` from the branch ${place}` : ''} leads to a fault: ${obstacle.fault}. No input was found that goes that way, and none is ruled out.`,
      );
    default: {
      const what = obstacle.kind === 'carry' ? 'the carry' : 'the result';
      const cause = place ? `, as ${what} of ${place} could not be settled` : '';
      return marked(`It is not shown that ${obstacle.goal}${cause}. ${noInput}`);
    }
  }
}

function hex(value: bigint): string {
  const digits = value.toString(16).toUpperCase();
  return digits.length > MOST_DIGITS ? `${digits.slice(0, 8)}…${digits.slice(-4)}` : digits;
}

function tellPart({ kind, name, most }: Part, bits: number): string {
  const subject = kind === 'value' ? name : `a product's high ${bits === 8 ? 'byte' : 'word'}`;
  return `${subject} is at most ${hex(most)}`;
}

export function whyZero(reason: Reason): string {
  const start = 'Proved never to carry';
  if (reason.kind === 'cases') return `${start}, by bounds on the sums that lead here.`;
  if (reason.kind === 'addends') {
    const { parts, bits } = reason;
    const told = parts.filter(({ kind }) => kind !== 'carry').map((part) => tellPart(part, bits));
    const fits = `${parts.map(({ most }) => hex(most)).join(' + ')} fits`;
    return `${start}: ${listOf(told)}${parts.length > 1 ? `, and ${fits}` : ''}.`;
  }
  const { bits, most } = reason;
  const width = bits % 8 === 0 ? `${bits / 8}-byte` : `${bits}-bit`;
  return `${start}: it tops a ${width} sum that is at most ${hex(most)}.`;
}
