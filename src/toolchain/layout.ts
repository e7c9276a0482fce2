// Where avr-gcc's linker puts each section. The assembler and the object loader both follow it.
import { SRAM_START } from './image';

/** `data` is SRAM whose first values are kept in flash, after the code. */
export type Memory = 'flash' | 'data' | 'bss';

export interface Section {
  readonly name: string;
  readonly size: number;
  readonly alignment: number;
  /** Lets a section with a name of its own follow the rest of the code. */
  readonly executable?: boolean;
}

/** Variables from `.lcomm`, and those from `.comm`. No source can spell these names. */
export const LOCAL_COMMON = ',local';
export const COMMON = ',common';

const OTHER_CODE = /^,code$/;
const DIGITS = [...'0123456789'];

type Group = [names: RegExp, memory: Memory, endsEven?: boolean];

const GROUPS: readonly Group[] = [
  [/^\.vectors$/, 'flash'],
  [/^\.progmem\.gcc/, 'flash', true],
  [/^\.trampolines/, 'flash'],
  [/^\.progmem/, 'flash', true],
  [/^\.jumptables/, 'flash'],
  [/^\.lowtext/, 'flash'],
  [/^\.ctors$/, 'flash'],
  [/^\.dtors$/, 'flash'],
  ...DIGITS.map((digit): Group => [new RegExp(`^\\.init${digit}$`), 'flash']),
  [/^\.text$/, 'flash', true],
  [/^\.text\./, 'flash', true],
  ...DIGITS.map((digit): Group => [new RegExp(`^\\.fini${9 - Number(digit)}$`), 'flash']),
  [OTHER_CODE, 'flash', true],
  [/^\.data$/, 'data'],
  [/^\.data/, 'data'],
  [/^\.rodata$/, 'data'],
  [/^\.rodata/, 'data', true],
  [/^\.bss$/, 'bss'],
  [new RegExp(`^${LOCAL_COMMON}$`), 'bss'],
  [/^\.bss/, 'bss'],
  [new RegExp(`^${COMMON}$`), 'bss'],
  [/^\.noinit/, 'bss'],
];

function groupOf({ name, executable }: Pick<Section, 'name' | 'executable'>): Group | undefined {
  const named = GROUPS.find(([names]) => names.test(name));
  return named ?? (executable ? GROUPS.find(([names]) => names === OTHER_CODE) : undefined);
}

/** Undefined for a section that is in neither flash nor SRAM. */
export function memoryOf(section: Pick<Section, 'name' | 'executable'>): Memory | undefined {
  return groupOf(section)?.[1];
}

export interface Layout {
  /** By the section's index: its address in flash or in SRAM, or 0 if it is in neither. */
  readonly addresses: readonly number[];
  readonly codeBytes: number;
  /** The variables that have first values. */
  readonly dataBytes: number;
  readonly staticBytes: number;
}

export const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

export function layOut(sections: readonly Section[]): Layout {
  const groups = sections.map(groupOf);
  const addresses = sections.map(() => 0);
  function fill(memory: Memory, start: number): number {
    let address = start;
    for (const group of GROUPS.filter((candidate) => candidate[1] === memory)) {
      sections.forEach(({ size, alignment }, index) => {
        if (groups[index] !== group) return;
        addresses[index] = roundUp(address, alignment);
        address = addresses[index] + size;
      });
      if (group[2]) address = roundUp(address, 2);
    }
    return address;
  }
  const codeBytes = fill('flash', 0);
  const dataEnd = fill('data', SRAM_START);
  const staticBytes = fill('bss', dataEnd) - SRAM_START;
  return { addresses, codeBytes, dataBytes: dataEnd - SRAM_START, staticBytes };
}

/** The SRAM as the start-up code leaves it, from a flash that holds the first values. */
export function staticsOf(flash: Uint8Array, layout: Layout): Uint8Array | undefined {
  if (layout.staticBytes === 0) return undefined;
  const statics = new Uint8Array(layout.staticBytes);
  statics.set(flash.subarray(layout.codeBytes, layout.codeBytes + layout.dataBytes));
  return statics;
}
