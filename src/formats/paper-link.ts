// The fragment of a source paper's page. docs/links.md defines it.
import { damaged, readFragment, writeFragment } from './fragment';

export interface PaperLink {
  readonly paper: string;
  /** The id of the ready-made comparison that repeats it. */
  readonly table?: string;
}

export function writePaperLink({ paper, table }: PaperLink): string {
  return writeFragment('papers', { paper, ...(table && { table }) });
}

/** Undefined for a fragment that asks for nothing in particular. */
export function readPaperLink(fragment: string): PaperLink | undefined {
  const fields = readFragment('papers', fragment);
  if (fields && !fields.paper) throw damaged();
  return fields && { paper: fields.paper, table: fields.table };
}
