// Files that were picked or dropped on the Edit page.
import { InputError } from '../../formats/input-error';
import { WORK_LIMITS, type Work } from '../../formats/work';
import type { Claim } from './chip';
import { fileOf } from './given-file';
import { HandInReader } from './hand-ins';

export interface PickedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Opened {
  readonly works: Work[];
  /** Where each was found, which in a class says whose it is. */
  readonly paths: string[];
  /** For each file that gave none, its name and why. */
  readonly complaints: string[];
}

/** A work for each file that no other includes or calls. Throws an InputError if there is none. */
export async function worksIn(picked: readonly PickedFile[], claim: Claim): Promise<Opened> {
  const files = picked.map(({ name, bytes }) => fileOf(name, bytes));
  const handIns = await new HandInReader(claim).picked(files);
  if (handIns.length > WORK_LIMITS.files) {
    throw new InputError(`there are over ${WORK_LIMITS.files} works, which is for the command`);
  }
  const opened: Opened = { works: [], paths: [], complaints: [] };
  for (const { name, work } of handIns) {
    if (!(work instanceof InputError)) {
      opened.works.push(work);
      opened.paths.push(name);
    } else if (handIns.length === 1) throw work;
    else opened.complaints.push(`${name}: ${work.message}`);
  }
  if (opened.works.length === 0) throw new InputError(opened.complaints.join('; '));
  return opened;
}
