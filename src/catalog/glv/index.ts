import type { Routine } from '../types';

export const glv: readonly Routine[] = [];
