import type { Routine } from '../types';
import { paper } from './paper';

export const secp160r1: readonly Routine[] = [...paper];
