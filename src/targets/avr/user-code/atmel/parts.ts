// The names of a part's file, such as m128def.inc, derived from those that we have for <avr/io.h>.
import { baseName } from '../../../../formats/path';
import { SourceProblem } from '../../../../toolchain/errors';
import { CHIPS, type Chip } from '../../chips';
import { builtInsFor } from '../headers/built-in';

const PART_FILE = /^(m|tn|usb|can|pwm|atxmega|attiny|avr|)(\d\w*)def\.inc$/i;
const FAMILIES = new Map([
  ['m', 'ATmega'],
  ['tn', 'ATtiny'],
  ['', 'AT90S'],
]);

export const partFileOf = ({ name }: Chip): string => `${name.replace('ATmega', 'm')}def.inc`;

/** The device that a file is named after, if it is a part's file. */
export function deviceOfFile(path: string): string | undefined {
  const match = PART_FILE.exec(baseName(path));
  if (!match) return undefined;
  return (FAMILIES.get(match[1].toLowerCase()) ?? match[1]) + match[2].toUpperCase();
}

export function checkDevice(device: string, chosen: Chip): void {
  const key = device.toLowerCase();
  const meant = CHIPS.find(({ id, otherNames }) => id === key || otherNames?.includes(key));
  if (meant?.id === chosen.id) return;
  throw new SourceProblem(
    meant
      ? `this source is for the ${meant.name}, but the chip is the ${chosen.name}; choose the ${meant.name}`
      : `this source is for the ${device}, which is not simulated; for the ${chosen.name}, include "${partFileOf(chosen)}" instead`,
  );
}

/** From avr-libc's name for an interrupt to Atmel's. */
const VECTOR_NAMES: readonly [RegExp, string][] = [
  [/^PCINT/, 'PCI'],
  [/^TIMER(\d)_COMP/, 'OC$1'],
  [/^TIMER(\d)_OVF/, 'OVF$1'],
  [/^TIMER(\d)_CAPT/, 'ICP$1'],
  [/^USART(\d?)_([RT]X)/, 'U$2C$1'],
  [/^USART(\d?)_UDRE/, 'UDRE$1'],
  [/^SPI_STC/, 'SPI'],
  [/^ADC/, 'ADCC'],
  [/^EE_READY/, 'ERDY'],
  [/^ANALOG_COMP/, 'ACI'],
  [/^SPM_READY/, 'SPMR'],
];
const VECTOR_WORDS = 2;

/** A port within reach of `in` and `out` goes by its own number, not its place in the data space. */
function fromHeader(chip: Chip): Map<string, number> {
  const names = new Map<string, number>();
  const macros = builtInsFor(chip).headers.get('avr/io.h')?.parts.flat() ?? [];
  const definitions = macros.map((macro) => macro.split(' ')).filter(({ length }) => length === 2);
  for (const [name, body] of definitions) {
    const vector = /^_VECTOR\((\d+)\)$/.exec(body)?.[1];
    const number = /^(?:_SFR_(?:IO|MEM)8)?\(?(0x[\da-f]+|\d+)\)?$/i.exec(body)?.[1];
    if (vector && name.endsWith('_vect')) {
      const short = VECTOR_NAMES.reduce((text, [from, to]) => text.replace(from, to), name);
      names.set(short.replace('_vect', 'addr'), VECTOR_WORDS * Number(vector));
    } else if (number && !/^_|_vect_num$/.test(name)) {
      names.set(name, Number(number));
    }
  }
  for (const [alias, name] of definitions) {
    const value = names.get(name);
    if (value !== undefined) names.set(alias, value);
  }
  // avr-libc counts these from bit 0 on the ATmega328P, but the mask lies in bits 1 to 7.
  for (let bit = 0; names.has(`TWAM${bit}`); bit++) names.set(`TWAM${bit}`, bit + 1);
  return names;
}

/** Atmel counts flash in words. */
function memories(chip: Chip, header: ReadonlyMap<string, number>): Record<string, number> {
  const flashWords = chip.flashBytes / 2;
  const pageWords = (header.get('SPM_PAGESIZE') ?? 0) / 2;
  const eepromEnd = header.get('E2END') ?? 0;
  const vectors = [...header].filter(([name]) => name.endsWith('addr')).map(([, at]) => at);
  // The smallest boot section has four pages, and each of the others is twice the one before.
  const [first, second, third, fourth] = [4, 8, 16, 32].map((n) => flashWords - n * pageWords);
  return {
    FLASHEND: flashWords - 1,
    PAGESIZE: pageWords,
    IOEND: chip.sramStart - 1,
    SRAM_START: chip.sramStart,
    SRAM_SIZE: chip.sramBytes,
    XRAMEND: header.get('XRAMEND') === header.get('RAMEND') ? 0 : 0xffff,
    EEPROMEND: eepromEnd,
    EEADRBITS: Math.log2(eepromEnd + 1),
    INT_VECTORS_SIZE: Math.max(...vectors) + VECTOR_WORDS,
    FIRSTBOOTSTART: first,
    SECONDBOOTSTART: second,
    THIRDBOOTSTART: third,
    FOURTHBOOTSTART: fourth,
    SMALLBOOTSTART: first,
    LARGEBOOTSTART: fourth,
  };
}

const known = new Map<Chip, ReadonlyMap<string, bigint>>();

/** By names in lower case. */
export function partSymbolsFor(chip: Chip): ReadonlyMap<string, bigint> {
  let symbols = known.get(chip);
  if (!symbols) {
    const header = fromHeader(chip);
    const all = [...header, ...Object.entries(memories(chip, header))];
    symbols = new Map(all.map(([name, value]) => [name.toLowerCase(), BigInt(value)]));
    known.set(chip, symbols);
  }
  return symbols;
}
