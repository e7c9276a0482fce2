import { readFile } from 'node:fs/promises';
import { Library } from '../../src/lab/library';

export const library = new Library((path) =>
  readFile(new URL(`../../public/asm/${path}`, import.meta.url), 'utf8'),
);
