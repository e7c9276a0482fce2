import { InputError, quote } from '../../../formats/input-error';
import { readLessonLink, writeLessonLink } from '../../../formats/lesson-link';
import type { Lesson, Step } from '../lesson';
import { battery } from './battery';
import { carries } from './carries';
import { curves } from './curves';
import { handshake } from './handshake';
import { longMultiplication } from './long-multiplication';
import { registers } from './registers';
import { timing } from './timing';

export const LESSONS: readonly Lesson[] = [
  longMultiplication,
  registers,
  carries,
  curves,
  timing,
  battery,
  handshake,
];

/** Undefined for the list of lessons. Throws an InputError. */
export function stepAt(fragment: string): { lesson: Lesson; step: Step } | undefined {
  const link = readLessonLink(fragment);
  if (!link) return undefined;
  const lesson = LESSONS.find(({ id }) => id === link.lesson);
  if (!lesson) throw new InputError(`there is no lesson ${quote(link.lesson)}`);
  const step =
    link.step === undefined ? lesson.steps[0] : lesson.steps.find(({ name }) => name === link.step);
  if (!step) throw new InputError(`the lesson has no step ${quote(link.step ?? '')}`);
  return { lesson, step };
}

/** The link to the next or the previous step, in whichever lesson that is; past the ends, to the list. */
export function neighbour(lesson: Lesson, step: Step, by: 1 | -1): string {
  const all = LESSONS.flatMap(({ id, steps }) =>
    steps.map(({ name }) => ({ lesson: id, step: name })),
  );
  const other =
    all[all.findIndex((each) => each.lesson === lesson.id && each.step === step.name) + by];
  return other ? writeLessonLink(other) : '#/learn';
}
