import type { Routine } from '../types';
import { field } from './field';
import { keyAgreement } from './key-agreement';
import { signatures } from './signatures';

export const routines: readonly Routine[] = [...field, ...keyAgreement, ...signatures].map(
  (routine) => ({
    ...routine,
    securityBits: 126,
    fieldBits: 255,
  }),
);
