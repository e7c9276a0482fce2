// Where avr-gcc's linker puts each section, and the names that its libraries bring.
import type { Runtime } from '../../../toolchain/functions';
import {
  COMMON,
  LOCAL_COMMON,
  OTHER_CODE,
  type Group,
  type LinkerScript,
} from '../../../toolchain/layout';
import { DATA_ORIGIN } from '../assembler/functions';
import type { Chip } from '../chips';
import { HELPERS } from './helpers';

/** The fuses, the lock bits and the signature follow it. */
const EEPROM_ORIGIN = 0x810000;
export const OTHER_MEMORIES = { start: EEPROM_ORIGIN, end: 0x860000 };

const DIGITS = [...'0123456789'];

const GROUPS: readonly Group[] = [
  [/^\.vectors$/, 'flash'],
  [/^\.progmem\.gcc/, 'flash', 2],
  [/^\.trampolines/, 'flash'],
  [/^\.progmem/, 'flash', 2],
  [/^\.jumptables/, 'flash'],
  [/^\.lowtext/, 'flash'],
  [/^\.ctors$/, 'flash'],
  [/^\.dtors$/, 'flash'],
  ...DIGITS.map((digit): Group => [new RegExp(`^\\.init${digit}$`), 'flash']),
  [/^\.text$/, 'flash', 2],
  [/^\.text\./, 'flash', 2],
  ...DIGITS.map((digit): Group => [new RegExp(`^\\.fini${9 - Number(digit)}$`), 'flash']),
  [OTHER_CODE, 'flash', 2],
  [/^\.data$/, 'data'],
  [/^\.data/, 'data'],
  [/^\.rodata$/, 'data'],
  [/^\.rodata/, 'data', 2],
  [/^\.bss$/, 'bss'],
  [new RegExp(`^${LOCAL_COMMON}$`), 'bss'],
  [/^\.bss/, 'bss'],
  [new RegExp(`^${COMMON}$`), 'bss'],
  [/^\.noinit/, 'bss'],
];

export function linkerScriptFor({ sramStart, sramBytes }: Chip): LinkerScript {
  return {
    groups: GROUPS,
    sramStart,
    sramBytes,
    dataOrigin: DATA_ORIGIN,
    otherSections: [
      { names: /^\.eeprom$/, origin: EEPROM_ORIGIN },
      { names: /^\.(eeprom|fuse|lock|signature)/ },
    ],
    tables: '.progmem',
  };
}

export const RUNTIME: Runtime = {
  startUp: /^(_?exit|_etext|_edata|_end|__(vector|init$|bad_|do_|stop_|[cd]tors_|data_).*)$/,
  libgcc:
    /^__(\w+(qi|hi|si|di|sf)\d?(_\w+)?|tablejump\w*|prologue_\w+|epilogue_\w+|trampolines_\w+)$/,
  libc: /^((mem|str)(n?cpy|move|set|n?cmp|n?len|chr|n?cat)(_P)?|[mc]alloc|free|abort|rand)$/,
  helpers: HELPERS,
};
