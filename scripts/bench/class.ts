// How the time to mark a class grows with its size.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { Measurement } from './measurement';
import { milliseconds } from './meters';

const STUDENTS = 500;

/** Every student has the same two names, one of which the other includes. */
function archiveOf(students: number): Uint8Array {
  const body = readFileSync('public/asm/int160/mul-plain.S');
  const files = Array.from({ length: students }, (_, student) => [
    [`${student}/main.S`, strToU8('#include "mul.S"\n')] as const,
    [`${student}/mul.S`, body] as const,
  ]);
  return zipSync(Object.fromEntries(files.flat()));
}

async function timeToMark(students: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'carrylab-'));
  const path = join(folder, 'class.zip');
  writeFileSync(path, archiveOf(students));
  const words = ['dist/cli/main.js', 'check', path, '--as', 'int160/mul', '--json', '--no-proof'];
  return milliseconds(() => {
    const { status, stdout } = spawnSync(process.execPath, words, {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status !== 0 || (JSON.parse(stdout) as unknown[]).length !== students) {
      throw new Error(`not all ${students} hand-ins passed`);
    }
  }).finally(() => rmSync(folder, { recursive: true }));
}

export async function measureClass(): Promise<Measurement[]> {
  // The machine's speed drifts over a minute, so the small class is timed on both sides of the large.
  const twice = async (): Promise<number> =>
    (await timeToMark(STUDENTS / 10)) + (await timeToMark(STUDENTS / 10));
  const [before, large, after] = [await twice(), await timeToMark(STUDENTS), await twice()];
  const small = (before + after) / 4;
  return [
    { name: `Testing a zip of ${STUDENTS} hand-ins for int160/mul, s`, value: large / 1000 },
    { name: `Its time, over that of ${STUDENTS / 10}`, value: large / small, atMost: 11 },
  ];
}
