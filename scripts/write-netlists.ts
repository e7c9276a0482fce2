import { writeFileSync } from 'node:fs';
import { DESIGNS, netlistText } from './synthesis';

const asked = process.argv.slice(2);
for (const [path, design] of DESIGNS) {
  if (asked.length > 0 && !asked.some((start) => design.name.startsWith(start))) continue;
  writeFileSync(`public/rtl/${path}`, await netlistText(design));
}
