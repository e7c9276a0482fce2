import type { Routine } from '../types';

export const oef239: Routine[] = [];
