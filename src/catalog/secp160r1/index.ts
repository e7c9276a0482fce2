import type { Routine } from '../types';
import { fastCurve } from './fast-curve';
import { fastProducts } from './fast-products';
import { fastSignatures } from './fast-signatures';
import { paper } from './paper';
import { small } from './small';

export const routines: readonly Routine[] = [
  ...paper,
  ...fastProducts,
  ...fastCurve,
  ...fastSignatures,
  ...small,
].map((routine) => ({ ...routine, securityBits: 80, fieldBits: 160 }));
