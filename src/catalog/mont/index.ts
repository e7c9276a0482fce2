import type { Routine } from '../types';

export const mont: readonly Routine[] = [];
