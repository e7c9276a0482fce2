// Prints the table in docs/performance.md. Exits with 1 if a figure misses its target.
import { cpus } from 'node:os';
import { measureSimulator } from './simulator';

export interface Measurement {
  readonly name: string;
  readonly value: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

const ROUTINE = 'secp160r1/pmul/paper';

const measurements = await measureSimulator(ROUTINE);
// Loaded only now, because collecting Playwright's large heap would be timed as part of a seek.
const { measurePage } = await import('./page');
measurements.push(...(await measurePage(ROUTINE)));
console.log(
  `${ROUTINE}, on ${cpus().length} cores of ${cpus()[0].model}, with Node ${process.version}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --: | --- |');
for (const { name, value, atLeast = -Infinity, atMost = Infinity } of measurements) {
  const target = Number.isFinite(atLeast)
    ? `at least ${atLeast}`
    : Number.isFinite(atMost)
      ? `at most ${atMost}`
      : '';
  const missed = value < atLeast || value > atMost;
  console.log(
    `| ${name} | ${value.toPrecision(value < 100 ? 2 : 3)} | ${target}${missed ? ', MISSED' : ''} |`,
  );
  if (missed) process.exitCode = 1;
}
