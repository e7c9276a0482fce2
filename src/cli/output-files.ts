// Writes the command's files. Each ends in a checksum, so that one which a user has edited is known.
import { readFile, stat, writeFile } from 'node:fs/promises';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../formats/input-error';
import { shortHash } from '../math/hash';

export interface OutputFile {
  readonly path: string;
  readonly text: string;
  /** A bare file, such as Intel HEX, has no place for a comment, so the files beside it hold its checksum. */
  readonly syntax: 'assembly' | 'c' | 'json' | 'bare';
}

/** Nothing that we write is as large. */
const MOST_BYTES = 200_000_000;

/**
 * The line of checksums that ends a file. The first is of the file's own text, without this line.
 */
const STAMP =
  /(?:(?:;|\/\/) Checksums as written: ([\da-f ]+)\n|,"checksums":"([\da-f ]+)"(?=}))(?=}?$)/;

const checksum = (text: string): string => shortHash(utf8ToBytes(text));

function stamped({ text, syntax }: OutputFile, beside: readonly string[]): string {
  const sums = [checksum(text), ...beside].join(' ');
  if (syntax === 'bare') return text;
  if (syntax === 'json') return `${text.slice(0, -1)},"checksums":"${sums}"}`;
  return `${text}${syntax === 'c' ? '//' : ';'} Checksums as written: ${sums}\n`;
}

/**
 * The text of the file, or '' if there is no regular file to overwrite. Line endings are
 * normalised, since a change by Git is no edit by the user.
 */
async function textAt(path: string): Promise<string> {
  const facts = await stat(path).catch(() => undefined);
  if (!facts?.isFile()) return '';
  if (facts.size > MOST_BYTES) throw notOurs([path]);
  return (await readFile(path, 'utf8')).replaceAll('\r\n', '\n');
}

function notOurs(paths: readonly string[]): InputError {
  const [is, it] = paths.length > 1 ? ['are', 'them'] : ['is', 'it'];
  return new InputError(
    `${paths.join(' and ')} ${is} not as Carrylab wrote ${it}; --force overwrites ${it}`,
  );
}

async function refuseIfEdited(files: readonly OutputFile[]): Promise<void> {
  const present = await Promise.all(files.map(({ path }) => textAt(path)));
  const written = present.flatMap((text) => STAMP.exec(text)?.slice(1).join('').split(' ') ?? []);
  const edited = files.filter(({ text }, index) => {
    const body = present[index].replace(STAMP, '');
    return body !== '' && body !== text && !written.includes(checksum(body));
  });
  if (edited.length > 0) throw notOurs(edited.map(({ path }) => path));
}

/** Writes all, or none if one would replace a user's own. `option` is the one that named the place. */
export async function writeOutput(
  option: string,
  files: readonly OutputFile[],
  force = false,
): Promise<void> {
  const beside = files.filter(({ syntax }) => syntax === 'bare').map(({ text }) => checksum(text));
  try {
    if (!force) await refuseIfEdited(files);
    for (const file of files) await writeFile(file.path, stamped(file, beside));
  } catch (error) {
    const cause = error instanceof InputError ? '' : 'cannot write there: ';
    throw new InputError(`${option}: ${cause}${(error as Error).message}`);
  }
}
