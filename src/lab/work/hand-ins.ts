// From files as people have them to the works that they hold. One bad file spoils only its own work.
import { base64 } from '@scure/base';
import { InputError } from '../../formats/input-error';
import { formatCount } from '../../formats/units';
import { checkSize, WORK_LIMITS, type Work, type WorkFile } from '../../formats/work';
import { isElf } from '../../toolchain/elf';
import { filesInArchive, isArchive } from './archive';
import { toolchainFor, type Claim } from './chip';
import { foldersAround, homeOf } from './folders';
import {
  ARCHIVE_FILE,
  ARCHIVE_LIMITS,
  BINARY_FILE,
  bytesOf,
  INCLUDED_FILE,
  isHidden,
  isNote,
  SOURCE_FILE,
  textOf,
  Unreachable,
  type GivenFile,
} from './given-file';
import { IncludeFinder } from './includes';
import { worksInLinks } from './links';
import { sortIntoProjects, type Project } from './projects';

/** For all that one folder or archive holds, with the archives in it. Reports count only as files. */
const CLASS_LIMITS = { files: 100_000, codeBytes: 500_000_000 } as const;

const NO_CODE = 'it holds no assembly, ELF or HEX file';

export interface HandIn {
  /** Its path, then `:` and its place in there if that file holds several. */
  readonly name: string;
  /** Or why there is none. */
  readonly work: Work | InputError;
}

const isCode = (path: string): boolean => SOURCE_FILE.test(path) || BINARY_FILE.test(path);

async function orComplaint<Result>(read: () => Promise<Result>): Promise<Result | InputError> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** As its author would write it, without the folders of the class. */
function nameFrom(home: string, path: string): string {
  const around = foldersAround(home);
  const up = around.findIndex((folder) => path.startsWith(folder));
  return ('../'.repeat(up) + path.slice(around[up].length)).slice(-WORK_LIMITS.nameLength);
}

export class HandInReader {
  private readonly contents = new WeakMap<GivenFile, Promise<Uint8Array>>();
  private files = 0;
  private codeBytes = 0;

  /** The claim is for works that come as files. A link brings its own. */
  constructor(private readonly claim: Claim) {}

  /** In a folder or an archive, what has no name that we know is a report or the like. */
  async inFolder(listing: AsyncIterable<GivenFile>, depth = 0): Promise<HandIn[]> {
    const files: GivenFile[] = [];
    for await (const file of listing) {
      if (++this.files > CLASS_LIMITS.files) {
        throw new InputError(`it is over the limit of ${formatCount(CLASS_LIMITS.files)} files`);
      }
      if (!isHidden(file.path)) files.push(file);
    }
    files.sort((one, other) => Number(one.path > other.path) - Number(one.path < other.path));
    const candidates: GivenFile[] = [];
    for (const file of files) if (await this.couldBeWork(file)) candidates.push(file);
    return this.among(files, candidates, depth);
  }

  /** Files that were each chosen by hand count whatever their names. */
  picked(files: readonly GivenFile[]): Promise<HandIn[]> {
    const candidates = files.filter(({ path }) => !INCLUDED_FILE.test(path));
    return this.among(files, candidates.length > 0 ? candidates : files.slice(0, 1), 0);
  }

  private async couldBeWork(file: GivenFile): Promise<boolean> {
    // A folder that could not be listed stands there as a file that cannot be read.
    if (isCode(file.path) || ARCHIVE_FILE.test(file.path) || file.path.endsWith('/')) return true;
    if (!isNote(file.path)) return false;
    const text = await orComplaint(async () => textOf(await this.read(file)));
    return text instanceof InputError ? text instanceof Unreachable : worksInLinks(text).length > 0;
  }

  private async among(
    files: readonly GivenFile[],
    candidates: readonly GivenFile[],
    depth: number,
  ): Promise<HandIn[]> {
    const finder = new IncludeFinder(files, await toolchainFor(this.claim), (file) =>
      this.read(file),
    );
    const { projects, students } = await sortIntoProjects(files, candidates, finder);
    const handIns: HandIn[] = [];
    for (const project of projects) {
      const [{ path }] = project.files;
      const found = await orComplaint(() => this.inProject(project, depth));
      if (found instanceof InputError) handIns.push({ name: path, work: found });
      else if (found.length === 1) handIns.push({ name: path, work: found[0].work });
      else for (const { name, work } of found) handIns.push({ name: `${path}:${name}`, work });
    }
    const withWork = new Set(projects.flatMap(({ files: [{ path }] }) => foldersAround(path)));
    for (const name of students) {
      if (!withWork.has(name)) handIns.push({ name, work: new Unreachable(NO_CODE) });
    }
    if (handIns.length === 0) throw new Unreachable(NO_CODE);
    return handIns;
  }

  private async inProject(project: Project, depth: number): Promise<HandIn[]> {
    const [main] = project.files;
    const bytes = await (ARCHIVE_FILE.test(main.path) ? bytesOf(main) : this.read(main));
    if (isArchive(main.path, bytes)) {
      if (depth < ARCHIVE_LIMITS.depth) return this.inFolder(filesInArchive(bytes), depth + 1);
      throw new InputError(
        `it is over the limit of ${ARCHIVE_LIMITS.depth} archives in each other`,
      );
    }
    const name = nameFrom(homeOf(main.path), main.path);
    if (project.linked.length > 0) {
      const [first, ...others] = await this.textsOf(project);
      const link = project.linked.map(({ path }) => nameFrom(homeOf(main.path), path));
      const files = [{ name, text: first.text }, ...others];
      return [{ name, work: { ...this.claim, files, link, ...(first.elf && { elf: true }) } }];
    }
    if (isElf(bytes)) {
      const files = [{ name, text: base64.encode(bytes) }];
      return [{ name, work: { ...this.claim, files, elf: true } }];
    }
    // A source may cite its own link in a comment.
    const isSource = isCode(main.path) || INCLUDED_FILE.test(main.path);
    const linked = isSource ? [] : worksInLinks(textOf(bytes));
    if (linked.length > 0) return linked.map((work, index) => ({ name: `${index + 1}`, work }));
    return [{ name, work: { ...this.claim, files: await this.textsOf(project) } }];
  }

  private async textsOf({ files: project, linked }: Project): Promise<WorkFile[]> {
    if (project.length > WORK_LIMITS.files) {
      throw new InputError(`it includes more than the limit of ${WORK_LIMITS.files} files`);
    }
    checkSize(project.reduce((sum, { size }) => sum + size, 0));
    const home = homeOf(project[0].path);
    const texts: WorkFile[] = [];
    for (const file of project) {
      const name = nameFrom(home, file.path);
      const isUnit = linked.length > 0 && (file === project[0] || linked.includes(file));
      if (isUnit && isElf(await this.read(file))) {
        texts.push({ name, text: base64.encode(await this.read(file)), elf: true });
        continue;
      }
      const text = await orComplaint(async () => textOf(await this.read(file)));
      if (text instanceof InputError) {
        const Kind = text instanceof Unreachable ? Unreachable : InputError;
        throw file === project[0] ? text : new Kind(`${name}: ${text.message}`);
      }
      texts.push({ name, text });
    }
    return texts;
  }

  /** Once for each file, however many works include it. */
  private read(file: GivenFile): Promise<Uint8Array> {
    const bytes = this.contents.get(file) ?? this.readWithinLimit(file);
    this.contents.set(file, bytes);
    return bytes;
  }

  private async readWithinLimit(file: GivenFile): Promise<Uint8Array> {
    if (this.codeBytes > CLASS_LIMITS.codeBytes) {
      const limit = formatCount(CLASS_LIMITS.codeBytes);
      throw new Unreachable(`the files before it reached the limit of ${limit} bytes of code`);
    }
    const bytes = await bytesOf(file);
    this.codeBytes += bytes.length;
    return bytes;
  }
}
