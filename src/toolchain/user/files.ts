// Finds the file that an include names, among sources that may have lost their folders.
import { baseName } from '../../formats/path';
import { AssemblyError } from '../errors';
import type { Sources } from '../expander';
import type { Site } from '../image';
import type { BuiltIns } from '../preprocessor/built-ins';
import { repairPastedText } from './pasted-text';

const INCLUDE = /^[ \t]*(?:\.include|#[ \t]*include)[ \t]*(?:"([^"\n]+)"|<([^<>\n]+)>)/gim;

/** The names of the files that a source includes, without the built-in headers. */
export function includesIn(source: string, { headers }: BuiltIns): string[] {
  const names = [...repairPastedText(source).matchAll(INCLUDE)].map(
    (match) => match[1] ?? match[2],
  );
  return [...new Set(names)].filter((name) => !headers.has(name));
}

export function normalisePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return (/^[\\/]/.test(path) ? '/' : '') + parts.join('/');
}

/**
 * The keys of the sources that are tried, in order: beside the file `from`, in the include folders,
 * then from the root. For a name in < >, the folders come first.
 */
export function includeCandidates(
  from: string,
  name: string,
  folders: readonly string[] = [],
  angled = false,
): string[] {
  if (/^[\\/]/.test(name)) return [normalisePath(name)];
  const inFolders = folders.map((folder) => `${folder}/${name}`);
  const paths = [...(angled ? inFolders : []), `${from}/../${name}`, ...inFolders, name];
  return [...new Set(paths.map(normalisePath))];
}

export class Files {
  private readonly texts = new Map<string, string>();
  private readonly found = new Map<string, string>();

  constructor(
    private readonly sources: Sources,
    private readonly folders: readonly string[] = [],
  ) {}

  /** With plain line breaks, and plain characters for typographic ones. Empty if it is absent. */
  text(path: string): string {
    const text = this.texts.get(path) ?? repairPastedText(this.sources.get(path) ?? '');
    this.texts.set(path, text);
    return text;
  }

  /** The key of the file that the line `from` includes. */
  find(name: string, from: Site, angled = false): string {
    const request = `${from.file}\n${name}\n${angled}`;
    const path = this.found.get(request) ?? this.search(name, from, angled);
    this.found.set(request, path);
    return path;
  }

  private search(name: string, from: Site, angled: boolean): string {
    const exact = includeCandidates(from.file, name, this.folders, angled).find((path) =>
      this.sources.has(path),
    );
    if (exact !== undefined) return exact;
    // A file that wraps another of the same name does not mean itself.
    const alike = [...this.sources.keys()].filter(
      (path) => path !== from.file && baseName(path).toLowerCase() === baseName(name).toLowerCase(),
    );
    if (alike.length === 1) return alike[0];
    const choice = alike.length > 1 ? `; it could be ${alike.join(' or ')}` : '';
    throw new AssemblyError(from, `there is no file "${name}"${choice}`, name);
  }
}
