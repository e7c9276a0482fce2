import type { Routine } from '../../catalog/types';
import type { Build, Library } from '../library';
import type { drawInputs } from './draw';
import type { CheckerProblem } from './flaws';

export interface Checked {
  readonly constantTime: boolean;
  /** Right for all inputs. */
  readonly proved?: boolean;
  /** The flags that say how it is called, if not as from C. */
  readonly calling?: string;
  readonly checkerProblem?: CheckerProblem;
}

/** A routine to be measured, whether it is shipped or a user's own. */
export interface Subject {
  readonly routine: Routine;
  readonly library: Library;
  readonly inputsOf: typeof drawInputs;
  readonly check: (build: Build) => Checked;
}
