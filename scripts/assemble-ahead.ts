// Prints, as JSON, the images of the routines that the named page opens on.
import { readFile } from 'node:fs/promises';
import { base64 } from '@scure/base';
import { findRoutine } from '../src/catalog';
import { PRESETS } from '../src/catalog/literature';
import { targetOf, type Routine } from '../src/catalog/types';
import { FIRST_KEY_AGREEMENT } from '../src/formats/handshake-link';
import { assembleAhead, type Assembled } from '../src/lab/assembled';
import { Bencher } from '../src/lab/compare/bencher';
import { keyMakerFor } from '../src/lab/handshake/choices';
import { DEFAULT_SEED as seed } from '../src/lab/inputs';
import { Library } from '../src/lab/library';
import { loadProcessor } from '../src/targets';
import { loadSources } from '../src/toolchain/includes';

const ecdh = findRoutine(FIRST_KEY_AGREEMENT);
const OPENING: Readonly<Record<string, readonly Routine[]>> = {
  compare: PRESETS[0].routines.map(findRoutine),
  handshake: [ecdh, keyMakerFor(ecdh)],
};

const read = (path: string): Promise<string> =>
  readFile(new URL(`../public/asm/${path}`, import.meta.url), 'utf8');

const page = process.argv[2];
const images: Record<string, Assembled> = {};
for (const { source, id } of OPENING[page]) {
  images[source] = assembleAhead(
    await loadProcessor(targetOf(id).id),
    source,
    await loadSources([source], read),
  );
  if (page !== 'compare') continue;
  const { hash, categoryAt } = await new Bencher(new Library(read, images)).outline(id, seed);
  const categories = { seed, hash, table: base64.encode(categoryAt) };
  images[source] = { ...images[source], categories };
}
console.log(JSON.stringify(images));
