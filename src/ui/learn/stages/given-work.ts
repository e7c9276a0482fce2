import type { Work } from '../../../formats/work';
import { askWorkbench } from '../../lab-client';

/** A shipped routine, as a lesson hands it to the reader. */
export interface GivenWork {
  readonly start: string;
  /** The main file's name, by which the reader's draft of it is found again. */
  readonly name: string;
  /** Made in the first file that has the text. */
  readonly change?: readonly [from: string | RegExp, to: string];
}

export async function given({
  start,
  name,
  change: [from, to] = ['', ''],
}: GivenWork): Promise<Work> {
  const work = await askWorkbench((workbench) => workbench.workFrom(start));
  const changed = work.files.findIndex(({ text }) => text.replace(from, to) !== text);
  if (from && changed < 0)
    throw new Error(`${start} no longer holds the line that this step changes.`);
  const files = work.files.map((file, index) => ({
    name: index === 0 ? name : file.name,
    text: index === changed ? file.text.replace(from, to) : file.text,
  }));
  return { ...work, files };
}
