import { expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { Cancelled } from '../../src/lab/progress';
import { timing } from '../../src/lab/timing';
import { library } from '../support/library';

async function instructionAt(id, address) {
  const { program } = await library.build(findRoutine(id));
  return program.instructionAt(address)?.mnemonic;
}

it('finds one path, and no divergence, in a constant-time routine', async () => {
  const { samples, paths, divergence } = await timing(library, { id: 'int160/mul/hybrid5' });
  expect(samples.length).toBeGreaterThan(100);
  expect(new Set(samples.map(({ cycles }) => cycles)).size).toBe(1);
  expect([paths, divergence]).toEqual([1, undefined]);
});

it('finds a leak that random inputs never show', async () => {
  const id = 'secp160r1/fmul/paper';
  const { samples, divergence } = await timing(library, { id });
  const spreadOf = (kind) =>
    new Set(samples.filter(({ directed }) => directed === kind).map(({ cycles }) => cycles)).size;
  expect(spreadOf(false)).toBe(1);
  expect(spreadOf(true)).toBeGreaterThan(1);
  expect(await instructionAt(id, divergence!.address)).toMatch(/^br/);
});

it('varies only the scalar of k·P, and blames the branch on its bit', async () => {
  const id = 'secp160r1/pmul/paper';
  const { secrets, divergence } = await timing(library, { id });
  const { program, sources } = await library.build(findRoutine(id));
  const { file, line } = program.image.sites.get(divergence!.address)!;
  expect(secrets).toEqual(['k']);
  expect(sources.get(file)!.split('\n')[line - 1]).toContain('gives k away');
});

it('can be cancelled', async () => {
  await expect(timing(library, { id: 'secp160r1/finv/paper' }, () => false)).rejects.toThrow(
    Cancelled,
  );
});
