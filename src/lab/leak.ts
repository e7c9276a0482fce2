// What someone with a stopwatch sees of a scalar multiplication: how long each point operation takes.
import { groupSteps, walkScalar, type GroupStep } from '../analysis/profile/scalar-walk';
import { Signatures } from '../analysis/replay/signatures';
import type { Library } from './library';
import type { RunReport, RunRequest } from './report';
import { record } from './run';

export interface Leak {
  readonly report: RunReport;
  /** The main loop's operations, from the first that does any work. */
  readonly steps: readonly { readonly role: GroupStep['role']; readonly cycles: number }[];
}

/** An operation on the point at infinity returns at once, and would not show in a measurement. */
const LEAST_VISIBLE_CYCLES = 3000;

export async function leak(library: Library, request: RunRequest): Promise<Leak> {
  const { report, build, recording } = await record(library, request);
  const signatures = new Signatures(recording, build.routine, build.callees);
  const start = walkScalar(recording, signatures).at(0)?.start ?? 0;
  const steps = groupSteps(recording, signatures)
    .filter(({ span }) => span.start >= start && span.end - span.start >= LEAST_VISIBLE_CYCLES)
    .map(({ span, role }) => ({ role, cycles: span.end - span.start }));
  return { report, steps };
}
