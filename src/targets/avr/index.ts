import type { Program } from '../../machine/run';
import type { Processor } from '../../machine/target';
import type { Image } from '../../toolchain/image';
import { assembleFor } from './assembler';
import type { Chip } from './chips';
import { AVR_GCC } from './convention';
import { isaOf } from './isa';
import type { Peripherals } from './peripherals';
import { AvrProgram } from './simulator/machine';

export function processorFor(chip: Chip, peripherals?: Peripherals): Processor {
  const isa = isaOf(chip);
  const load = (image: Image): Program => new AvrProgram(chip, isa, image, peripherals);
  return {
    ...chip,
    isa,
    convention: AVR_GCC,
    load,
    build: (main, sources) => load(assembleFor(chip, main, sources)),
    withPeripherals: async () => processorFor(chip, (await import('./peripherals')).PERIPHERALS),
    userToolchain: async () => (await import('./user-code')).userToolchainFor(chip),
    exporter: async () => (await import('./export')).exporterFor(chip),
  };
}
