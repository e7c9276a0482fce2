import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../src/catalog';
import { loadSources } from '../../src/toolchain/includes';
import { assemble } from '../support/assembly';
import { PUBLIC } from '../support/command';
import { library } from '../support/library';
import { avrGcc, BARE, differences } from '../support/referees';
import { toolchain } from '../toolchain/user-sources';
import { AVR_ROUTINES } from '../support/routines';

const ASM = join(PUBLIC, 'asm');
/** Each other architecture keeps its sources in one folder. */
const OTHER_FOLDERS = PROGRAMS.filter((routine) => !AVR_ROUTINES.includes(routine)).map(
  ({ source }) => source.split('/')[0],
);
const FILES = readdirSync(ASM, { recursive: true, encoding: 'utf8' }).filter(
  (file) => file.endsWith('.S') && !OTHER_FOLDERS.includes(file.split('/')[0]),
);

describe('the shipped sources', () => {
  it("include every routine's", () => {
    expect(FILES).toEqual(expect.arrayContaining(AVR_ROUTINES.map(({ source }) => source)));
  });

  it.each(FILES)('%s gives the same bytes under avr-gcc', async (file) => {
    const sources = await loadSources([file], library.read);
    const { flash } = avrGcc([...BARE, file], ASM);
    expect(differences(assemble(file, sources).bytes, flash)).toEqual([]);
    const { bytes, warnings } = toolchain.assemble(file, sources);
    expect(differences(bytes, flash)).toEqual([]);
    expect(warnings).toBeUndefined();
  });
});
