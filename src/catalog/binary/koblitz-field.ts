import type { Routine } from '../types';

export const koblitzField: readonly Routine[] = [];
