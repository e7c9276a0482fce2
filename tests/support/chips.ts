import { ATMEGA328P, type Chip } from '../../src/targets/avr/chips';
import { findRoutine } from '../../src/catalog';
import { onTarget, type Routine } from '../../src/catalog/types';
import type { Build } from '../../src/lab/library';
import { library } from './library';

/** They have a table of 30 KB or more. */
const TOO_LARGE_FOR_AN_UNO =
  /^(secp160r1|secp256r1|x25519|ed25519)\/(gmul|keygen|sign|verify)\/fast$/;

/** Stated, not measured, so that a routine which stops fitting fails a test. */
export function fits({ id }: Routine, chip: Chip): boolean {
  return chip !== ATMEGA328P || !TOO_LARGE_FOR_AN_UNO.test(id);
}

export function buildOn(chip: Chip, { id }: Routine): Promise<Build> {
  return library.build(findRoutine(onTarget(id, chip.id)));
}
