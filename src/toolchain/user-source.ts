// Assembles a user's source as GCC would take it. None of this is in the first load.
import { AssemblyError } from './errors';
import type { ReadStatements, Sources } from './expander';
import type { Image, Site } from './image';
import { unitOf, type OpenSource } from './link/source-unit';
import type { Unit } from './link/unit';
import { preprocess, type Headers } from './preprocessor/preprocess';
import { splitStatements, type Statement } from './statements';
import { explain } from './user/diagnosis';
import { Files } from './user/files';
import { firstPreprocessorLine, isPlainAssembly, readingsOf, type Reading } from './user/reading';
import { assembleSections } from './user/section-assembler';
import { checkIncludeCase, explainCase } from './user/wrong-case';
import type { UserDialect } from './user-dialect';
import { Warnings, type Reason } from './warnings';

/** To GNU as, a statement that starts with # is a comment. A type in .stabs may be of any length. */
const matters = ({ text }: Statement): boolean => !/^(#|\.stabs\s)/.test(text);

export interface SourceOptions {
  /** As -D takes them. */
  readonly defines?: readonly string[];
  /** As -I takes them, among the names of the sources. */
  readonly includeFolders?: readonly string[];
}

function openAs(
  reading: Reading,
  entry: string,
  files: Files,
  dialect: UserDialect,
  defines?: readonly string[],
): OpenSource {
  const warnings = new Warnings(dialect.compiler);
  const headers: Headers = {
    text: (path) => files.text(path),
    find(name: string, from: Site, angled?: boolean): string {
      const path = files.find(name, from, angled);
      checkIncludeCase(name, path, (reason) => warnings.add(from, reason));
      return path;
    },
  };
  const plainFiles = new Map<string, Statement[]>();
  function readPlain(file: string): Statement[] {
    const warnAt = (line: number, reason: Reason): void => warnings.add({ file, line }, reason);
    const statements =
      plainFiles.get(file) ??
      splitStatements(file, files.text(file), dialect, warnAt).filter(matters);
    plainFiles.set(file, statements);
    return statements;
  }

  if (reading === 'preprocessed' && isPlainAssembly(entry)) {
    warnings.add(
      { file: entry, line: firstPreprocessorLine(files.text(entry)) },
      `this needs the preprocessor, which ${dialect.compiler} does not run on a .s file; rename the file to .S`,
    );
  }
  const preprocessed =
    reading === 'plain' ? undefined : preprocess(entry, headers, dialect, warnings, defines);
  const main = preprocessed?.statements.filter(matters) ?? readPlain(entry);
  // As under GCC, the preprocessor has finished before `.include` reads anything.
  const statementsOf: ReadStatements = (name, from) =>
    from ? readPlain(headers.find(name, from)) : main;
  function explaining<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof AssemblyError)) throw error;
      throw explainCase(error, files.text(error.site.file), preprocessed?.macroNames ?? []);
    }
  }
  return { entry, statementsOf, warnings, explaining };
}

function diagnosed(error: unknown, files: Files, dialect: UserDialect): unknown {
  if (!(error instanceof AssemblyError)) return error;
  return explain(error, files.text(error.site.file), dialect);
}

/** What `use` makes of the first reading of the source that it takes. */
function withSource<Result>(
  entry: string,
  sources: Sources,
  dialect: UserDialect,
  { defines, includeFolders }: SourceOptions,
  use: (source: OpenSource, files: Files) => Result,
): Result {
  if (!sources.has(entry)) {
    throw new AssemblyError({ file: entry, line: 1 }, `there is no file "${entry}"`, entry);
  }
  const files = new Files(sources, includeFolders);
  const errors: AssemblyError[] = [];
  for (const reading of readingsOf(entry, files.text(entry))) {
    try {
      return use(openAs(reading, entry, files, dialect, defines), files);
    } catch (error) {
      if (!(error instanceof AssemblyError)) throw error;
      errors.push(error);
    }
  }
  throw diagnosed(errors[0], files, dialect);
}

/** Throws an AssemblyError, whose site is a line of one of the sources, or an InputError. */
export function assembleUserSource(
  entry: string,
  sources: Sources,
  dialect: UserDialect,
  options: SourceOptions = {},
): Image {
  return withSource(entry, sources, dialect, options, ({ statementsOf, warnings, explaining }) =>
    explaining(() => assembleSections(entry, statementsOf, dialect, warnings)),
  );
}

/** The same for a source that is linked with others. */
export function sourceUnit(
  entry: string,
  sources: Sources,
  dialect: UserDialect,
  options: SourceOptions = {},
): Unit {
  return withSource(entry, sources, dialect, options, (source, files) => {
    let isOpen = false;
    function explaining<Result>(action: () => Result): Result {
      try {
        return source.explaining(action);
      } catch (error) {
        // Until the unit is open, withSource does this.
        throw isOpen ? diagnosed(error, files, dialect) : error;
      }
    }
    const unit = unitOf({ ...source, explaining }, dialect);
    isOpen = true;
    return unit;
  });
}
