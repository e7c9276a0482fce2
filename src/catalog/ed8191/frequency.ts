// The Mersenne transform of GF(8191^13), and the product that stays in the frequency domain.
import { readWord } from '../../machine/chip';
import { ed8191_13 as curve } from '../../math/extension-curves';
import { gf8191 as field } from '../../math/extension-field';
import { SPECTRUM_LENGTH } from '../../math/spectrum';
import type { Rounds, Routine, Signature } from '../types';
import { inverseTransform, spectralElement, spectralFmul, transform } from './operations';

const { m } = field;
const P = Number(field.p);
const BITS = 13;
const LAST_ROUND = m - 1;
const Y_POINTER = 28;

/** Reads the layout and the scale that frequency/rounds.S describes. */
function spectrumAfter(data: Uint8Array, round: number): number[] {
  const stored = (index: number): number => readWord(data, readWord(data, Y_POINTER) + 2 * index);
  return Array.from({ length: SPECTRUM_LENGTH }, (_, i) => {
    if (round === LAST_ROUND) return stored(i);
    const k = i % m;
    const [u, v] = [readWord(data, 2 * k), stored(k + m * (round % 2))];
    // This is the value times 4·(−2^k)^round.
    const scaled = i % 2 ? u + v : u - v;
    const value = (-1) ** round * scaled * 2 ** (BITS - ((2 + k * round) % BITS));
    return ((value % P) + P) % P;
  });
}

const rounds: Rounds = {
  labels: Array.from({ length: LAST_ROUND + 1 }, (_, round) => `ed8191_round_${round}`),
  spectrum: spectrumAfter,
};

const outputs = { r: spectralElement };
const binary: Signature = {
  operation: { outputs, inputs: { a: spectralElement, b: spectralElement } },
  registers: [24, 28, 30],
};
const unary: Signature = {
  operation: { outputs, inputs: { a: spectralElement } },
  registers: [24, 28],
};

export const KERNELS: Readonly<Record<string, Signature>> = {
  ed8191_mul_kernel: { ...binary, rounds },
  ed8191_mul_nomul_kernel: { ...binary, rounds },
  ed8191_sqr_kernel: { ...unary, rounds },
  ed8191_sqr_nomul_kernel: { ...unary, rounds },
  ed8191_add_kernel: binary,
  ed8191_sub_kernel: binary,
};

const common = {
  fieldBits: BITS * m,
  securityBits: Math.round(curve.n.toString(2).length / 2),
};
const product = {
  ...common,
  operation: spectralFmul,
  contract: 'ed8191/spectral-fmul',
  constantTime: false,
  rounds,
  subroutines: KERNELS,
};

export const frequency: Routine[] = [
  {
    id: 'ed8191/fmul/dft',
    source: 'ed8191/frequency/fmul-dft.S',
    title: 'In the frequency domain',
    explanation:
      'Only 26 products of words are needed, one for each value of the spectrum. Twelve rounds ' +
      'then reduce the result: each finds the constant coefficient from a sum of the values, ' +
      'clears it with a multiple of the modulus, and divides by t. The words carry those ' +
      'divisions as a scale, which the last round takes off.',
    ...product,
  },
  {
    id: 'ed8191/fmul/dft-nomul',
    source: 'ed8191/frequency/fmul-dft-nomul.S',
    title: 'In the frequency domain, by shifts and additions',
    explanation:
      'The 26 pointwise products are made by shifting and adding. The twelve reduction rounds ' +
      'are the same code as with a multiplier, as they only add and rotate.',
    nomul: true,
    ...product,
  },
  {
    id: 'ed8191/transform/paper',
    source: 'ed8191/frequency/transform.S',
    operation: transform,
    title: 'The Mersenne transform',
    explanation:
      'It finds the values of a at the 26 powers of −2. Modulo 2¹³ − 1, multiplying by a power ' +
      'of two is a rotation, so each value is a sum that is halved after every term.',
    constantTime: true,
    nomul: true,
    ...common,
  },
  {
    id: 'ed8191/inverse-transform/paper',
    source: 'ed8191/frequency/inverse-transform.S',
    operation: inverseTransform,
    title: 'The inverse Mersenne transform',
    explanation:
      'The values at x and −x are added for the even coefficients and subtracted for the odd ' +
      'ones. Each coefficient is then a sum of 13 rotated words, divided by 26.',
    constantTime: false,
    nomul: true,
    ...common,
  },
];
