// Searches for faster schedules of the kernels whose paths match, and keeps each that it finds:
//
//     npm run tune -- PATTERN [TRIES] [ATTEMPT]
import { readFileSync, writeFileSync } from 'node:fs';
import { KERNELS } from './schedule/kernels';
import { follow, type Schedule } from './schedule/schedule';
import { search } from './schedule/search';

const FOUND = new URL('schedule/found.json', import.meta.url);
const [pattern = '', tries = '200', attempt = '0'] = process.argv.slice(2);

const readFound = (): Partial<Record<string, Schedule>> =>
  JSON.parse(readFileSync(FOUND, 'utf8')) as Record<string, Schedule>;

for (const [path, kernel] of Object.entries(KERNELS)) {
  if (!new RegExp(pattern).test(path)) continue;
  const schedule = search(kernel, Number(tries), Number(attempt));
  const found = readFound();
  const [before, after] = [found[path], schedule].map((each) =>
    each ? follow(kernel, each).cycles : Infinity,
  );
  console.log(`${path}: ${after} cycles, where the best so far took ${before}`);
  if (after < before) writeFileSync(FOUND, JSON.stringify({ ...found, [path]: schedule }));
}
