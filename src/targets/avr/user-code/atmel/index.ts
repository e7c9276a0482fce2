// Chooses between GNU's dialect and Atmel's. Whatever assembles as GNU's is GNU's.
import { AssemblyError } from '../../../../toolchain/errors';
import type { Image } from '../../../../toolchain/image';
import { codeLines, withoutStrings } from '../../../../toolchain/user/diagnosis';
import { Files, includesIn } from '../../../../toolchain/user/files';
import type { UserToolchain } from '../../../../toolchain/user-toolchain';
import type { Chip } from '../../chips';
import { assembleAtmel } from './assembler';
import { atmelSignsFor, GNU_SIGN } from './signs';

const NO_HEADERS = { predefined: [], headers: new Map() };

/** From -D's NAME or NAME=VALUE to what would follow #define. */
function definitionsIn(defines: readonly string[] = []): string[] {
  return defines.map((option) =>
    option.includes('=') ? option.trim().replace('=', ' ') : `${option.trim()} 1`,
  );
}

/** The text of the main file, and of all that it includes and that is here. */
function textsFrom(main: string, files: Files): string[] {
  const paths = new Set([main]);
  for (const file of paths) {
    for (const name of includesIn(files.text(file), NO_HEADERS)) {
      try {
        paths.add(files.find(name, { file, line: 1 }));
      } catch (error) {
        if (!(error instanceof AssemblyError)) throw error;
      }
    }
  }
  return [...paths].map((path) => files.text(path));
}

function signsIn(main: string, files: Files): { atmel: boolean; gnu: boolean } {
  const texts = textsFrom(main, files);
  const lines = texts.flatMap((text) => codeLines(text, ';')).map(withoutStrings);
  const signs = atmelSignsFor(texts.join('\n'));
  return {
    atmel: lines.some((line) => signs.some(([sign]) => sign.test(line))),
    gnu: lines.some((line) => GNU_SIGN.test(line)),
  };
}

/** If neither reading works, the error is Atmel's only where all the signs are Atmel's. */
export function assembleEither(
  toolchain: UserToolchain,
  chip: Chip,
  ...request: Parameters<UserToolchain['assemble']>
): Image {
  const [main, sources, options] = request;
  try {
    return toolchain.assemble(...request);
  } catch (gnuError) {
    if (!(gnuError instanceof AssemblyError) || !sources.has(main)) throw gnuError;
    const files = new Files(sources, options?.includeFolders);
    const { atmel, gnu } = signsIn(main, files);
    if (!atmel && (gnu || !/\.asm$/i.test(main))) throw gnuError;
    try {
      return assembleAtmel(main, files, chip, definitionsIn(options?.defines));
    } catch (atmelError) {
      throw atmel && !gnu ? atmelError : gnuError;
    }
  }
}
