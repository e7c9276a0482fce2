// A C program that calls the exported routines, and compares their results with BigInt's.
import { symbolOf, type ValueType } from '../../catalog/types';
import { toHex } from '../../math/bytes';
import type { Measured } from './header';

const BYTES_PER_LINE = 12;

function constant(name: string, type: ValueType, value: unknown): string {
  const bytes = Array.from(type.toBytes(value), (byte, index) => {
    return `${index % BYTES_PER_LINE === 0 ? '\n        ' : ' '}0x${toHex(byte, 1)},`;
  });
  return `    static const uint8_t ${name}[${type.bytes}] = {${bytes.join('')}\n    };\n`;
}

function check({ routine, typical: { inputs: values } }: Measured): string {
  const { formula, outputs, inputs, status } = routine.operation;
  const expected = routine.operation.reference(values);
  const results = Object.entries(outputs);
  const call = `${symbolOf(routine)}(${Object.keys({ ...outputs, ...inputs }).join(', ')})`;
  const tests = [
    ...(status ? [call] : []),
    ...results.map(([name]) => `memcmp(${name}, expected_${name}, sizeof ${name}) == 0`),
  ];
  return [
    `/* ${formula} */\nstatic uint8_t try_${symbolOf(routine)}(void)\n{\n`,
    ...Object.entries(inputs).map(([name, type]) => constant(name, type, values[name])),
    ...results.map(([name, type]) => constant(`expected_${name}`, type, expected[name])),
    ...results.map(([name, type]) => `    uint8_t ${name}[${type.bytes}];\n`),
    status ? '\n' : `\n    ${call};\n`,
    `    return ${tests.join(' && ')};\n}\n`,
  ].join('');
}

/** A Jacobian point has many forms, so its bytes cannot be compared. */
function hasOneAnswer({ routine }: Measured): boolean {
  return routine.operation.groupLaw === undefined;
}

export function writeExample(routines: readonly Measured[]): string {
  // One variant of each operation shows how all are called, and keeps the constants within SRAM.
  const shown = routines.filter(
    (each, index) =>
      hasOneAnswer(each) &&
      routines.findIndex(({ routine }) => routine.operation === each.routine.operation) === index,
  );
  return `/* Calls the routines on known inputs. main returns how many gave a wrong answer.
 *
 *     avr-gcc -mmcu=atmega128 -Os carrylab-example.c carrylab.S -o example.elf
 *
 * The keys here are public. Real keys and nonces must come from a true random source. */
#include <string.h>

#include "carrylab.h"

${shown.map(check).join('\n')}
int main(void)
{
    uint8_t wrong = 0;
${shown.map(({ routine }) => `    wrong += !try_${symbolOf(routine)}();\n`).join('')}    return wrong;
}
`;
}
