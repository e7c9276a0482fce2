// The five papers that Carrylab rebuilds, each as its page tells it.
import { GULEN, KUMAR, LIU, SLIDES, UHSADEL } from './papers';

export interface SourcePaper {
  /** Permanent, because links hold it. */
  readonly id: string;
  readonly name: string;
  readonly citation: string;
  readonly idea: string;
  /** The ready-made comparisons that repeat its tables, by id, in the paper's order. */
  readonly presets: readonly string[];
  /** The tables that we do not repeat, and why. */
  readonly leftOut?: string;
  /** Each was checked by running or recomputing it, unless it says "on reading". */
  readonly corrections: readonly (readonly [where: string, what: string])[];
}

export const SOURCE_PAPERS: readonly SourcePaper[] = [
  {
    id: 'uhsadel',
    name: 'Uhsadel, 2007',
    citation: UHSADEL,
    idea:
      'On an 8-bit chip, most of a k·P goes on 160-bit multiplications, and much of each on memory and ' +
      'carries. The hybrid method works in columns of d bytes, to load each byte less often. The thesis ' +
      'finds that the widest column is not the fastest: width 5 leaves registers in which carries can ' +
      'wait, and a carry can be added safely to a high byte, as that is at most FE.',
    presets: ['uhsadel-5.1', 'uhsadel-5.3', 'uhsadel-6.1', 'uhsadel-6.2'],
    leftOut: 'Tables 2.1 to 2.3 describe the chip, and Table 5.4 is a formula.',
    corrections: [
      [
        'Table 2.1',
        'On reading: ldi takes 1 cycle, and it is ldi, not ld, that needs r16 or above.',
      ],
      ['Section 3.2', 'The exponents are swapped: x = X/Z² and y = Y/Z³.'],
      [
        'Algorithms 1 and 2',
        'Neither works in place as printed. Line 28 of the second must be X3 − T4.',
      ],
      ['Algorithm 4', 'Line 8 must store to c[i+t].'],
      ['Section 5.2.1', 'c[i+j] takes V, not U.'],
      [
        'Section 5.2.3',
        'The listing adds the high byte first, and loses its carry. The low byte must come first.',
      ],
      [
        'Algorithm 6',
        'Lines 23 to 25 belong after the j loop, and line 28 after the i loop. Lines 13 and 25 must not clear the carry word that was just moved down.',
      ],
      ['Algorithm 8', 'It must add (p + 1)/2 when the original a is odd.'],
      ['Table 5.1', 'Its counts of loads hold only where d divides 20.'],
      ['Table 5.3', 'Its categories leave out 242 of the 2,881 cycles.'],
      [
        'Table 5.4',
        'With v = a36 >> 1, the row for a36 is v·(2³¹ + 1 + 2¹²⁹). The folded sum can overflow, and must be folded again.',
      ],
      ['Section 6.1', 'On reading: k·P takes 1.06 s here, and 1.151 s elsewhere.'],
      ['Table 6.2', 'It divides by 4.88 nJ where it should multiply.'],
      ['Appendix A', 'The block is right, but reads one byte past its operand.'],
    ],
  },
  {
    id: 'paar',
    name: 'Paar et al., 2007',
    citation: SLIDES,
    idea:
      "This talk puts Uhsadel's multiplier forward as a free field library for sensor nodes, at a time " +
      'when the fastest code was closed. It names two bottlenecks: a load costs as much as a ' +
      'multiplication, and a multiplication overwrites the carry flag. It adds one result that the ' +
      'thesis lacks, a k·P with a sliding window.',
    presets: ['paar-results'],
    corrections: [
      [
        'The multiplication',
        "On reading: the slides give 2,913 cycles, where the thesis's table sums to 2,881.",
      ],
    ],
  },
  {
    id: 'liu',
    name: 'Liu et al., 2013',
    citation: LIU,
    idea:
      "A prime of the form u·2ᵏ + 1, with a u of 16 bits, has zeros for all its middle bytes. Montgomery's " +
      'reduction then costs a few products for each word, and not a whole second multiplication. One ' +
      'small looped library serves every size. On it stand two curves: a Montgomery curve whose ladder ' +
      'is regular, and a GLV curve whose endomorphism halves the doublings.',
    presets: ['liu-1', 'liu-2', 'liu-3'],
    corrections: [
      [
        'The example prime',
        'With u = 65356 it is 2 modulo 3, and so has no GLV curve. Our GLV curves use other primes.',
      ],
    ],
  },
  {
    id: 'kumar',
    name: 'Kumar, 2006',
    citation: KUMAR,
    idea:
      'The thesis goes from pure software to pure hardware, and chooses a field for each step. An 8051 ' +
      'gets polynomials whose coefficients fit a byte, so that no carry passes between them. An AVR gets ' +
      'a binary field with a multiplier beside it, and a MIPS32 two more instructions. Then come ' +
      'circuits: digit-serial multipliers, a processor in the frequency domain, and a tiny one.',
    presets: [
      'kumar-3-8051',
      'kumar-4.1',
      'kumar-4.2',
      'kumar-4.3',
      'kumar-5',
      'kumar-6',
      'kumar-7.2',
      'kumar-7',
      'kumar-8.4',
      'kumar-8',
    ],
    leftOut:
      'The total areas of Tables 7.2, 8.5 and 8.6 stand beside ours in Explore. The other tables hold ' +
      'parameters, counts of operations, commands and a memory map.',
    corrections: [
      [
        'Algorithm 2.13',
        "It must start below k's top set bit. It and Algorithm 8.3 divide by zero at k = n − 1.",
      ],
      ['Algorithm 3.1', 'Steps 3, 5 and 7 need the exponents p², p⁴ and p⁸.'],
      [
        'Tables 3.1 and 3.2',
        'They conflict. An affine addition is listed as faster than its own inversion, and 200 such inversions exceed the 3.0 s of k·P.',
      ],
      ['Table 4.2', 'It is in milliseconds, not cycles.'],
      [
        'Table 4.3',
        'By Table 4.2, the row for NAF with digit 4 should be about 0.155 s, not 0.115 s.',
      ],
      ['Table 7.5', 'Rows 16 and 17 must be X1 ← X1 − T2.'],
      ['Table 8.2', 'm = 193 needs 8 multiplications.'],
    ],
  },
  {
    id: 'gulen',
    name: 'Gülen, 2014',
    citation: GULEN,
    idea:
      'In the frequency domain, a product of two polynomials needs only one multiplication for each ' +
      'coefficient. Over the prime 2¹³ − 1 the transform needs only rotations, and values can stay ' +
      'in that domain for a whole k·P. The thesis does this on an Edwards curve, for an MSP430 with ' +
      'its multiplier and without it.',
    presets: ['gulen-5.1-msp430', 'gulen-5.2-msp430'],
    corrections: [
      ['Algorithm 4.2', 'Line 10 must step through i = 0, 2, …, d − 2.'],
      ['The curve', 'On reading: its d must be a non-square.'],
    ],
  },
];
