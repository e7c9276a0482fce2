// Links sources and objects into one image, in the order in which they are given.
import { InputError } from '../../formats/input-error';
import { checkFits } from '../binary/memories';
import { AssemblyError } from '../errors';
import { rankFunctions } from '../functions';
import type { Image, Site } from '../image';
import { layOut, staticsOf } from '../layout';
import { undefinedSymbolIn } from '../symbols';
import type { UserDialect } from '../user-dialect';
import { BRING_DEFINITION, type Definition, type Resolve, type Unit, type Written } from './unit';

export interface Linked {
  /** Only the sources' instructions have sites. */
  readonly image: Image;
  /** A Content for each byte of the image. Those of sources hold Nothing. */
  readonly contents: Uint8Array;
  /** What the given units took from the library, with the first line that did, in a source. */
  readonly helpers: ReadonlyMap<string, Site | undefined>;
}

/** The unit of the library that defines a global, if there is one. */
export type FindHelper = (name: string) => Unit | undefined;

const STRENGTH = { weak: 0, common: 1, strong: 2 } as const;

function replaces(later: Definition, earlier: Definition): boolean {
  const lead = STRENGTH[later.kind] - STRENGTH[earlier.kind];
  return lead === 0 ? (later.size ?? 0) > (earlier.size ?? 0) : lead > 0;
}

function definedTwice(name: string, units: readonly [Unit, Unit]): Error {
  const [first, second] = units.map(({ file }) => file);
  const reason = `the global "${name}" is defined in both ${first} and ${second}`;
  const site = units[1].globals.get(name)?.site ?? units[0].globals.get(name)?.site;
  return site ? new AssemblyError(site, reason) : new InputError(reason);
}

/** For each global, the index of the unit whose definition counts. */
function ownersOf(units: readonly Unit[]): Map<string, number> {
  const owners = new Map<string, number>();
  units.forEach((unit, index) => {
    for (const [name, definition] of unit.globals) {
      const rival = units[owners.get(name) ?? -1] as Unit | undefined;
      const earlier = rival?.globals.get(name);
      if (rival && earlier?.kind === 'strong' && definition.kind === 'strong') {
        throw definedTwice(name, [rival, unit]);
      }
      if (!earlier || replaces(definition, earlier)) owners.set(name, index);
    }
  });
  return owners;
}

/** The given units, then the helpers that they need, at any depth. */
function withHelpers(given: readonly Unit[], findHelper: FindHelper): Unit[] {
  const units = [...given];
  for (const { needs } of units) {
    for (const name of needs.keys()) {
      const helper = units.some(({ globals }) => globals.has(name)) ? undefined : findHelper(name);
      if (helper) units.push(helper);
    }
  }
  return units;
}

/** A global keeps its name. A local label whose name is taken gets its file's number too. */
function labelsOf(written: readonly Written[], owners: Map<string, number>): Map<string, number> {
  const labels = new Map<string, number>();
  written.forEach((unit, index) => {
    for (const [name, address] of unit.labels) {
      const isTaken = labels.has(name) || (owners.get(name) ?? index) !== index;
      labels.set(isTaken ? `${name}.${index + 1}` : name, address);
    }
  });
  return labels;
}

/** What to say of a symbol that none of the units exports. */
export function adviceOn(name: string, units: readonly Unit[]): string {
  const holder = units.find((unit) => unit.hasLocal(name));
  if (holder) return `${holder.file} has it, but does not make it .global`;
  const files = units.map(({ file }) => file).join(', ');
  return units.length > 1 ? `it is in none of ${files}, so ${BRING_DEFINITION}` : BRING_DEFINITION;
}

/** Thrown by an object, which has no line to blame. */
export class UndefinedInObject extends InputError {
  constructor(
    readonly file: string,
    readonly symbol: string,
  ) {
    super(`${file} needs "${symbol}"`);
  }
}

function withAdvice(error: unknown, units: readonly Unit[]): unknown {
  if (error instanceof UndefinedInObject) {
    return new InputError(`${error.message}; ${adviceOn(error.symbol, units)}`);
  }
  if (!(error instanceof AssemblyError)) return error;
  const name = undefinedSymbolIn(error.reason);
  if (name === undefined) return error;
  return new AssemblyError(error.site, `${error.reason}; ${adviceOn(name, units)}`);
}

/** Throws an AssemblyError or an InputError. */
export function linkUnits(
  given: readonly Unit[],
  dialect: UserDialect,
  findHelper: FindHelper,
): Linked {
  const all = withHelpers(given, findHelper);
  const owners = ownersOf(all);
  const units = all.map((unit, index) => {
    const lost = [...unit.globals.keys()].filter((name) => owners.get(name) !== index);
    return lost.length > 0 ? unit.yielding(new Set(lost)) : unit;
  });

  const { linker, flashStart = 0 } = dialect;
  const sections = units.flatMap((unit) => unit.sections);
  const layout = layOut(linker, sections, flashStart);
  const size = layout.codeBytes + layout.dataBytes;
  checkFits(dialect, size - flashStart, layout.staticBytes);

  const resolve: Resolve = (name) => {
    const owner = owners.get(name);
    return owner === undefined ? undefined : placed[owner].valueOf(name);
  };
  const addresses = [...layout.addresses];
  const placed = units.map((unit) =>
    unit.place({ ...layout, addresses: addresses.splice(0, unit.sections.length) }, resolve),
  );
  const [bytes, contents] = [new Uint8Array(size), new Uint8Array(size)];
  let written: Written[];
  try {
    written = placed.map((unit) => unit.write(bytes, contents));
  } catch (error) {
    throw withAdvice(error, given);
  }

  const labels = labelsOf(written, owners);
  const functionsOf = (some: readonly Written[]): string[] =>
    rankFunctions(
      dialect.runtime,
      some
        .flatMap(({ functions }) => functions)
        .filter(({ name, address }) => labels.get(name) === address),
    );
  const warnings = written.flatMap((unit) => unit.warnings ?? []);
  const image: Image = {
    bytes,
    start: dialect.flashStart,
    labels,
    sites: new Map(written.flatMap(({ sites = [] }) => [...sites])),
    statics: staticsOf(bytes, layout),
    functions: functionsOf(written.slice(0, given.length)),
    mainFunctions: functionsOf(written.slice(0, 1)),
    ...(warnings.length > 0 && { warnings }),
  };
  const helpers = given
    .flatMap(({ needs }) => [...needs])
    .filter(([name]) => (owners.get(name) ?? 0) >= given.length);
  return { image, contents, helpers: new Map(helpers) };
}
