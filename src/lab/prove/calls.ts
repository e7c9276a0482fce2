// The ways of calling that a proof covers, and all else that it takes for granted.
import { callingNote } from '../../catalog/types';
import { formatAddress, listOf } from '../../formats/units';
import type { CallOptions, Region } from '../../machine/call';
import type { ProcessorRun } from '../../machine/run';
import { aliasesOf } from '../check/cases';
import type { Build } from '../library';

export type Start = (call: CallOptions) => ProcessorRun;

const PAGE_BYTES = 256;
/** So many give every position in a page. */
const SALTS = 256;

const crossesPage = ({ address, size }: Region): boolean =>
  (address % PAGE_BYTES) + size > PAGE_BYTES;

/** Code that steps only a pointer's low byte is wrong across a page's end, so each argument is put there. */
export function callsFor({ routine }: Build, start: Start): CallOptions[] {
  const crossed = new Set<string>();
  const { length } = start({}).regions.filter(({ size }) => size > 1);
  const layouts: CallOptions[] = [];
  for (let salt = 0; salt === 0 || (salt < SALTS && crossed.size < length); salt++) {
    const fresh = start({ salt }).regions.filter(
      (each) => crossesPage(each) && !crossed.has(each.name),
    );
    if (salt === 0 || fresh.length > 0) layouts.push({ salt });
    for (const { name } of fresh) crossed.add(name);
  }
  return [...layouts, ...aliasesOf(routine.operation).map((alias) => ({ salt: 0, alias }))];
}

export function assumptionsOf(build: Build, calls: readonly CallOptions[], start: Start): string[] {
  const { routine, program, calling } = build;
  const inputs = Object.entries(routine.operation.inputs);
  const layouts = calls.filter(({ alias }) => !alias).map((call) => start(call).regions);
  const aliases = calls.flatMap(({ alias }) => (alias ? [alias.join(' is ')] : []));
  const addresses = layouts.map((regions) =>
    regions.map(({ address }) => formatAddress(address)).join(', '),
  );
  return [
    `${inputs.map(([name, { description }]) => `${name} is ${description}`).join('; ')}.`,
    `${listOf(layouts[0].map(({ name }) => name))} lie at ${addresses.join('; or at ')}.`,
    aliases.length > 0
      ? `They do not overlap, or else, in the first of those layouts, ${aliases.join(', or ')}.`
      : 'They do not overlap.',
    ...(calling ? [callingNote(calling.flags).replace(/, so .*/, '.')] : []),
    ...(program.image.statics?.length
      ? ['The variables that it reads hold their initial values.']
      : []),
    'Nothing else changes its registers or its memory while it runs.',
  ];
}
