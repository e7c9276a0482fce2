// Exports for avr-gcc.
import { formatAddress } from '../../../formats/units';
import type { Bundle, ConstantStorage, Exporter } from '../../../machine/export';
import type { Program } from '../../../machine/run';
import type { Sources } from '../../../toolchain/expander';
import { toIntelHex } from '../../../toolchain/hex';
import { flatten } from '../../../toolchain/includes';
import type { Chip } from '../chips';
import { userToolchainFor } from '../user-code';
import { hardwareGuards, instructionGuards, memoryGuards } from './guards';
import { CHIP_FACTS, SECTIONS } from './preamble';

const CONSTANTS: ConstantStorage = {
  preamble: `#include <avr/pgmspace.h>

/* Like PROGMEM, but linked first, so that memcpy_P reaches it however large the program grows. */
#define IN_FLASH __attribute__((section(".progmem.gcc_example")))`,
  qualifier: 'IN_FLASH',
  copy: 'memcpy_P',
  compare: 'memcmp_P',
};

const BUILD_ADVICE = `Link with carrylab.S. It adapts to the AVR that it is built for, or stops with an #error that says
why it cannot. With -Wl,--gc-sections the functions that you do not call are left out. With -mrelax
the linker shortens some calls, so a function may take slightly fewer cycles than are given here.

carrylab.hex is carrylab.S alone, linked for the chip named above. The licence covers it too, since
Intel HEX has no place for a comment.`;

function bundle(chip: Chip, entries: readonly string[], sources: Sources): Bundle<Program> {
  const joined = SECTIONS + flatten(entries, sources);
  // A .s file is not preprocessed, and our assembler itself defines what CHIP_FACTS would.
  const image = userToolchainFor(chip).assemble('carrylab.s', new Map([['carrylab.s', joined]]));
  return {
    addressOf: (symbol) =>
      `${formatAddress(image.labels.get(symbol) ?? 0)} in carrylab.hex, in bytes.`,
    files: (routines) => [
      {
        name: 'carrylab.S',
        lineComment: ';',
        text: [
          '; Routines from Carrylab. carrylab.h describes them.\n',
          instructionGuards(routines) + hardwareGuards(routines),
          CHIP_FACTS,
          joined + memoryGuards(routines, chip),
        ].join('\n'),
      },
      { name: 'carrylab.hex', text: toIntelHex(image) },
    ],
  };
}

export function exporterFor(chip: Chip): Exporter<Program> {
  return {
    bundle: (entries, sources) => bundle(chip, entries, sources),
    library: async (read, version) => (await import('./arduino')).arduinoLibrary(read, version),
    c: {
      returnAddressBytes: chip.returnAddressBytes,
      constants: CONSTANTS,
      buildAdvice: BUILD_ADVICE,
      buildCommand: (file) =>
        `avr-gcc -mmcu=${chip.id} -Os -Wl,--gc-sections ${file} carrylab.S -o example.elf`,
    },
  };
}
