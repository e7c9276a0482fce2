import { beforeAll, expect, it } from 'vitest';
import { overviewOf } from '../../src/lab/inspect/overview';
import { barsIn } from '../../src/ui/explore/calls/flame';
import { inspected } from '../support/inspect';
import { panesOf, sightOf } from './sights';

let signing;
beforeAll(async () => void (signing = await inspected('ed25519/sign/fast')));

it("marks each bar of the flame chart that covers another routine's calls", () => {
  const { flame, cycles } = overviewOf(signing);
  const width = 150;
  const covering = barsIn(flame, { start: 0, end: cycles }, width).filter((bar) =>
    flame.start.some(
      (start, span) =>
        flame.depth[span] === bar.depth &&
        flame.routine[span] !== bar.routine &&
        span > bar.span &&
        (start * width) / cycles < bar.x + bar.width - 1e-9,
    ),
  );
  expect(covering.length).toBeGreaterThan(0);
  expect(covering.filter(({ isMixed }) => !isMixed)).toEqual([]);
});

it('shows no point formula inside the hash', () => {
  const { recording } = signing;
  const { start, end } = recording.spans.find((span) =>
    recording.nameOf(span).includes('compress'),
  );
  const panes = panesOf(sightOf(signing, { type: 'seek', cycle: (start + end) >> 1 }));
  expect(panes).toContain('stack');
  expect(panes).not.toContain('formula');
});
