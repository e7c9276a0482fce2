import type { Routine } from '../types';
import { fadd, fsub } from './field-operations';

export const fastCurve: readonly Routine[] = [
  {
    id: 'secp160r1/fadd/fast',
    source: 'secp160r1/fast/fadd.S',
    operation: fadd,
    title: 'Field addition, constant time',
    explanation:
      'p is always subtracted from the sum. The borrow becomes a mask that adds back either p ' +
      'or 0, so no branch depends on the values.',
    constantTime: true,
  },
  {
    id: 'secp160r1/fsub/fast',
    source: 'secp160r1/fast/fsub.S',
    operation: fsub,
    title: 'Field subtraction, constant time',
    explanation:
      'One chain of 20 subtractions. Its borrow becomes a mask that adds either p or 0, so no ' +
      'branch depends on the values.',
    constantTime: true,
  },
];
