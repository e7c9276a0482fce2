import type { Routine } from '../types';
import { CURVE_SUBROUTINES } from './fast-curve';
import { gmul } from './point-operations';
import { ecdh, sign, verify } from './protocol-operations';

const TABLE = 'It is the fast routine with 64 multiples of G in flash, and not 768.';

export const small: readonly Routine[] = (
  [
    [
      'gmul',
      gmul,
      'Multiple of the generator',
      `${TABLE} That leaves 27 additions and 13 doublings.`,
    ],
    ['ecdh', ecdh, 'ECDH key agreement', 'It needs no table, so it jumps to the fast routine.'],
    ['sign', sign, 'ECDSA signing', TABLE],
    ['verify', verify, 'ECDSA verification', TABLE],
  ] as const
).map(([name, operation, title, explanation]) => ({
  id: `secp160r1/${name}/small`,
  source: `secp160r1/small/${name}.S`,
  operation,
  title: `${title}, for an Uno`,
  explanation,
  constantTime: operation !== verify,
  subroutines: CURVE_SUBROUTINES,
}));
