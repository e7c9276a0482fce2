import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Work } from '../../src/formats/work';
import { declarationsIn } from '../../src/lab/inspect/declarations';
import { workFrom } from '../../src/lab/work/starts';
import { inspected, inspectedWork } from '../support/inspect';
import { library } from '../support/library';
import { BROKEN, PLAIN, workOf } from '../support/works';
import { checkFamilyClaims, visitMoments } from './family-claims';
import { expectNoEmptyPane, expectTelling, SEE_INSIDE, sightOf } from './sights';

function usersWork(as: string, name: string): Work {
  const text = readFileSync(new URL(`users/${name}`, import.meta.url), 'utf8');
  return { as, files: [{ name, text }] };
}

function edited(work: Work, edit: (text: string) => string): Work {
  const files = work.files.map(({ name, text }) => ({ name, text: edit(text) }));
  expect(files).not.toEqual(work.files);
  return { ...work, files };
}

const COMB = usersWork('sect163r2/mul', 'left-to-right-comb.S');
const SUM = usersWork('sect163r2/fadd', 'downward-sum.S');
const SQUARE = usersWork('sect163r2/sqr', 'shifting-square.S');

it.each([
  ['sect163r2/fmul/paper', 'Comb'],
  ['sect163k1/fmul/fast', 'Comb'],
  ['sect163r2/fsqr/paper', 'Square'],
  ['sect163r2/reduce/paper', 'Folds'],
  ['sect163k1/finv/fast', 'Euclid'],
  ['opf160/finv/paper', 'Euclid'],
  ['ed8191/fmul/dft', 'Rounds'],
  ['ed8191/fmul/dft-nomul', 'Rounds'],
])('a copy of %s keeps its picture, even with other labels', async (id, tab) => {
  const work = edited(await workFrom(library, id), (text) =>
    text.replace(/\b(sect163\w\w|gf163|ed8191|opf)_/g, 'my_$1_'),
  );
  const inspection = await inspectedWork(work);
  const sight = expectTelling(inspection);
  expect([sight.pictures.picture?.tab, sight.pictures.refusals]).toEqual([tab, []]);
  expect(sight.pictures.picture!.stops[0].cycle).toBeGreaterThan(0);
  checkFamilyClaims(inspection, sight);
  visitMoments(inspection, 5);
});

it('keeps the chain of an inversion whose subroutines it does not know', async () => {
  const id = 'sect163r2/finv/paper';
  const work = edited(await workFrom(library, id), (text) => text.replaceAll('sect163r2_', 'my_'));
  const inputs = { a: '0x5d2c1f9a77e3b04c68f1a9d3e5b7c20f4a6d8e913' };
  const inspection = await inspectedWork(work, inputs);
  const sight = expectTelling(inspection);
  const [copy, ours] = [sight.pictures, (await inspected(id, inputs)).pictures.at(1)].map(
    ({ chain }) => chain!.links.map(({ name, how, value }) => [name, how, value]),
  );
  expect(copy).toEqual(ours);
  visitMoments(inspection, 5);
});

it.each([
  ['Comb', COMB],
  ['XOR', SUM],
  ['Square', SQUARE],
  ['Euclid', usersWork('sect163r2/finv', 'classical-euclid.S')],
])('draws %s for code that is unlike ours', async (tab, work) => {
  const inspection = await inspectedWork(work);
  const sight = expectTelling(inspection);
  expect(sight.pictures.picture?.tab).toBe(tab);
  checkFamilyClaims(inspection, sight);
  visitMoments(inspection, 12);
});

it.each([
  ['a comb that misses a byte', edited(COMB, (text) => text.replace('r17, 21', 'r17, 19'))],
  ['a sum by or', edited(SUM, (text) => text.replace('eor', 'or'))],
  ['a square with its bytes swapped', edited(SQUARE, (text) => text.replace('X+, r18', 'X+, r19'))],
  ['a multiplier with a lost carry', workOf(BROKEN.result)],
  ['a multiplier that never ends', workOf(BROKEN.timeout)],
  ['a multiplier that faults', workOf(BROKEN.fault)],
])('opens on full panes, and draws no family’s picture, for %s', async (_, work) => {
  const inspection = await inspectedWork(work);
  const sights = [expectTelling(inspection), ...visitMoments(inspection, 4)];
  expect(sights.flatMap(({ pictures }) => pictures.picture ?? [])).toEqual([]);
});

it.each(['ret', 'sts 0x1000, r0\nret'])('has no empty pane for only %j', async (text) => {
  for (const as of ['int160/mul', 'sect163r2/finv', 'ed8191/spectral-fmul'])
    expectNoEmptyPane(sightOf(await inspectedWork({ ...workOf(text), as }), SEE_INSIDE));
});

describe('a declaration', async () => {
  const dft = await workFrom(library, 'ed8191/fmul/dft');
  const COMMENT = /; @picture rounds/g;
  const picturesOf = async (work: Work) => sightOf(await inspectedWork(work), SEE_INSIDE).pictures;
  const unlabelled = edited(dft, (text) => text.replaceAll('ed8191_round_', 'step_'));

  it.each(['//@picture rounds', '/* @picture  rounds */', ';; @picture: rounds\t\r'])(
    'may be written %j',
    async (comment) => {
      const work = edited(unlabelled, (text) => text.replace(COMMENT, comment));
      expect(await picturesOf(work)).toMatchObject({ picture: { tab: 'Rounds' }, refusals: [] });
    },
  );

  it('is what the rounds depend on, except in a draft that has our labels for them', async () => {
    const undeclared = (work: Work) =>
      picturesOf(edited(work, (text) => text.replace(COMMENT, '')));
    expect(await undeclared(unlabelled)).toMatchObject({ picture: undefined, refusals: [] });
    expect((await undeclared(dft)).picture?.tab).toBe('Rounds');
  });

  it.each([
    ['nop\n; @picture rounds\n\nnop\nnop', [2]],
    ['nop\nnop ; @picture rounds\nnop', [2]],
    ['.rept 3\n; @picture rounds\nnop\nnop\n.endr', [0, 4, 8]],
    ['.rept 3\nnop\n; @picture rounds\nnop\n.endr', [2, 6, 10]],
    ['; @picture rounds\n.rept 3\nnop\n.endr', [0]],
    ['.macro two\nnop\nnop\n.endm\n.rept 2\n; @picture rounds\ntwo\n.endr', [0, 4]],
    ['.macro two\nnop\n; @picture rounds\nnop\n.endm\ntwo\ntwo', [2, 6]],
  ])('in %j marks the addresses %j', async (text, addresses) => {
    const { sources, program } = (await inspectedWork(workOf(`${text}\nret`))).build;
    expect(declarationsIn(sources, program.image)).toMatchObject([{ addresses }]);
  });

  const LAST = /( *; @picture rounds\n)(ed8191_round_12:)/;
  it.each<[string, (text: string) => string, RegExp]>([
    ['is misspelt', (text) => text.replace(COMMENT, '; @pictures rounds'), /“@picture” is meant/],
    ['names another', (text) => text.replace(COMMENT, '; @picture round'), /has only .rounds./],
    ['names none', (text) => text.replace(COMMENT, '; @picture'), /names no picture/],
    ['is missing after the last round', (text) => text.replace(LAST, '$2'), /passes it 12 times/],
    [
      'stands before the result is stored',
      (text) => text.replace(LAST, '$2').replace(/^ +dft_settle /m, '; @picture rounds\n$&'),
      /after the last round, at cycle \d+, the result's memory does not hold/,
    ],
    [
      'stands in code that has gone wrong',
      (text) => text.replace('dft_sum \\j, DFT_HALVED', '$&\n inc DFT_SUM\n'),
      /after round 2, at cycle \d+/,
    ],
  ])('draws nothing, and says why, if it %s', async (_, edit, reason) => {
    const { picture, refusals } = await picturesOf(edited(dft, edit));
    expect(picture).toBeUndefined();
    expect(refusals[0]).toMatch(/^ed8191\/frequency\/rounds\.S:\d+ /);
    expect(refusals[0]).toMatch(reason);
  });

  it('says so if it is never reached, or is of no use to the operation', async () => {
    const idle = { ...dft, files: [{ name: 'mine.S', text: 'nop\nret\n; @picture rounds\nret' }] };
    expect((await picturesOf(idle)).refusals).toEqual([
      expect.stringMatching(/^mine\.S:3 .* no instruction that follows it is run/),
    ]);
    expect((await picturesOf(workOf(`; @picture rounds\n${PLAIN}`))).refusals).toEqual([
      expect.stringMatching(/^mine\.S:1 .* all derived from the run/),
    ]);
  });
});
