// Links the library with plain avr-gcc, and calls it on our strict simulator, which allows no access
// outside a call's arguments and its stack.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Chip } from '../../../src/targets/avr/chips';
import { programOf } from '../../support/assembly';
import { exportedByCommand } from '../../support/exports';
import { STRICT } from '../../support/firmware';
import { avrGcc, tool } from '../../support/referees';

/** The wipe writes below the stack pointer. */
const CALLING = { flags: '', pointers: [], presets: [], clobbered: [], scratch: 1500 };

/** An output of so many bytes; an input; one that its length follows; or one that is changed. */
export type Argument = number | Uint8Array | { sized: Uint8Array } | { changed: Uint8Array };

function bufferFor(argument: Argument, position: number) {
  const name = String(position);
  if (typeof argument === 'number') return { name, size: argument, writable: true };
  const { sized, changed } = argument as { sized?: Uint8Array; changed?: Uint8Array };
  const contents = sized ?? changed ?? (argument as Uint8Array);
  return { name, size: contents.length, contents, writable: !!changed, hasLength: !!sized };
}

/** Assembles it once for a chip. Each `link` then keeps just the functions that are named. */
export async function libraryFor(chip: Chip, options: readonly string[] = []) {
  const folder = join(await exportedByCommand(['--arduino']), 'Carrylab/src');
  tool('avr-gcc', [`-mmcu=${chip.id}`, ...STRICT, '-c', 'carrylab.S'], folder);

  return function link(names: readonly string[]) {
    const uses = names.map((name) => `used = (void (*)(void))carrylab_${name};`).join(' ');
    const main = `int main(void) { void (*volatile used)(void) = 0; ${uses} return !used; }`;
    writeFileSync(join(folder, 'main.c'), `#include "Carrylab.h"\n${main}\n`);
    const words = [...STRICT, ...options, '-Wl,--gc-sections', 'main.c', 'carrylab.o'];
    const { flash, symbols } = avrGcc(words, folder, chip.id);
    const program = programOf({ bytes: flash, labels: symbols, sites: new Map() }, chip);

    function call(name: string, args: readonly Argument[], more = {}) {
      const entry = symbols.get(`carrylab_${name}`)!;
      const machine = program.start({
        entry,
        buffers: args.map(bufferFor),
        calling: CALLING,
        ...more,
      });
      machine.runTo(Infinity);
      expect(machine.violations().flatMap(({ problems }) => problems)).toEqual([]);
      const first = Buffer.from(machine.argument('0'));
      return { machine, first, hex: first.toString('hex'), returned: machine.returned().value };
    }
    return { call, program, flashBytes: flash.length };
  };
}
