// Chapter 7 of Kumar's thesis: a processor that works in the frequency domain.
import { formatCount } from '../../formats/units';
import type { Route, Wiring } from '../../machine/circuit';
import type { ExtensionWeierstrass } from '../../math/extension-weierstrass';
import { KUMAR } from '../literature/papers';
import type { Routine } from '../types';
import { CURVES } from './curves';
import { JOBS, operationsOn, type Job } from './operations';

interface Published {
  /** Table 7.3, for each job. That of k·P is its time, at its clock. */
  readonly clocks: readonly number[];
  readonly megahertz: number;
  /** Table 7.2. */
  readonly gates: number;
}

const PUBLISHED: readonly Published[] = [
  { clocks: [354, 3180, 4097, 828_000], megahertz: 238.7, gates: 24_755 },
  { clocks: [598, 5228, 6837, 2_340_000], megahertz: 226.8, gates: 39_243 },
  { clocks: [744, 6444, 8471, 3_620_000], megahertz: 221.7, gates: 50_959 },
];

export const PUBLISHED_GATES = PUBLISHED.map(({ gates }) => gates);

const FILES = [
  'processor.v',
  'program.v',
  'controller.v',
  'multiplier.v',
  'mersenne.v',
  'memory.v',
  'scalar.v',
  'names.vh',
];

function describe(job: Job, m: number): Pick<Routine, 'title' | 'explanation'> {
  const [title, explanation] = {
    fmul: [
      'A product',
      `Only ${2 * m} products of words are needed, where polynomials take ${m * m}. Then ${m - 1} rounds each clear the constant coefficient and divide by t, with one more product, additions and rotations.`,
    ],
    pdouble: [
      'A doubling',
      'A microprogram of 8 products and 12 additions, on spectra that pass by a word at a time.',
    ],
    padd: [
      'An addition',
      'A Jacobian point plus an affine one takes 11 products and 7 additions. Equal points and infinity take paths of their own.',
    ],
    pmul: [
      'k·P',
      'The circuit makes spectra of x and y, recodes k into the digits 1, 0 and −1, and doubles and adds. It inverts Z by turning its spectrum, and converts back. The host converts nothing.',
    ],
  }[job];
  return { title: `${title} on the frequency-domain processor`, explanation };
}

function wiringFor(job: Job, { field: { m, width } }: ExtensionWeierstrass): Wiring {
  const at = (...addresses: number[]): Route => ({ addresses, wordBytes: width, words: 2 * m });
  const routes: Record<Job, Wiring['routes']> = {
    fmul: { a: at(0), b: at(1), r: at(2) },
    pdouble: { p: at(0, 1, 2), r: at(0, 1, 2) },
    padd: { p: at(0, 1, 2), q: at(3, 4), r: at(0, 1, 2) },
    pmul: { k: { address: 10, bits: m * m }, p: at(3, 4), q: at(0, 1) },
  };
  return { routes: routes[job], held: { job: JOBS.indexOf(job) } };
}

export const routines: readonly Routine[] = CURVES.flatMap((curve, size) => {
  const { p, m } = curve.field;
  const { clocks, megahertz, gates } = PUBLISHED[size];
  const operations = operationsOn(curve);
  const name = `frequency${m}`;
  return JOBS.map((job, index): Routine => ({
    id: `w${p}/${job}/paper@asic`,
    source: `netlists/${name}.json`,
    operation: operations[job],
    ...describe(job, m),
    constantTime: job === 'fmul',
    fieldBits: m * m,
    securityBits: Math.floor((m * m) / 2),
    published: {
      cycles: clocks[index],
      source: `${KUMAR}, Table 7.3`,
      counts: job === 'pmul' ? `from its time at ${megahertz} MHz` : 'clocks',
    },
    circuit: {
      design: {
        name,
        top: 'frequency_processor',
        files: FILES.map((file) => `frequency/${file}`),
        parameters: { M: m },
      },
      wiring: wiringFor(job, curve),
      guide: async () => (await import('./guide')).guide,
      published: `${formatCount(gates)} NAND gates' worth and ${(1000 / megahertz).toFixed(1)} ns in a 0.35 µm library, by Tables 7.2 and 7.3`,
    },
  }));
});
