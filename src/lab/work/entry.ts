// Where a user's routine starts.
import { symbolOf } from '../../catalog/types';
import { InputError, quote } from '../../formats/input-error';
import { formatAddress } from '../../formats/units';
import { sourceNameOf } from '../../toolchain/binary/cpp-names';
import { siteStack, type Image } from '../../toolchain/image';
import type { UserToolchain } from '../../toolchain/user-toolchain';

const MOST_LISTED = 8;

/** C++ functions go by their plain names, where those tell them apart. */
function listOf(symbols: readonly string[]): string {
  const names = symbols.map(sourceNameOf);
  const shown = names
    .slice(0, MOST_LISTED)
    .map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : symbols[at]));
  return shown.join(', ') + (symbols.length > MOST_LISTED ? ', …' : '');
}

function readAddress(text: string, image: Image): number | undefined {
  if (/^\d{2,}$/.test(text) && Number(text) > 9 && !text.startsWith('0')) {
    const [asHex, asDecimal] = [`0x${text}`, `0x${Number(text).toString(16)}`];
    throw new InputError(
      `the address ${text} could be hex or decimal; write ${asHex} or ${asDecimal}`,
    );
  }
  const digits = /^(?:0x|\$|(?=\d))([\da-f]{1,8})[h:]?$/i.exec(text)?.[1];
  if (digits === undefined) return undefined;
  const address = parseInt(digits, 16);
  if (image.sites.has(address)) return address;
  const hint =
    address % 2 === 1 || image.sites.has(2 * address) ? '; addresses count bytes, not words' : '';
  throw new InputError(`no instruction starts at ${formatAddress(address)}${hint}`);
}

/** The label that is meant: exactly, or else by a C++ name, or else in another case. */
function findLabel(symbol: string, labels: readonly string[]): string | undefined {
  if (labels.includes(symbol)) return symbol;
  // As nm -C prints it, a name has its arguments after it.
  const wanted = symbol.replace(/^::|\s*\(.*$/g, '');
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => name.endsWith(`::${wanted}`),
    (name) => `::${name}`.toLowerCase().endsWith(`::${wanted}`.toLowerCase()),
  ];
  const found =
    tests
      .map((test) => labels.filter((label) => test(sourceNameOf(label))))
      .find(({ length }) => length > 0) ?? [];
  if (found.length <= 1) return found.at(0);
  throw new InputError(`${quote(symbol)} could be any of ${listOf(found)}; choose one of those`);
}

function named(symbol: string, image: Image): number {
  const labels = [...image.labels.keys()];
  const label = findLabel(symbol, labels);
  const address = label === undefined ? readAddress(symbol, image) : image.labels.get(label);
  if (address !== undefined) return address;
  const known = image.functions?.length ? image.functions : labels;
  throw new InputError(
    `there is no symbol ${quote(symbol)}${known.length > 0 ? `; there are ${listOf(known)}` : ''}`,
  );
}

/** Narrows the functions down by each sign of being the routine, unless no function has it. */
function likelyFunctions(image: Image, operationId: string, mainFile: string): readonly string[] {
  const signs: ((name: string) => boolean)[] = [
    (name) => name !== 'main',
    (name) => sourceNameOf(name).startsWith(symbolOf({ id: `${operationId}/` })),
    (name) => {
      if (image.mainFunctions) return image.mainFunctions.includes(name);
      const site = image.sites.get(image.labels.get(name) ?? -1);
      return site !== undefined && siteStack(site).some(({ file }) => file === mainFile);
    },
    (name) => name.toLowerCase().includes(operationId.replace(/.*[/-]/, '')),
  ];
  return signs.reduce(
    (names, sign) => (names.some(sign) ? names.filter(sign) : names),
    image.functions ?? [],
  );
}

export interface EntryClues {
  readonly operationId: string;
  readonly mainFile: string;
  readonly symbol?: string;
  /** From a HEX file's start record. */
  readonly start?: number;
}

/** A byte address. Throws an InputError where it is not plain which is meant. */
export function entryOf(
  image: Image,
  { operationId, mainFile, symbol, start }: EntryClues,
  toolchain: UserToolchain,
): number {
  const [first] = image.sites.keys();
  if (first === undefined) throw new InputError('there is no instruction in it');
  if (symbol?.trim()) return named(symbol.trim(), image);
  const likely = likelyFunctions(image, operationId, mainFile);
  if (likely.length > 1) {
    throw new InputError(`the routine could be any of ${listOf(likely)}; choose its symbol`);
  }
  const entry =
    image.labels.get(likely[0]) ?? (start !== undefined && image.sites.has(start) ? start : first);
  const refusal = entry === 0 ? toolchain.whyNotAtZero?.(image) : undefined;
  if (refusal) throw new InputError(refusal);
  return entry;
}
