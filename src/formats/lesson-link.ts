// The fragments of a lesson's step, and of one pane for an iframe. docs/links.md defines them.
import { damaged, readFragment, writeFragment } from './fragment';

export interface LessonLink {
  readonly lesson: string;
  /** A step's name, which outlasts changes to the steps around it. */
  readonly step?: string;
}

export function writeLessonLink({ lesson, step }: LessonLink): string {
  return writeFragment('learn', { lesson, ...(step && { step }) });
}

/** Undefined for the list of lessons. */
export function readLessonLink(fragment: string): LessonLink | undefined {
  const fields = readFragment('learn', fragment);
  if (fields && !fields.lesson) throw damaged();
  return fields && { lesson: fields.lesson, step: fields.step };
}

export interface EmbedLink {
  readonly pane: string;
  /** The fragment of a run, a comparison or a lesson's step. */
  readonly of: string;
}

/** The inner fragment goes last and as it is, so that it can be pasted there. */
export function writeEmbedLink({ pane, of }: EmbedLink): string {
  return `${writeFragment('embed', { pane })}&of=${of.slice(1)}`;
}

export function readEmbedLink(fragment: string): EmbedLink {
  const [, outer = fragment, inner] = /^(.*?)&(?:amp;)?of=(?:#|%23)?(.*)/.exec(fragment) ?? [];
  const pane = readFragment('embed', outer)?.pane;
  if (!pane || !inner) throw damaged();
  return { pane, of: `#${inner}` };
}
