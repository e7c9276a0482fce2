import type { Routine } from '../types';

export const curve: Routine[] = [];
