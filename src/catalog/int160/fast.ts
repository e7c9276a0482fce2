import type { Routine } from '../types';

export const fast: readonly Routine[] = [];
