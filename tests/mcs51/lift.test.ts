// Every opcode, once from its lifted operations and once on the simulator, from the same state.
import { expect, it } from 'vitest';
import { Fault } from '../../src/machine/fault';
import { Interpreter } from '../../src/machine/interpreter';
import type { State } from '../../src/machine/simulator/state';
import { Random } from '../../src/math/random';
import { processor } from '../../src/targets/mcs51';
import { FORMS } from '../../src/targets/mcs51/instructions/forms';
import { ISA } from '../../src/targets/mcs51/isa';
import { SFR } from '../../src/targets/mcs51/memory-map';
import * as places from '../../src/targets/mcs51/places';
import { IRAM_SLOT, PSW_SLOT } from '../../src/targets/mcs51/simulator/slots';

const STATES = 150;
const AT = 0x100;
const EDGES = [0x00, 0x01, 0x09, 0x0a, 0x0f, 0x10, 0x7f, 0x80, 0x99, 0x9a, 0xfe, 0xff];
const SFRS = Object.values(SFR);

const random = new Random('lift');
const noise = random.bytes(65_521);
let drawn = 0;
const byte = () => noise[drawn++ % noise.length];
const among = (items: readonly number[]) => items[byte() % items.length];
const datum = () => (byte() & 1 ? among(EDGES) : byte());
/** A byte after the opcode. It is likely to be an address, of a byte or a bit, that may be used. */
const operandByte = () =>
  among([
    datum(),
    byte() & 7,
    0x30 + (byte() & 0x3f),
    among(SFRS),
    among(SFRS) | (byte() & 7),
    0x78 | (byte() & 7),
    0x0c,
  ]);

const flash = random.bytes(0x800);
const interpreter = new Interpreter(ISA);

/** Undefined where the simulator faults, as it does on many random addresses. */
function disagreements(opcode: number): string[] | undefined {
  flash.set([opcode, operandByte(), operandByte()], AT);
  if (ISA.decode(flash, AT)!.operands.some(({ kind }) => kind === 'addr16')) flash[AT + 1] &= 7;
  const program = processor.load({ bytes: flash, labels: new Map(), sites: new Map() });
  const run = program.start({ entry: AT, buffers: [], salt: 1 });
  const native = run as unknown as State;
  for (let address = 8; address < 128; address++) native.words[IRAM_SLOT + address] = datum();
  for (const place of ISA.places) run.set(place, datum() & (2 ** place.bits - 1));
  for (const pointer of places.REGISTERS.slice(0, 2))
    if (byte() & 3) run.set(pointer, 0x30 + (byte() & 0x3f));
  for (const page of [places.DPH, places.PAGE]) if (byte() & 3) run.set(page, 0);
  run.set(places.STACK_POINTER, 0x10);
  native.words[IRAM_SLOT + 0x10] &= among([0x07, 0x07, 0xff]);

  const lifted = native.snapshot();
  try {
    run.step();
    // An instruction that has run before may take the simulator's quick way.
    if (byte() & 1) {
      run.restore(lifted);
      run.step();
    }
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
  interpreter.run(lifted, program.liftedAt(AT));
  const { size, cycles } = program.instructionAt(AT)!;
  for (const place of interpreter.written)
    if (place.kind !== 'temporary') lifted.set(place, interpreter.read(place));
  for (const { operation, memory, address, value } of interpreter.accesses) {
    if (operation.kind !== 'store') continue;
    if (memory === places.XRAM) lifted.data[address] = value;
    else lifted.words[IRAM_SLOT + address] = value;
  }
  const slot = lifted.words.findIndex((word, at) => at !== PSW_SLOT && word !== native.words[at]);
  const agrees =
    slot < 0 &&
    Buffer.compare(lifted.data, native.data) === 0 &&
    run.pc === (interpreter.jump ?? AT + size) &&
    run.cycles === cycles;
  return agrees ? [] : [`${program.textAt(AT)}: slot ${slot}, goes to ${run.pc}`];
}

const opcodes = Array.from({ length: 256 }, (_, opcode) => ({
  opcode,
  mnemonic: ISA.decode(Uint8Array.of(opcode, 0, 0), 0)?.mnemonic,
}));

it("has the manual's 111 instructions, which leave one opcode unused", () => {
  expect(FORMS).toHaveLength(111);
  expect(opcodes.filter(({ mnemonic }) => !mnemonic)).toEqual([{ opcode: 0xa5 }]);
});

it.each([...new Set(FORMS.map(({ mnemonic }) => mnemonic))])('%s means what it does', (name) => {
  const all = opcodes.filter(({ mnemonic }) => mnemonic === name);
  const states = Math.max(STATES, 1000 / all.length);
  for (const { opcode } of all) {
    const tried = Array.from({ length: states }, () => disagreements(opcode));
    const compared = tried.filter((found) => found !== undefined);
    expect(compared.length, `opcode ${opcode}`).toBeGreaterThan(states / 5);
    expect(compared.flat().slice(0, 5)).toEqual([]);
  }
});
