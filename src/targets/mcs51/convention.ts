// Keil C51's calling convention, for up to three pointers to external RAM.
import type { Convention } from '../../machine/call';
import { DPL, DPTR, REGISTERS } from './places';

export const KEIL_C51: Convention = {
  rules:
    'Change any register, but stay in bank 0. Internal RAM from 0x2F up, and external RAM below 0x100, are scratch.',
  preserved: [],
  returned: REGISTERS[7],
  pointers: new Map([
    ...[7, 5, 3, 1].map((low) => [low, `r${low - 1}:r${low}`] as const),
    [DPL.index, 'DPTR'],
  ]),
  argumentRegister: (position) => 7 - 2 * position,
  // The high byte is in the register before: r6 and r7.
  pointerFrom: (low) => (low === DPL.index ? DPTR : [REGISTERS[low], REGISTERS[low - 1]]),
};
