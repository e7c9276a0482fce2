import type { Routine } from '../types';

export const koblitzCurve: readonly Routine[] = [];
