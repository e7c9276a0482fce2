// What a call leaves behind, and what its time shows.
import { p256 } from '@noble/curves/nist.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../../../src/math/random';
import { readWord, SPL } from '../../../src/targets/avr/data-space';
import { BOARDS } from './boards';
import { libraryFor } from './calls';
import { typicalCalls } from './functions';

/** As in wipe.S: what an interrupt's handler may save below the deepest frame. */
const MARGIN = 48;

function secretCalls(seed: string) {
  const { secretOnes, secret } = typicalCalls(seed);
  const inPieces = ([bits, contextBytes]) => {
    // Its count is 120, so its state and its block are secret, and a compression soon follows.
    const context = { changed: new Random(seed).bytes(contextBytes).fill(0, 0, 4).with(0, 120) };
    return [
      [`sha${bits}_update`, [context, { sized: secret }]],
      [`sha${bits}_final`, [bits / 8, context]],
    ];
  };
  const compressed = { sized: p256.getPublicKey(new Random(`${seed}/peer`).bytes(32)) };
  return [
    ...Object.entries(secretOnes),
    ['p256_ecdh', [32, secret, compressed]],
    ...[
      [256, 100],
      [512, 196],
    ].flatMap(inPieces),
  ].map(([name, args]) => ({ name, args }));
}

/** The registers, the ports, the flags and the dead stack. */
function allButArguments({ data, regions }) {
  const rest = data.slice();
  for (const { address, size } of regions) rest.fill(0, address, address + size);
  return Buffer.from(rest).toString('hex');
}

describe.each(BOARDS)('on the $name', ({ chip }) => {
  const [ones, others] = ['one key', 'another key'].map(secretCalls);
  let link: Awaited<ReturnType<typeof libraryFor>>;

  beforeAll(async () => {
    link = await libraryFor(chip);
  });

  it.each(ones.map((each, at) => ({ ...each, otherArgs: others[at].args })))(
    '$name runs the same instructions for two keys, and leaves the same behind',
    ({ name, args, otherArgs }) => {
      const { call, program } = link([name]);
      const [one, other] = [args, otherArgs].map((each) => call(name, each, { salt: 1 }));
      expect(one.hex).not.toBe(other.hex);
      expect([one.machine.path, one.machine.cycles]).toEqual([
        other.machine.path,
        other.machine.cycles,
      ]);
      expect(allButArguments(one.machine)).toBe(allButArguments(other.machine));

      // The wipe takes three cycles a byte, so this stops within it, before it has gone deep.
      const wiped = one.machine.stackBytes;
      const early = program.start(one.machine.call);
      early.runTo(one.machine.cycles - 3 * wiped + 20);
      expect(readWord(early.data, SPL)).toBe(readWord(one.machine.onEntry.data, SPL));
      expect(wiped - early.stackBytes).toBeGreaterThanOrEqual(MARGIN);
      expect(wiped - early.stackBytes).toBeLessThan(MARGIN + 16);
    },
  );
});
