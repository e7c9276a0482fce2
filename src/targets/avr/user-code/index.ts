import { readElf } from '../../../toolchain/elf';
import type { Image } from '../../../toolchain/image';
import { readIntelHex } from '../../../toolchain/intel-hex';
import { sourceToolchain, type UserToolchain } from '../../../toolchain/user-toolchain';
import type { Chip } from '../chips';
import { assembleEither } from './atmel';
import { userDialectFor } from './dialect';

/** The first word of a `jmp`, without the bits of its address. */
const JMP = { mask: 0xfe0e, bits: 0x940c };
const VECTOR_BYTES = 4;

function whyNotAtZero({ bytes, wholeProgram }: Image): string | undefined {
  if (wholeProgram) {
    return "it is a whole program, which begins with its reset vector; choose the routine's label as the symbol";
  }
  const isJump = (at: number): boolean =>
    ((bytes[at] | (bytes[at + 1] << 8)) & JMP.mask) === JMP.bits;
  if (![0, 1, 2].every((vector) => isJump(vector * VECTOR_BYTES))) return undefined;
  return "it is a whole program, which begins with its interrupt vectors; give the routine's address, as avr-nm shows it";
}

const toolchains = new Map<Chip, UserToolchain>();

function createToolchain(chip: Chip): UserToolchain {
  const dialect = userDialectFor(chip);
  const gnu = sourceToolchain(dialect);
  return {
    ...gnu,
    assemble: (...request) => assembleEither(gnu, chip, ...request),
    readElf: (name, bytes) => readElf(name, bytes, dialect),
    readIntelHex: (name, text) => readIntelHex(name, text, dialect),
    whyNotAtZero,
  };
}

export function userToolchainFor(chip: Chip): UserToolchain {
  const toolchain = toolchains.get(chip) ?? createToolchain(chip);
  toolchains.set(chip, toolchain);
  return toolchain;
}
