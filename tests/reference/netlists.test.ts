import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DESIGNS, netlistText } from '../../scripts/synthesis';

it('has a netlist for each design, and no others', () => {
  const found = readdirSync('public/rtl/netlists').map((name) => `netlists/${name}`);
  expect(found.toSorted()).toEqual([...DESIGNS.keys()].toSorted());
});

it.each([...DESIGNS])('%s is what `npm run synthesise` writes', async (path, design) => {
  expect(readFileSync(`public/rtl/${path}`, 'utf8')).toBe(await netlistText(design));
});
