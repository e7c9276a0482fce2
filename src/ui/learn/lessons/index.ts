import { InputError, quote } from '../../../formats/input-error';
import { readLessonLink, writeLessonLink } from '../../../formats/lesson-link';
import type { Lesson, Step } from '../lesson';
import { battery } from './battery';
import { carries } from './carries';
import { curves } from './curves';
import { handshake } from './handshake';
import { longMultiplication } from './long-multiplication';
import { proof } from './proof';
import { registers } from './registers';
import { security } from './security';
import { timing } from './timing';
import { words } from './words';

export const LESSONS: readonly Lesson[] = [
  longMultiplication,
  registers,
  carries,
  curves,
  timing,
  battery,
  handshake,
  proof,
  words,
  security,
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

/** The link to the next or the previous step. The list of lessons lies between the last and the first. */
export function neighbour(step: Step | undefined, by: 1 | -1): string {
  const ring = [
    { step: undefined, link: '#/learn' },
    ...LESSONS.flatMap(({ id, steps }) =>
      steps.map((each) => ({ step: each, link: writeLessonLink({ lesson: id, step: each.name }) })),
    ),
  ];
  const place = ring.findIndex((each) => each.step === step);
  return ring[(place + by + ring.length) % ring.length].link;
}
