import type { Routine } from '../types';
import { digitSerial } from './circuits/digit-serial';
import { tiny } from './circuits/tiny';
import { curve } from './curve';
import { field } from './field';
import { hardware } from './hardware';
import { koblitzCurve } from './koblitz-curve';
import { koblitzField } from './koblitz-field';

export const routines: readonly Routine[] = [
  ...field,
  ...hardware,
  ...curve,
  ...koblitzField,
  ...koblitzCurve,
  ...digitSerial,
  ...tiny,
].map((routine) => ({ fieldBits: 163, securityBits: 80, ...routine }));
