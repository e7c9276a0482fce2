import { ed25519 } from '@noble/curves/ed25519.js';
import { expect, it } from 'vitest';
import { bytesOf } from '../../src/analysis/replay/signatures';
import { overviewOf } from '../../src/lab/inspect/overview';
import { fromLittleEndian } from '../../src/math/bytes';
import { inspected } from '../support/inspect';

const { BASE, Fp, Fn } = ed25519.Point;

function uOfMultiple(k: bigint) {
  const { y } = BASE.multiply(Fn.create(k)).toAffine();
  return Fp.div(1n + y, Fp.sub(1n, y));
}

it.each([
  ['fast', 'b7'],
  ['small', '2e'],
])(
  "shows the bits that steer X25519's %s ladder, each with its own work",
  async (variant, byte) => {
    const inspection = await inspected(`x25519/ecdh/${variant}`, {
      d: byte.repeat(32),
      p: '09'.padEnd(64, '0'),
    });
    const { recording, signatures } = inspection;
    const { bits, steps } = overviewOf(inspection).scalar!;
    expect(steps.filter(({ additions }) => !additions).map(({ bit }) => bit)).toEqual([
      254, 2, 1, 0,
    ]);

    const calls = (name: string, from: number, to = Infinity) =>
      recording.spans.filter(
        (span) => span.start >= from && span.end <= to && recording.nameOf(span).startsWith(name),
      );
    /** A doubling ends with the products that give its x and z. */
    function doubledAfter(start: number) {
      const [doubling] = calls('x25519_double', start);
      const [x, z] = calls('f25519_mul_kernel', doubling.start, doubling.end).map((span) =>
        fromLittleEndian(bytesOf(signatures.argumentsOf(span)[0], recording.replay(span.end))),
      );
      return Fp.div(Fp.create(x), Fp.create(z));
    }
    for (const { bit, start, additions } of [...steps.slice(0, 10), ...steps.slice(-10)]) {
      const doubled = BigInt(`0b0${bits.slice(0, -1 - bit)}`) + BigInt(bits.at(-1 - bit)!);
      expect(doubledAfter(start), `bit ${bit}`).toBe(uOfMultiple(2n * doubled));
      expect(calls('x25519_add', start, calls('x25519_double', start)[0].end)).toHaveLength(
        additions,
      );
    }
  },
);
