// From what a user declares to how a processor makes the call.
import type { Operation } from '../../catalog/types';
import { CALLING_KEYS, flagsOf, type Declaration } from '../../formats/declaration';
import { InputError, quote, reading } from '../../formats/input-error';
import { listOf } from '../../formats/units';
import type { Calling } from '../../machine/call';
import { generalRegisters } from '../../machine/isa';
import type { Place } from '../../machine/operations';
import type { Processor } from '../../machine/target';

export type CallingClaim = Pick<Declaration, (typeof CALLING_KEYS)[number]>;

const plain = (name: string): string => name.toLowerCase().replace(/[$%]/g, '');

/** With commas, semicolons or spaces between them, and any spaces around their own signs. */
const itemsOf = (text = ''): string[] =>
  text
    .replace(/\s*([=:–-]|\.\.)\s*/g, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean);

function settingsIn(text: string | undefined, example: string): [string, string][] {
  return itemsOf(text).map((item) => {
    const [name, value, ...rest] = item.split('=');
    if (name && value && rest.length === 0) return [name, value];
    throw new InputError(`${quote(item)} is not of the form ${example}`);
  });
}

class Registers {
  readonly usable: readonly Place[];

  constructor(private readonly processor: Processor) {
    const { isa } = processor;
    this.usable = generalRegisters(isa).filter((place) => place !== isa.stackPointer);
  }

  /** The index of the register that a pointer begins in, by its name or by those of its registers. */
  findPointer(typed: string): number | undefined {
    const { convention } = this.processor;
    return [...convention.pointers].find(([register, name]) => {
      const parts = convention.pointerFrom(register).map((place) => place.name);
      return [name, parts[0], parts.join(':'), parts.toReversed().join(':')]
        .map(plain)
        .includes(plain(typed));
    })?.[0];
  }

  pointer(typed: string): number {
    const register = this.findPointer(typed);
    if (register !== undefined) return register;
    const names = [...this.processor.convention.pointers.values()].join(', ');
    throw new InputError(
      `${quote(typed)} cannot hold a pointer on the ${this.processor.name}; these can: ${names}`,
    );
  }

  /** One register, or those of a pointer, the lowest first. */
  named(typed: string): readonly Place[] {
    const single = this.usable.find(({ name }) => plain(name) === plain(typed));
    const pointer = this.findPointer(typed);
    if (single) return [single];
    if (pointer !== undefined) return this.processor.convention.pointerFrom(pointer);
    throw new InputError(`the ${this.processor.name} has no general register ${quote(typed)}`);
  }

  range(typed: string): readonly Place[] {
    const ends = typed.split(/[–-]|\.\./);
    if (ends.length !== 2) return this.named(typed);
    const indices = ends.flatMap((end) => this.named(end)).map(({ index }) => index);
    return this.usable.filter(
      ({ index }) => index >= Math.min(...indices) && index <= Math.max(...indices),
    );
  }
}

function readPointers(
  text: string | undefined,
  names: readonly string[],
  { convention }: Processor,
  registers: Registers,
): number[] {
  const chosen = new Map<string, number>();
  for (const [typed, register] of settingsIn(text, 'argument=register')) {
    const name = typed.toLowerCase();
    if (!names.includes(name))
      throw new InputError(`there is no argument ${quote(typed)}; there are ${listOf(names)}`);
    if (chosen.has(name)) throw new InputError(`${name} is given twice`);
    chosen.set(name, registers.pointer(register));
  }
  const pointers = names.map(
    (name, position) => chosen.get(name) ?? convention.argumentRegister(position),
  );
  const twice = pointers.find((register, position) => pointers.indexOf(register) !== position);
  if (twice === undefined) return pointers;
  const sharing = names.filter((_, position) => pointers[position] === twice);
  throw new InputError(
    `${listOf(sharing)} cannot share ${convention.pointers.get(twice)}; give each a register of its own`,
  );
}

function readPresets(
  text: string | undefined,
  taken: Map<Place, string>,
  registers: Registers,
): Calling['presets'] {
  return settingsIn(text, 'register=number').flatMap(([name, typed]) => {
    const places = registers.named(name);
    const bits = places.length * places[0].bits;
    const [, sign, digits] =
      /^(-?)(\d+|0x[\da-f]+|0b[01]+)$/i.exec(typed.replace(/^\$/, '0x')) ?? [];
    const value = Number(digits) * (sign ? -1 : 1);
    if (!(value < 2 ** bits && value >= -(2 ** (bits - 1))))
      throw new InputError(`${quote(typed)} is not a number that fits the ${bits} bits of ${name}`);
    return places.map((place, part) => {
      if (taken.has(place)) throw new InputError(`${place.name} already holds ${taken.get(place)}`);
      taken.set(place, 'another value');
      return [
        place.index,
        Number(BigInt.asUintN(place.bits, BigInt(value) >> BigInt(part * place.bits))),
      ] as const;
    });
  });
}

/** Undefined where it comes to the compiler's own convention. Throws an InputError. */
export function callingOf(
  claim: CallingClaim,
  { outputs, inputs }: Operation,
  processor: Processor,
): Calling | undefined {
  const flags = flagsOf(claim, CALLING_KEYS);
  if (!flags) return undefined;
  const { convention } = processor;
  const registers = new Registers(processor);
  const names = Object.keys({ ...outputs, ...inputs });
  const pointers = reading('pointers', () =>
    readPointers(claim.pointers, names, processor, registers),
  );
  const taken = new Map<Place, string>(
    pointers.flatMap((register, at) =>
      convention
        .pointerFrom(register)
        .map((place) => [place, `the pointer to ${names[at]}`] as const),
    ),
  );
  // A zero register that cannot be written, as opposed to one that code agrees to keep at 0.
  if (convention.zero && convention.isZeroFixed) taken.set(convention.zero, 'zero, for good');
  const presets = reading('set', () => readPresets(claim.set, taken, registers));
  const clobbered = reading('clobbers', () =>
    itemsOf(claim.clobbers).flatMap((item) =>
      plain(item) === 'all' ? registers.usable : registers.range(item),
    ),
  ).filter((place) => convention.preserved.includes(place) || place === convention.zero);
  const { scratch = 0 } = claim;
  const isMoved = pointers.some(
    (register, position) => register !== convention.argumentRegister(position),
  );
  if (!isMoved && presets.length + clobbered.length + scratch === 0) return undefined;
  return { flags, pointers, presets, clobbered: clobbered.map(({ index }) => index), scratch };
}
