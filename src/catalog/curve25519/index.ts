import type { Routine } from '../types';
import { field } from './field';
import { keyAgreement } from './key-agreement';

export const routines: readonly Routine[] = [...field, ...keyAgreement].map((routine) => ({
  ...routine,
  securityBits: 126,
  fieldBits: 255,
}));
