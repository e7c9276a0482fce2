import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { symbolOf } from '../../src/catalog/types';
import { DATA_BYTES } from '../../src/machine/chip';
import { toLittleEndian } from '../../src/math/bytes';
import { secp160r1 } from '../../src/math/secp160r1';
import { assemble } from '../../src/toolchain/assemble';
import { loadSources } from '../../src/toolchain/includes';
import { assembleText } from '../support/assembly';
import { carrylab, PUBLIC } from '../support/command';
import { library } from '../support/library';
import { avrGcc, BARE, differences, simavr, tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const ASM = join(PUBLIC, 'asm');
const FILES = readdirSync(ASM, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.S'),
);

describe('the shipped sources', () => {
  it("include every routine's", () => {
    expect(FILES).toEqual(expect.arrayContaining(CATALOG.map(({ source }) => source)));
  });

  it.each(FILES)('%s gives the same bytes under avr-gcc', async (file) => {
    const { bytes } = assemble(file, await loadSources([file], library.read));
    expect(differences(bytes, avrGcc([...BARE, file], ASM).flash)).toEqual([]);
  });
});

describe('an export of the whole catalog', () => {
  const out = scratchFolder();
  const STRICT = ['-Os', '-Wall', '-Wextra', '-pedantic', '-Werror'];
  let ours: Uint8Array;

  beforeAll(async () => {
    const { stderr } = await carrylab(['export', ...CATALOG.map(({ id }) => id), '--out', out]);
    expect(stderr).toBe('');
    ours = assembleText(readFileSync(join(out, 'carrylab.S'), 'utf8')).bytes;
  });

  it('gives the same bytes under avr-gcc, with no other file', () => {
    expect(differences(ours, avrGcc([...BARE, 'carrylab.S'], out).flash)).toEqual([]);
  });

  it('holds those bytes in carrylab.hex', () => {
    tool('avr-objcopy', ['-I', 'ihex', '-O', 'binary', 'carrylab.hex', 'hex.bin'], out);
    expect(differences(ours, readFileSync(join(out, 'hex.bin')))).toEqual([]);
  });

  it.each(['c', 'cpp'])('declares every routine to a .%s file that links', (extension) => {
    const symbols = CATALOG.map(symbolOf);
    const uses = symbols.map((symbol) => `used = (void (*)(void))${symbol};`).join('\n');
    const source = `#include "carrylab.h"\nvoid (*volatile used)(void);\nint main(void) {${uses} return 0;}\n`;
    writeFileSync(join(out, `all.${extension}`), source);
    const linked = avrGcc([...STRICT, `all.${extension}`, 'carrylab.S'], out);
    expect(symbols.filter((symbol) => !linked.symbols.has(symbol))).toEqual([]);
  });

  it('multiplies a point when a C program calls it on simavr', () => {
    const k = secp160r1.n / 3n;
    const bytesOf = ({ x, y }: { x: bigint; y: bigint }) =>
      [x, y].flatMap((coordinate) => [...toLittleEndian(coordinate, 20)]);
    writeFileSync(
      join(out, 'firmware.c'),
      `#include "carrylab.h"
       uint8_t q[40], k[] = {${toLittleEndian(k, 21)}}, p[] = {${bytesOf(secp160r1.generator)}};
       int main(void) { secp160r1_pmul_paper(q, k, p); return 0; }\n`,
    );
    const { flash, symbols } = avrGcc([...STRICT, 'firmware.c', 'carrylab.S'], out);
    const stopAt = symbols.get('_exit');
    const [{ pc, data }] = simavr(flash, [{ pc: 0, data: new Uint8Array(DATA_BYTES), stopAt }]);
    const q = symbols.get('q')!;
    expect(pc).toBe(stopAt);
    expect([...data.subarray(q, q + 40)]).toEqual(bytesOf(secp160r1.multiply(k)!));
  });
});
