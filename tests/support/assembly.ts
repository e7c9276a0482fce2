import type { Buffer, Call } from '../../src/machine/call';
import type { Program, Run } from '../../src/machine/run';
import { assembleFor } from '../../src/targets/avr/assembler';
import { ATMEGA128, type Chip } from '../../src/targets/avr/chips';
import { isaOf } from '../../src/targets/avr/isa';
import { PERIPHERALS } from '../../src/targets/avr/peripherals';
import { AvrProgram, type Machine } from '../../src/targets/avr/simulator/machine';
import type { Sources } from '../../src/toolchain/expander';
import { describeSite, type Image } from '../../src/toolchain/image';

export function assemble(main: string, sources: Sources): Image {
  return assembleFor(ATMEGA128, main, sources);
}

/** Assembles a text as main.S, beside any files that it includes. */
export function assembleText(source: string, others: Record<string, string> = {}): Image {
  return assemble('main.S', new Map(Object.entries({ 'main.S': source, ...others })));
}

export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Where the code has a multiply instruction, whether or not it is ever reached. */
export function multiplicationsIn(program: Program): string[] {
  return [...program.image.sites]
    .filter(([address]) => program.liftedAt(address).some(({ kind }) => kind === 'multiply'))
    .map(([, site]) => describeSite(site));
}

/** `r[4]` in r25:r24 and `a[4]` in r23:r22. */
const ARGUMENTS: Buffer[] = [
  { name: 'r', size: 4, writable: true },
  { name: 'a', size: 4, writable: false, contents: Uint8Array.of(1, 2, 3, 4) },
];

export function programOf(image: Image, chip: Chip = ATMEGA128): AvrProgram {
  return new AvrProgram(chip, isaOf(chip), image, PERIPHERALS);
}

/** A machine about to call the image's first instruction, by default with the arguments above. */
export function machineOf(image: Image, call: Partial<Call> = {}, chip?: Chip): Machine {
  return programOf(image, chip).start({ entry: 0, buffers: ARGUMENTS, budget: 100_000, ...call });
}

export function machineFor(source: string, call?: Partial<Call>): Machine {
  return machineOf(assembleText(source), call);
}

export function runText(source: string, call?: Partial<Call>): Machine {
  const machine = machineFor(source, call);
  machine.runTo(Infinity);
  return machine;
}

export function problemsOf(finished: Run): string[] {
  return finished.violations().flatMap(({ problems }) => problems);
}
