// Assembles a user's source as avr-gcc would take a .S file. None of this is in the first load.
import { AssemblyError } from './errors';
import type { ReadStatements, Sources } from './expander';
import type { Image } from './image';
import { preprocess } from './preprocessor/preprocess';
import { splitStatements, type Statement } from './statements';
import { explain } from './user/diagnosis';
import { Files } from './user/files';
import { assembleSections } from './user/section-assembler';

export { includeCandidates, includesIn } from './user/files';

/** To GNU as, a line that starts with # is a comment. A type in .stabs may be of any length. */
const matters = ({ text }: Statement): boolean => !/^(#|\.stabs\s)/.test(text);

function statementReader(entry: string, files: Files): ReadStatements {
  const main = preprocess(entry, files).filter(matters);
  const included = new Map<string, Statement[]>();
  return (name, from) => {
    if (!from) return main;
    // As under avr-gcc, the preprocessor has finished before `.include` reads anything.
    const path = files.find(name, from);
    const statements =
      included.get(path) ?? splitStatements(path, files.text(path)).filter(matters);
    included.set(path, statements);
    return statements;
  };
}

/** Throws only an AssemblyError, whose site is a line of one of the sources. */
export function assembleUserSource(entry: string, sources: Sources): Image {
  if (!sources.has(entry)) {
    throw new AssemblyError({ file: entry, line: 1 }, `there is no file "${entry}"`, entry);
  }
  const files = new Files(sources);
  try {
    return assembleSections(entry, statementReader(entry, files));
  } catch (error) {
    throw error instanceof AssemblyError ? explain(error, files.text(error.site.file)) : error;
  }
}
