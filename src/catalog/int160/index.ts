import type { Routine } from '../types';
import { fast } from './fast';
import { ladder } from './ladder';

export const int160: readonly Routine[] = [...ladder, ...fast];
