// A source for one processor gives baffling errors on another, so we look for the one that it suits.
import type { Work } from '../../formats/work';
import type { TargetInfo } from '../../machine/target';
import { findTarget, relativesOf, PROCESSORS } from '../../targets';
import { AssemblyError } from '../../toolchain/errors';
import { chipOf } from './chip';
import { compile } from './compile';

/** A source that runs away would take as long to refuse on every processor. */
const OVER_A_LIMIT = /(more|longer) than \d/;

async function processorThatTakes(work: Work): Promise<TargetInfo | undefined> {
  const { architecture } = findTarget(chipOf(work));
  for (const target of PROCESSORS) {
    if (target.architecture === architecture || target !== relativesOf(target)[0]) continue;
    const compiled = await compile({ ...work, chip: target.id }).catch(() => undefined);
    if (compiled) return target;
  }
  return undefined;
}

/** The same error, which also names another processor if the work assembles for that one. */
export async function withOtherProcessor(work: Work, error: AssemblyError): Promise<AssemblyError> {
  const { site, reason, missing } = error;
  const other = missing || OVER_A_LIMIT.test(reason) ? undefined : await processorThatTakes(work);
  if (!other) return error;
  const advice = `this assembles for the ${other.name}, so choose the chip ${other.id}`;
  return new AssemblyError(site, `${reason}; ${advice}`);
}
