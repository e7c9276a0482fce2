import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attempt } from '../../src/formats/input-error';
import { readEmbedLink, readLessonLink, writeEmbedLink } from '../../src/formats/lesson-link';

// Course pages hold these. They stay here, unchanged, for good.
it('opens links of format 1', () => {
  expect(readLessonLink('#/learn?v=1&lesson=carries&step=parked')).toEqual({
    lesson: 'carries',
    step: 'parked',
  });
  expect(
    readEmbedLink('#/embed?v=1&pane=pipeline&of=/explore?v=1&routine=a/b/c&at=5&view=inside'),
  ).toEqual({
    pane: 'pipeline',
    of: '#/explore?v=1&routine=a/b/c&at=5&view=inside',
  });
});

it('takes an inner link with its #, or with escaped ampersands', () => {
  const link = { pane: 'plot', of: '#/learn?v=1' };
  for (const fragment of [writeEmbedLink(link), '#/embed?v=1&amp;pane=plot&amp;of=#/learn?v=1']) {
    expect(readEmbedLink(fragment)).toEqual(link);
  }
});

it('gives a value or an InputError for any text', () => {
  const pieces = fc.constantFrom(
    '#/embed?',
    '#/learn?',
    'v=1',
    '&',
    'of=',
    'pane=',
    'lesson=',
    '%',
    'x',
    '\n',
  );
  const property = fc.property(fc.string({ unit: pieces }), (text) => {
    attempt(() => readLessonLink(text));
    expect(attempt(() => readEmbedLink(text))).toBeInstanceOf(Object);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
