// SECG's GEC 2 vectors and others are not ours to ship. TEST_VECTORS names a file that holds them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { outputsOf, variantsOf } from '../support/routines';

const path = process.env.TEST_VECTORS;
const vectors = path
  ? JSON.parse(readFileSync(path, 'utf8')).secp160r1
  : { scalarmul: [], ecdh: [] };

describe.runIf(path).each(variantsOf('secp160r1/pmul'))('%s', (id) => {
  it.each(vectors.scalarmul)('multiplies G by $k', async ({ k, x, y }) => {
    expect(await outputsOf(id, { k: `0x${k}` })).toEqual({ q: { x, y } });
  });

  it.each(vectors.ecdh)('agrees on $shared', async ({ d, qx, qy, shared }) => {
    expect((await outputsOf(id, { k: `0x${d}`, p: `04${qx}${qy}` })).q.x).toBe(shared);
  });
});
