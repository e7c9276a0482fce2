import type { Routine } from '../types';
import { fast } from './fast';
import { paper } from './paper';

export const opf: readonly Routine[] = [...paper, ...fast];
