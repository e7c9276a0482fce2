import { readFile } from 'node:fs/promises';
import { Library } from '../../src/lab/library';

/** It keeps each build by id, from one test file to the next, so give it only the catalog's routines. */
export const library = new Library((path) =>
  readFile(new URL(`../../public/asm/${path}`, import.meta.url), 'utf8'),
);
