import { Formulas } from '../../analysis/formula';
import type { Recording } from '../../analysis/recording';
import { Signatures } from '../../analysis/signatures';
import { Traces } from '../../analysis/traces';
import type { Build } from '../library';

/** A finished run, with the analyses that the views of it share. */
export interface Inspection {
  readonly build: Build;
  readonly recording: Recording;
  readonly signatures: Signatures;
  readonly traces: Traces;
  readonly formulas: Formulas;
}

export function inspect(build: Build, recording: Recording): Inspection {
  const signatures = new Signatures(recording, build.routine, build.callees);
  return {
    build,
    recording,
    signatures,
    traces: new Traces(recording, signatures),
    formulas: new Formulas(recording, signatures, build.sources),
  };
}
