import { PRESETS } from '../../catalog/literature';
import { SOURCE_PAPERS, type SourcePaper } from '../../catalog/literature/sources';
import type { PaperTable, Preset } from '../../catalog/literature/types';
import { InputError, quote } from '../../formats/input-error';
import { readPaperLink } from '../../formats/paper-link';

export type Repeated = Preset & { readonly table: PaperTable };

export function tablesOf({ presets }: SourcePaper): Repeated[] {
  return presets.flatMap((id) =>
    PRESETS.filter((preset): preset is Repeated => preset.id === id && preset.table !== undefined),
  );
}

/** The first paper or table, where the fragment names none. Throws an InputError. */
export function placeAt(fragment: string): { paper: SourcePaper; preset: Repeated } {
  const link = readPaperLink(fragment) ?? { paper: SOURCE_PAPERS[0].id };
  const paper = SOURCE_PAPERS.find(({ id }) => id === link.paper);
  if (!paper) throw new InputError(`there is no paper ${quote(link.paper)}`);
  const preset = tablesOf(paper).find(({ id }) => id === (link.table ?? id));
  if (!preset) throw new InputError(`the paper has no table ${quote(link.table ?? '')}`);
  return { paper, preset };
}
