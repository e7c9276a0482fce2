import { findRoutine } from '../catalog';
import { symbolOf, type Routine } from '../catalog/types';
import { formatAddress } from '../machine/chip';
import { assemble } from '../toolchain/assemble';
import { toIntelHex } from '../toolchain/hex';
import type { Image } from '../toolchain/image';
import { flatten, loadSources } from '../toolchain/includes';
import type { Library } from './library';

/** File contents by name. */
export type Exported = Readonly<Record<string, string>>;

function declaration(routine: Routine, image: Image): string {
  const { formula, outputs, inputs, aliases = [] } = routine.operation;
  const symbol = symbolOf(routine);
  const parameters = [
    ...Object.entries(outputs).map(([name, { bytes }]) => `uint8_t ${name}[${bytes}]`),
    ...Object.entries(inputs).map(([name, { bytes }]) => `const uint8_t ${name}[${bytes}]`),
  ];
  const lines = [
    `${routine.title}: ${formula}`,
    ...Object.entries({ ...outputs, ...inputs }).map(
      ([name, type]) => `  ${name}: ${type.description}`,
    ),
    aliases.length > 0
      ? `${aliases.map(([output, input]) => `${output} may be ${input}`).join('; ')}.`
      : 'The output must not overlap an input.',
    routine.constantTime ? 'Constant-time.' : 'Not constant-time.',
    `In carrylab.hex at byte address ${formatAddress(image.labels.get(symbol) ?? 0)}.`,
  ];
  return `/* ${lines.join('\n * ')} */\nvoid ${symbol}(${parameters.join(', ')});\n`;
}

function header(routines: readonly Routine[], image: Image): string {
  return `/* Routines from Carrylab for the ATmega128, under the MIT licence. Link with carrylab.S.
 * Every number is an array of bytes, least significant first. */
#ifndef CARRYLAB_H
#define CARRYLAB_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

${routines.map((routine) => declaration(routine, image)).join('\n')}
#ifdef __cplusplus
}
#endif

#endif
`;
}

export async function exportRoutines(library: Library, ids: readonly string[]): Promise<Exported> {
  const routines = [...new Set(ids.map(findRoutine))];
  const entries = routines.map(({ source }) => source);
  const banner = '; Routines from Carrylab, under the MIT licence. carrylab.h describes them.\n';
  const source = banner + flatten(entries, await loadSources(entries, library.read));
  const image = assemble('carrylab.S', new Map([['carrylab.S', source]]));
  return {
    'carrylab.S': source,
    'carrylab.h': header(routines, image),
    'carrylab.hex': toIntelHex(image),
  };
}
