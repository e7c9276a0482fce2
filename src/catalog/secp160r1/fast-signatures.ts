import type { Routine } from '../types';

export const fastSignatures: readonly Routine[] = [];
