import type { Routine } from '../types';

export const schoolbook: Routine[] = [];
