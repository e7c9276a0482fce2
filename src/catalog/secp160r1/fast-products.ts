import type { Routine } from '../types';

export const fastProducts: readonly Routine[] = [];
