import type { Routine } from '../types';

export const frequency: Routine[] = [];
