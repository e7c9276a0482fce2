import type { Routine } from '../types';

export const opf: readonly Routine[] = [];
