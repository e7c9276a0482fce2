// Field multiplication with the extensions of Kumar's chapter 4.
import type { Hardware, PublishedFigure, Routine } from '../types';
import { fmul, fmul113, fsqr } from './field-operations';

/** Gates are ANDs + XORs + flip-flops, from sections 4.5.1 to 4.5.3. */
export const HARDWARE: Record<'8x8' | 'serial' | 'digit4' | 'flexible', Hardware> = {
  '8x8': { peripheral: '8x8', name: 'an 8×8 polynomial multiplier', gates: 64 + 49 },
  serial: { peripheral: 'serial', name: 'a bit-serial multiplier', gates: 163 + 167 + 489 },
  digit4: { peripheral: 'digit4', name: 'a digit-4 serial multiplier', gates: 652 + 684 + 492 },
  // Our estimate, as the thesis has none: the bit-serial one with a flip-flop and an AND for each
  // bit of the modulus, and an XOR for each but the lowest in place of the hardwired four.
  flexible: { peripheral: 'flexible', name: 'a flexible multiplier', gates: 326 + 325 + 652 },
};

function published(cycles: number, section: string): PublishedFigure {
  return {
    cycles,
    source: `Kumar 2006, section ${section}`,
    counts: 'from sending the first address to the stored result, without the last poll',
  };
}

const serial = { hardware: HARDWARE.serial, published: published(313, '4.5.2') };
const digit4 = { hardware: HARDWARE.digit4, published: published(193, '4.5.3') };

const SQUARING =
  'The multiplier is given the same address for both operands. That is still faster than squaring and reducing in software.';

const routines: readonly Omit<Routine, 'constantTime'>[] = [
  {
    id: 'sect163r2/fmul/8x8',
    source: 'gf163-hardware/fmul-8x8.S',
    operation: fmul,
    hardware: HARDWARE['8x8'],
    title: 'Schoolbook, on an 8×8 polynomial multiplier',
    explanation:
      'A mul without carries costs 113 gates. The CPU still sends it each of the 441 pairs of bytes, adds up the products and reduces them, so moving bytes takes most of the time.',
  },
  {
    id: 'sect163r2/fmul/serial',
    source: 'gf163-hardware/fmul-serial.S',
    operation: fmul,
    ...serial,
    title: 'On a bit-serial multiplier',
    explanation:
      'The CPU sends three addresses and waits. The multiplier fetches both operands, takes one bit of b a clock, lowest first, reduces as it goes, and stores the result itself.',
  },
  {
    id: 'sect163r2/fmul/digit4',
    source: 'gf163-hardware/fmul-digit4.S',
    operation: fmul,
    ...digit4,
    title: 'On a digit-4 serial multiplier',
    explanation:
      'Four bits of b a clock cut the 163 steps to 42, for a little over twice the gates. The handshake, loads and stores are no shorter, and now take three quarters of the time.',
  },
  {
    id: 'sect163r2/fmul/flexible',
    source: 'gf163-hardware/fmul-flexible.S',
    operation: fmul,
    hardware: HARDWARE.flexible,
    title: 'On a flexible multiplier',
    explanation:
      'The bit-serial multiplier with its modulus in a register, so that it serves any binary field of up to 163 bits. Its count of gates is our estimate, as the thesis gives none.',
  },
  {
    id: 'sect163r2/fsqr/serial',
    source: 'gf163-hardware/fsqr-serial.S',
    operation: fsqr,
    ...serial,
    title: 'Squaring on a bit-serial multiplier',
    explanation: SQUARING,
  },
  {
    id: 'sect163r2/fsqr/digit4',
    source: 'gf163-hardware/fsqr-digit4.S',
    operation: fsqr,
    ...digit4,
    title: 'Squaring on a digit-4 serial multiplier',
    explanation: SQUARING,
  },
  {
    id: 'sect113r1/fmul/flexible',
    source: 'gf163-hardware/fmul113-flexible.S',
    operation: fmul113,
    hardware: HARDWARE.flexible,
    fieldBits: 113,
    securityBits: 56,
    title: 'A 113-bit field on the flexible multiplier',
    explanation:
      'The same 163-bit registers serve a shorter field: a and the modulus are loaded 50 places up, and after 113 steps the top of C holds the product. Its count of gates is our estimate, as the thesis gives none.',
  },
];

export const hardware: readonly Routine[] = routines.map((routine) => ({
  ...routine,
  constantTime: true,
}));
