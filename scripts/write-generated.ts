import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generated';

for (const [path, text] of await generatedFiles()) writeFileSync(`public/asm/${path}`, text);
