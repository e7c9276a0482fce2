import { ENOUGH_SECURITY_BITS } from '../../catalog/security';
import { conversionNote, hardwareWarning, symbolOf } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import type { Bundle, CBinding } from '../../machine/export';
import { flashBytesOf } from '../../toolchain/image';
import { secretsOf } from '../survey';
import { cComment } from './comments';
import type { Measured } from './measure';

function describeTiming({ routine, samples, known }: Measured): string {
  const cycles = samples.filter(({ directed }) => !directed).map((each) => each.cycles);
  const secrets = secretsOf(routine.operation).join(' and ');
  const { inputs } = routine.operation;
  const lengths = Object.keys(inputs)
    .filter((name) => inputs[name].isVariable)
    .map((name) => `, with ${known.inputs[name].length} bytes of ${name}`);
  if (routine.constantTime)
    return `constant, ${formatCount(cycles[0])} cycles, for every valid ${secrets}${lengths.join('')}.`;
  const mean = Math.round(cycles.reduce((sum, each) => sum + each) / cycles.length);
  return `NOT constant: it depends on ${secrets}. ${formatCount(mean)} cycles, as a mean of ${cycles.length} random runs.`;
}

/** The type of an argument's bytes. */
export function byteTypeOf({ argumentQualifier }: CBinding): string {
  return argumentQualifier ? `${argumentQualifier} uint8_t` : 'uint8_t';
}

function declaration(measured: Measured, bundle: Bundle, c: CBinding): string {
  const { routine, samples, built, stackBytes } = measured;
  const { formula, outputs, inputs, aliases = [], status, hostConverts } = routine.operation;
  const symbol = symbolOf(routine);
  const byte = byteTypeOf(c);
  const attribute = c.functionAttribute ? ` ${c.functionAttribute}` : '';
  const parameters = [
    ...Object.entries(outputs).map(([name, { bytes }]) => `${byte} ${name}[${bytes}]`),
    ...Object.entries(inputs).map(([name, { bytes, isVariable }]) =>
      isVariable ? `const ${byte} ${name}[], uint16_t length` : `const ${byte} ${name}[${bytes}]`,
    ),
  ];
  const overlaps = aliases.map(([output, input]) => `${output} may be ${input}`).join('; ');
  const facts = {
    ...Object.fromEntries(
      Object.entries({ ...outputs, ...inputs }).map(([name, type]) => [name, type.description]),
    ),
    WARNING: routine.hardware && hardwareWarning(routine.hardware.name),
    Returns: status?.description,
    Overlap:
      Object.keys(outputs).length > 0 && (overlaps || 'the output must not overlap an input'),
    Timing: describeTiming(measured),
    Note: hostConverts && `${conversionNote(hostConverts)} Here, your program must do it.`,
    Flash: `${formatCount(flashBytesOf(built.image))} bytes, with all that it calls.`,
    Stack: `${c.returnAddressBytes + stackBytes} bytes, the most in ${samples.length} random and directed runs.`,
    Address: bundle.addressOf?.(symbol),
  };
  const lines = Object.entries(facts).flatMap(([label, fact]) =>
    fact ? ` *   ${`${label}:`.padEnd(9)}${fact}\n` : [],
  );
  return `/* ${routine.title}: ${formula}\n${lines.join('')} */\n${status ? 'uint8_t' : 'void'} ${symbol}(${parameters.join(', ')})${attribute};\n`;
}

function alignmentAdvice(bytes: number): string {
  return `Alignment: every array must begin at a multiple of ${bytes}. Declare it with _Alignas(${bytes}).`;
}

function securityWarning(routines: readonly Measured[]): string[] {
  const least = Math.min(...routines.map(({ routine }) => routine.securityBits ?? Infinity));
  if (least >= ENOUGH_SECURITY_BITS) return [];
  return [
    `A curve here gives about ${least} bits of security, which is too little for a new design.`,
  ];
}

export function writeHeader(
  routines: readonly Measured[],
  bundle: Bundle,
  chipName: string,
  c: CBinding,
): string {
  const opening = cComment([
    `Routines from Carrylab. The cycles, flash and stack below were measured on a simulated ${chipName}.`,
    c.buildAdvice,
    ...(c.alignment ? [alignmentAdvice(c.alignment)] : []),
    `Byte order: every number is an array in RAM with its LEAST significant byte first. That is the
reverse of SEC 1, DER and OpenSSL. Reverse each coordinate, and each of r and s, by itself.
Keys and signatures of RFC 7748 and RFC 8032 need none of that: they are the bytes that travel.`,
    `Cycles run from a function's first instruction through its return. Functions share code, so several
take less flash than their sum. Stack includes the return address; your variables must leave room
for it, and for interrupts on top of it. No function keeps any state.`,
    ...securityWarning(routines),
    'Constant time is no defence against power analysis.',
  ]);
  return `${opening}
#ifndef CARRYLAB_H
#define CARRYLAB_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

${routines.map((measured) => declaration(measured, bundle, c)).join('\n')}
#ifdef __cplusplus
}
#endif

#endif
`;
}
