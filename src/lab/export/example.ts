// A C program that calls the exported routines, and compares their results with BigInt's.
import { symbolOf } from '../../catalog/types';
import type { CBinding } from '../../machine/export';
import { toHex } from '../../math/bytes';
import { cComment } from './comments';
import { byteTypeOf } from './header';
import type { Measured } from './measure';

const BYTES_PER_LINE = 12;

function constant(qualifier: string, name: string, value: Uint8Array): string {
  const bytes = Array.from(value, (byte, index) => {
    return `${index % BYTES_PER_LINE === 0 ? '\n        ' : ' '}0x${toHex(byte, 1)},`;
  });
  return `    static const uint8_t ${qualifier} ${name}[${value.length}] = {${bytes.join('')}\n    };\n`;
}

function check({ routine, known }: Measured, c: CBinding): string {
  const { qualifier, copy, compare } = c.constants;
  const aligned = c.alignment ? `_Alignas(${c.alignment}) ` : '';
  const { formula, status } = routine.operation;
  const { outputs, inputs } = known;
  const [given, results] = [Object.entries(inputs), Object.entries(outputs)];
  const passed = Object.entries({ ...routine.operation.outputs, ...routine.operation.inputs }).map(
    ([name, { isVariable }]) => (isVariable ? `${name}, sizeof ${name}` : name),
  );
  const call = `${symbolOf(routine)}(${passed.join(', ')})`;
  const tests = [
    ...(status ? [call] : []),
    ...results.map(([name]) => `${compare}(${name}, expected_${name}, sizeof ${name}) == 0`),
  ];
  return [
    `/* ${formula} */\nstatic uint8_t try_${symbolOf(routine)}(void)\n{\n`,
    ...given.map(([name, value]) => constant(qualifier, `given_${name}`, value)),
    ...results.map(([name, value]) => constant(qualifier, `expected_${name}`, value)),
    ...[...results, ...given].map(
      ([name, value]) => `    ${aligned}${byteTypeOf(c)} ${name}[${value.length}];\n`,
    ),
    '\n',
    ...given.map(([name]) => `    ${copy}(${name}, given_${name}, sizeof ${name});\n`),
    status ? '' : `    ${call};\n`,
    `    return ${tests.join(' && ')};\n}\n`,
  ].join('');
}

/** A Jacobian point has many forms, so its bytes cannot be compared. */
function hasOneAnswer({ routine }: Measured): boolean {
  return routine.operation.groupLaw === undefined;
}

export function writeExample(routines: readonly Measured[], c: CBinding): string {
  // One variant of each operation shows how all are called.
  const shown = routines.filter(
    (each, index) =>
      hasOneAnswer(each) &&
      routines.findIndex(({ routine }) => routine.operation === each.routine.operation) === index,
  );
  const opening = cComment([
    'Calls the routines on known inputs. main returns how many gave a wrong answer.',
    `    ${c.buildCommand('carrylab-example.c')}`,
    'The keys here are public. Real keys and nonces must come from a true random source.',
  ]);
  return `${opening}
#include "carrylab.h"

${c.constants.preamble}

${shown.map((each) => check(each, c)).join('\n')}
int main(void)
{
    uint8_t wrong = 0;
${shown.map(({ routine }) => `    wrong += !try_${symbolOf(routine)}();\n`).join('')}    return wrong;
}
`;
}
