import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { record } from '../../src/lab/run';
import { toSpeedscope } from '../../src/lab/speedscope';
import { library } from '../support/library';

it('writes every call, well nested, and says where the profile came from', async () => {
  const recorded = await record(library, { id: 'secp160r1/pdouble/paper' });
  const file = JSON.parse(toSpeedscope(recorded, 'seed "1"'));
  const [{ events, endValue }] = file.profiles;
  const open: number[] = [];
  let [now, deepest] = [0, 0];
  for (const { type, frame, at } of events) {
    expect(at).toBeGreaterThanOrEqual(now);
    expect(file.shared.frames[frame].name).toMatch(/\w/);
    now = at;
    if (type === 'O') deepest = Math.max(deepest, open.push(frame));
    else expect(open.pop()).toBe(frame);
  }
  expect(open).toEqual([]);
  expect(deepest).toBeGreaterThanOrEqual(3);
  expect(events).toHaveLength(2 * recorded.recording.spans.length);
  expect([now, endValue]).toEqual([recorded.report.cycles, recorded.report.cycles]);
  expect(file).toMatchObject({
    exporter: `carrylab@${version}`,
    name: expect.stringMatching(/^secp160r1\/pdouble\/paper, binary [\da-f]{16}, seed "1"$/),
    counted: expect.stringContaining('through ret'),
  });
});
