import { listOf } from '../formats/units';
import type { Call, Calling, Convention, Region, Violation } from './call';
import type { Place } from './operations';
import type { ProcessorRun } from './run';

/** What the caller puts in registers: the pointers to the arguments, and any length or presets. */
export function registersOnEntry(
  convention: Convention,
  { calling }: Call,
  regions: readonly Region[],
): Calling['presets'] {
  const values = regions.flatMap(({ address, size, hasLength }) =>
    hasLength ? [address, size] : [address],
  );
  const pointers = values.flatMap((value, position) =>
    convention
      .pointerFrom(calling?.pointers[position] ?? convention.argumentRegister(position))
      .map(
        ({ index, bits }, part) =>
          [index, Math.floor(value / 2 ** (part * bits)) % 2 ** bits] as const,
      ),
  );
  return [...pointers, ...(calling?.presets ?? [])];
}

export function mayClobber({ calling }: Call, place: Place): boolean {
  return calling?.clobbered.includes(place.index) ?? false;
}

/** The violation, if any, of the rule that every convention has: some registers must be kept. */
export function unpreserved(preserved: readonly Place[], finished: ProcessorRun): Violation[] {
  const { onEntry, call } = finished;
  const places = preserved.filter(
    (place) => finished.read(place) !== onEntry.read(place) && !mayClobber(call, place),
  );
  if (places.length === 0) return [];
  const names = places.map(({ name }) => name);
  const [is, it] = places.length > 1 ? ['are', 'them'] : ['is', 'it'];
  return [
    {
      places,
      problems: names.map((name) => `${name} is not preserved`),
      advice: `${listOf(names)} ${is} not preserved: push ${it} at the start, and pop ${it} in reverse order at the end.`,
    },
  ];
}
