import type { Routine } from '../types';

export const fastCurve: readonly Routine[] = [];
