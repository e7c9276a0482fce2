// Grouping routines for people, and finding them by whatever words people have for them.
import { relativesOf } from '../../targets';
import { MANIFESTS } from '../generated/manifests';
import type { Manifest } from '../manifest';
import { symbolOf, targetOf, withoutTarget, type Routine } from '../types';
import { ENOUGH_SECURITY_BITS } from '../security';
import { SHARED_OPERATIONS, type Kind, type OperationWords } from './vocabulary';

const KINDS: readonly Kind[] = [...new Set(MANIFESTS.map(({ kind }) => kind))];

const FAMILY_OPERATIONS = MANIFESTS.flatMap(({ operations = {} }) => Object.entries(operations));

/** By the middle part of an id, in the order of lists. */
const OPERATIONS: ReadonlyMap<string, OperationWords> = new Map(
  Object.entries(SHARED_OPERATIONS).flatMap(([name, words]) => [
    [name, words] as const,
    ...FAMILY_OPERATIONS.filter(([, { after }]) => after === name),
  ]),
);

export interface OperationGroup {
  readonly title: string;
  readonly routines: readonly Routine[];
}

export interface KindGroup extends Kind {
  readonly operations: readonly OperationGroup[];
}

const familyOf = ({ id }: Routine): string => id.split('/')[0];
const manifestOf = ({ id }: Routine): Manifest | undefined =>
  MANIFESTS.find(({ prefix }) => prefix.test(id));
const operationOf = ({ id }: Routine): string => id.split('/')[1];

/** By kind and then by operation, with no empty group. A family's variants stay together. */
export function groupRoutines(routines: readonly Routine[]): KindGroup[] {
  return KINDS.map((kind) => {
    const ofKind = routines.filter((routine) => manifestOf(routine)?.kind === kind);
    const families = [...new Set(ofKind.map(familyOf))];
    const members = families.flatMap((name) => routines.filter((each) => familyOf(each) === name));
    const operations = [...OPERATIONS].map(([name, { title }]) => ({
      title,
      routines: members.filter((routine) => operationOf(routine) === name),
    }));
    return { ...kind, operations: operations.filter((group) => group.routines.length > 0) };
  }).filter(({ operations }) => operations.length > 0);
}

export function routinesIn({ operations }: KindGroup): Routine[] {
  return operations.flatMap(({ routines }) => routines);
}

/** Matches a NIST name such as K-163, k163 or "K 163", which is searched for as one word. */
const NIST_NAME = /(?<![\p{L}\d·*×/])([pkb])[\s\p{Pd}_]?(\d{3})\b/gu;
const CURVE_NAME =
  /^(?:[pkb]\d{3}|(?:sec[pt]|prime|brainpoolp|nistp)\d{3}\w*|[a-z]*(?:25519|448))$/;

/** In lower case and without accents, so that "lopez" finds López, and "tnaf" finds τNAF. */
function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const spelled = plain.replace(/τ|\bt(?=naf)/g, 'tau ').replace(NIST_NAME, '$1$2');
  return spelled.match(/[\p{L}\d]+/gu) ?? [];
}

function wordsFor(routine: Routine): string[] {
  const manifest = manifestOf(routine);
  const operation = OPERATIONS.get(operationOf(routine));
  const words = wordsIn(
    [
      routine.id,
      routine.title,
      targetOf(routine.id).name,
      targetOf(routine.id).architecture,
      manifest?.kind.title,
      manifest?.words,
      ...Object.entries(manifest?.wordsById ?? {}).map(
        ([start, text]) => routine.id.startsWith(start) && text,
      ),
      operation?.title,
      operation?.words,
      VARIANT_WORDS[withoutTarget(routine.id).split('/')[2]],
      routine.constantTime ? 'constant time' : 'variable time',
      routine.hardware && `hardware ${routine.hardware.name}`,
      routine.circuit && 'Verilog RTL gates',
      routine.nomul && 'nomul no without a multiplier',
      routine.fieldBits,
      'bits',
    ]
      .filter(Boolean)
      .join(' '),
  );
  // So "256" finds opf256.
  return [...words, ...words.flatMap((word) => word.match(/\d+/g) ?? [])];
}

/** They would rule routines out of a search such as "agree on a key". */
const SMALL_WORDS = ['a', 'an', 'the', 'on', 'for', 'of', 'in', 'to', 'with', 'using'];

/** By the last part of an id. */
const VARIANT_WORDS: Readonly<Partial<Record<string, string>>> = {
  fast: 'fastest',
  small: 'smallest Arduino Uno Nano',
};

/** Of a pasted link, only its routine counts. Quotes and stops around a term are dropped. */
function termsIn(search: string): string[] {
  const text =
    /[?&](?:routine|start)=([^&]+)/.exec(search)?.[1].replace(/%2f/gi, '/').replace('%40', '@') ??
    search;
  // Join k·P into "kp". As two terms, k and p would match nearly every routine.
  const terms =
    text
      .toLowerCase()
      .replace(/\bk\s*[·*×]\s*(?=[pg]\b)/g, 'k')
      .replace(NIST_NAME, '$1$2')
      .match(/[\p{L}\d](?:[^\s,]*[\p{L}\d/])?/gu) ?? [];
  const telling = terms.filter((term) => !SMALL_WORDS.includes(term));
  return telling.length > 0 ? telling : terms;
}

/** Any routine is, unless the term names a chip after an @, whole or by its beginning. */
function isOnTypedChip({ id }: Routine, term: string): boolean {
  const [, typed] = term.split('@');
  return !typed || relativesOf(targetOf(id)).some((chip) => chip.id.startsWith(typed));
}

/** Each term must be a piece of the id or of the label in assembly, or begin some of its words. */
export function searchRoutines(routines: readonly Routine[], search: string): Routine[] {
  const terms = termsIn(search);
  return routines.filter((routine) => {
    const words = wordsFor(routine);
    return terms.every((term) =>
      /[/_]/.test(term)
        ? symbolOf(routine).includes(symbolOf({ id: term })) && isOnTypedChip(routine, term)
        : wordsIn(term).every((start) => words.some((word) => word.startsWith(start))),
    );
  });
}

/** Whether the search names a standard curve that no routine is for. */
export function namesOtherCurve(routines: readonly Routine[], search: string): boolean {
  const curves = termsIn(search)
    .flatMap(wordsIn)
    .filter((word) => CURVE_NAME.test(word));
  return curves.some((name) => searchRoutines(routines, name).length === 0);
}

/**
 * Of those found, the first whose id has the most of the terms whole: hybrid10, not hybrid10-uv.
 * Next counts a term that begins the name of its family or kind: mont160, not a Montgomery product.
 */
export function bestMatch(found: readonly Routine[], search: string): Routine | undefined {
  const terms = termsIn(search);
  const scores = found.map((routine) => {
    const family = familyOf(routine);
    const groups = [family, ...wordsIn(manifestOf(routine)?.kind.title ?? '').slice(0, 1)];
    const names = [routine.id, symbolOf(routine), ...routine.id.split('/'), ...groups];
    const scoreOf = (term: string): number => {
      if (names.includes(term) || routine.id.endsWith(`/${term}`)) return 2;
      return groups.some((name) => name.startsWith(term)) ? 1 : 0;
    };
    return terms.reduce((sum, term) => sum + scoreOf(term), 0);
  });
  return found[scores.indexOf(Math.max(...scores))];
}

/** Whether all of a kind is fit for a new design. */
function isSecure(kind: KindGroup): boolean {
  return routinesIn(kind).every(({ securityBits = 0 }) => securityBits >= ENOUGH_SECURITY_BITS);
}

/** What a search finds, with the kind of its best match first. Else secure kinds may be asked to lead. */
export function findGroups(
  routines: readonly Routine[],
  search: string,
  secureFirst = false,
): KindGroup[] {
  const kinds = groupRoutines(searchRoutines(routines, search));
  if (secureFirst) kinds.sort((one, other) => Number(isSecure(other)) - Number(isSecure(one)));
  const best = bestMatch(kinds.flatMap(routinesIn), search);
  const leads = (kind: KindGroup): number => Number(routinesIn(kind).some((each) => each === best));
  return kinds.sort((one, other) => leads(other) - leads(one));
}
