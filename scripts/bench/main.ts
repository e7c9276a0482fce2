// Prints the table in docs/performance.md, or the groups of it that are named.
// Exits with 1 if a figure misses its target.
import { cpus } from 'node:os';
import { measureAssembler } from './assembler';
import { measureClass } from './class';
import { measureCompare } from './compare';
import type { Measurement } from './measurement';
import { measureCircuits, measureProcessors, measureSimulator } from './simulator';

const ROUTINE = 'secp160r1/pmul/paper';

const GROUPS: Readonly<Record<string, () => Promise<Measurement[]>>> = {
  simulator: () => measureSimulator(ROUTINE),
  processors: () => measureProcessors(ROUTINE),
  circuits: () => measureCircuits(ROUTINE),
  compare: measureCompare,
  assembler: measureAssembler,
  class: measureClass,
  // Loaded last, because collecting Playwright's large heap would be timed as part of the others.
  page: async () => (await import('./page')).measurePage(ROUTINE),
  edit: async () => (await import('./edit')).measureEdit(),
  prove: async () => (await import('./prove')).measureProver(),
  opening: async () => (await import('./opening')).measureOpening(),
};

const names = Object.keys(GROUPS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`error: there is no group "${unknown}"; choose from ${names.join(', ')}`);
  process.exit(2);
}

const measurements: Measurement[] = [];
for (const name of names) {
  if (asked.length === 0 || asked.includes(name)) measurements.push(...(await GROUPS[name]()));
}
console.log(`On ${cpus().length} cores of ${cpus()[0].model}, with Node ${process.version}\n`);
console.log('| Figure | Measured | Target |\n| --- | --: | --- |');
for (const { name, value, atLeast = -Infinity, atMost = Infinity } of measurements) {
  const target = Number.isFinite(atLeast)
    ? `at least ${atLeast}`
    : Number.isFinite(atMost)
      ? `at most ${atMost}`
      : '';
  const missed = value < atLeast || value > atMost;
  console.log(
    `| ${name} | ${Number(value.toPrecision(value < 100 ? 2 : 3))} | ${target}${missed ? ', MISSED' : ''} |`,
  );
  if (missed) process.exitCode = 1;
}
