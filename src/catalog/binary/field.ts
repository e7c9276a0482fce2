import type { Routine } from '../types';

export const field: readonly Routine[] = [];
