import type { Routine } from '../types';

export const hardware: readonly Routine[] = [];
