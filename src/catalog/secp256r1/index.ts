import type { Routine } from '../types';
import { field } from './field';
import { protocols } from './protocols';

export const routines: readonly Routine[] = [...field, ...protocols].map((routine) => ({
  ...routine,
  securityBits: 128,
  fieldBits: 256,
}));
