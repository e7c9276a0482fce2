// What every export says of itself, so that its figures can be cited.
import { targetOf } from '../catalog/types';

export { version as VERSION } from '../../package.json';

/** The names of the targets that these routines run on. */
export function targetNames(ids: readonly string[]): string[] {
  return [...new Set(ids.map((id) => targetOf(id).name))];
}

const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const FOR_CIRCUITS =
  "A circuit's cycles are clocks from start to done. Its area and critical path are those of its synthesised gates.";

export function describeCounting(ids: readonly string[]): string {
  const programs = ids.filter((id) => !targetOf(id).isCircuit);
  const forProcessors =
    `Cycles of a simulated ${ALTERNATIVES.format(targetNames(programs))}, from the first instruction through return. ` +
    'Core cycles leave out the outermost register saves, restores and return.';
  if (programs.length === ids.length) return forProcessors;
  return programs.length > 0 ? `${forProcessors} ${FOR_CIRCUITS}` : FOR_CIRCUITS;
}
