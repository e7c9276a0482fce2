import type { Routine } from '../types';

export const curve: readonly Routine[] = [];
