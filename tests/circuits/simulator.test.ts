import { createECDH } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { readInputs } from '../../src/lab/inputs';
import { invoke } from '../../src/lab/invoke';
import { Cancelled } from '../../src/lab/progress';
import { run } from '../../src/lab/run';
import { Random } from '../../src/math/random';
import { compress, expand } from '../../src/targets/circuit/netlist';
import { library } from '../support/library';
import { CIRCUITS, outputsOf } from '../support/routines';

async function start(id: string, options = {}) {
  const routine = findRoutine(id);
  return invoke(await library.circuit(routine), readInputs(routine, {}).values, options);
}

const signalsOf = (state, { widths }) => [...widths.keys()].map((name) => state.read(name));

it('gives back any list of nets that it has compressed', () => {
  const random = new Random('nets');
  for (let round = 0; round < 200; round++) {
    const nets = [...random.bytes(round % 20)].map((byte) => byte % 3);
    expect(expand(compress(nets))).toEqual(nets);
  }
  expect(compress([7, 8, 9, 10, 0, 0, 0, 4])).toEqual([[7, 4, 1], [0, 3, 0], 4]);
});

describe.each(['sect163r2/fmul/nam3x9', 'sect113r1/pmul/tiny', 'w8191/padd/paper'])(
  '%s',
  (name) => {
    it('comes to the same state by steps, in one run, and again after a rewind', async () => {
      const [stepped, whole] = [await start(`${name}@asic`), await start(`${name}@asic`)];
      const { circuit } = whole;
      const first = whole.snapshot();
      for (let cycle = 1; cycle <= 3000; cycle++) stepped.runTo(cycle);
      for (let round = 0; round < 2; round++) {
        whole.runTo(3000);
        expect(signalsOf(whole, circuit)).toEqual(signalsOf(stepped, circuit));
        expect([whole.cycles, whole.path]).toEqual([stepped.cycles, stepped.path]);
        whole.restore(first);
        expect([whole.cycles, whole.finished]).toEqual([0, false]);
      }
    });

    it('can be read twice, and stops at its budget', async () => {
      const machine = await start(`${name}@asic`);
      machine.runTo(Infinity);
      const [{ name: output }] = machine.call.buffers;
      expect(machine.argument(output)).toEqual(machine.argument(output));
      const short = await start(`${name}@asic`, { budget: 10 });
      expect(() => short.runTo(Infinity)).toThrow('is not done after 10 clocks');
    });
  },
);

it('reports progress, and can be cancelled', async () => {
  const seen: number[] = [];
  const running = run(
    library,
    { id: 'w524287/pmul/paper@asic' },
    (cycles) => seen.push(cycles) < 2,
  );
  await expect(running).rejects.toThrow(Cancelled);
  expect(seen[1]).toBeLessThan(300_000);
});

describe.each(CIRCUITS.filter(({ id }) => id.includes('tiny')))('$id', ({ id, operation }) => {
  const curve = id.split('/')[0];
  const scalar = operation.inputs.k;
  function party(k: string) {
    const ecdh = createECDH(curve);
    ecdh.setPrivateKey(scalar.toJson(scalar.read(k, {}).value) as string, 'hex');
    return ecdh;
  }

  it.each(['1', 'n-1'])("gives OpenSSL's public key for k = %s", async (k) => {
    const { q } = await outputsOf(id, { k });
    expect(`04${q.x}${q.y}`).toBe(party(k).getPublicKey('hex'));
  });

  it("agrees with OpenSSL's key exchange, and gives infinity for k = 0", async () => {
    const [k, other] = ['ours', 'theirs'].map((seed) =>
      scalar.write(scalar.random(new Random(seed))),
    );
    const p = party(other).getPublicKey('hex');
    expect((await outputsOf(id, { k, p })).q.x).toBe(party(k).computeSecret(p, 'hex', 'hex'));
    expect(await outputsOf(id, { k: '0', p })).toEqual({ q: null });
  });
});
