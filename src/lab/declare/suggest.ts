// What a routine that fails seems to be, from watching it run. It is offered, and never applied.
import { Probe, type Traffic } from '../../analysis/declare/probe';
import { findRoutine } from '../../catalog';
import { randomInputs } from '../../catalog/cases';
import { ownId } from '../../catalog/operations/own';
import { onTarget, type Operation } from '../../catalog/types';
import {
  CALLING_KEYS,
  flagsOf,
  OPERATION_KEYS,
  partOf,
  type Declaration,
} from '../../formats/declaration';
import { attempt, InputError } from '../../formats/input-error';
import { listOf } from '../../formats/units';
import { Random } from '../../math/random';
import { scratchUsedIn } from '../check/misconduct';
import { runTrial } from '../check/trial';
import type { Build } from '../library';
import { callingOf, type CallingClaim } from './calling';
import { claimedOperationId, type OperationClaim } from './operation';
import { agreesWith, byShape, recognise } from './recognise';

export interface Suggestion {
  /** It replaces these parts of a declaration whole. */
  readonly declaration: OperationClaim & CallingClaim;
  readonly flags: string;
  readonly sentence: string;
}

const TRIALS = 4;

function operationFor(claim: OperationClaim, { target }: Build): Operation {
  return findRoutine(onTarget(ownId(claimedOperationId(claim), ''), target.id)).operation;
}

/** The pointers of the outputs, then of the inputs: in the declared order, if they are the declared ones. */
function inOrder({ outputs, inputs }: Traffic, declared: readonly number[]): number[] {
  const rank = (register: number): number =>
    declared.includes(register) ? declared.indexOf(register) - declared.length : register;
  const sorted = (sizes: Traffic['inputs']): number[] =>
    [...sizes.keys()].sort((x, y) => rank(x) - rank(y));
  return [...sorted(outputs), ...sorted(inputs)];
}

/** What a few real runs show that it needs besides, once its arguments are where it looks for them. */
function libertiesOf(build: Build): Pick<CallingClaim, 'clobbers' | 'scratch'> {
  const random = new Random('suggest');
  const trials = Array.from({ length: TRIALS }, (_, salt) =>
    runTrial(build, { inputs: randomInputs(build.routine.operation, random), call: { salt } }),
  );
  const { places, stackPointer } = build.program.isa;
  const spoiled = new Set(
    trials.flatMap(({ violations }) => violations.flatMap((each) => each.places)),
  );
  const names = places
    .filter((place) => spoiled.has(place) && place.kind === 'register' && place !== stackPointer)
    .map(({ name }) => name);
  const isMost = names.length > build.program.convention.preserved.length / 2;
  return {
    scratch: Math.max(...trials.map(scratchUsedIn)) || undefined,
    clobbers: isMost ? 'all' : names.join() || undefined,
  };
}

function tell({
  as,
  modulus,
  montgomery,
  lazy,
  pointers,
  clobbers,
  scratch,
}: Suggestion['declaration']): string {
  const form = [
    modulus && `modulo ${modulus}`,
    montgomery && 'in Montgomery form',
    lazy && 'with lazy reduction',
  ];
  const liberties = [
    ...(clobbers
      ? [
          `does not keep ${clobbers === 'all' ? "its caller's registers" : listOf(clobbers.split(','))}`,
        ]
      : []),
    ...(scratch ? [`uses ${scratch} bytes past the stack pointer`] : []),
  ];
  const what = [as, ...form, pointers && `with ${pointers.replaceAll(',', ', ')}`]
    .filter(Boolean)
    .join(' ');
  return `This looks like ${what}.${liberties.length > 0 ? ` It ${listOf(liberties)}.` : ''}`;
}

/** Undefined if nothing is learnt, or only what the checker's own problems already say. */
export function suggest(build: Build, declared: Declaration): Suggestion | undefined {
  const { program, entry, calling, routine, target } = build;
  const { convention } = program;
  const probe = new Probe(program, entry, calling?.presets);
  const traffic = probe.traffic();
  if (!traffic || traffic.outputs.size === 0) return undefined;
  const count = traffic.outputs.size + traffic.inputs.size;
  const usual = Array.from({ length: count }, (_, position) =>
    convention.argumentRegister(position),
  );
  const order = inOrder(traffic, calling?.pointers ?? usual);

  const present = { claim: partOf(declared, OPERATION_KEYS), order };
  const fits = agreesWith(routine.operation, probe, traffic, order);
  const found =
    fits === 'values'
      ? present
      : (recognise(probe, traffic, order) ?? (fits ? present : byShape(traffic, order)));
  const operation = found && attempt(() => operationFor(found.claim, build));
  if (!found || !operation || operation instanceof InputError) return undefined;

  const names = Object.keys({ ...operation.outputs, ...operation.inputs });
  const isMoved = found.order.some((register, position) => register !== usual[position]);
  const pointers = isMoved
    ? names.map((name, at) => `${name}=${convention.pointers.get(found.order[at])}`).join()
    : undefined;
  const placed = { pointers, set: declared.set };
  const moved = attempt(() => callingOf(placed, operation, target));
  if (moved instanceof InputError) return undefined;
  const liberties = libertiesOf({ ...build, routine: { ...routine, operation }, calling: moved });

  const isNews =
    claimedOperationId(found.claim) !== claimedOperationId(declared) ||
    found.order.join() !== (calling?.pointers ?? usual).join() ||
    (liberties.scratch ?? 0) > (declared.scratch ?? 0) ||
    (liberties.clobbers === 'all' && declared.clobbers !== 'all');
  if (!isNews) return undefined;
  const declaration = { ...partOf(found.claim, OPERATION_KEYS), ...placed, ...liberties };
  const flags = flagsOf({ ...declaration, chip: declared.chip }, [
    ...OPERATION_KEYS,
    'chip',
    ...CALLING_KEYS,
  ]);
  return { declaration, flags, sentence: tell(declaration) };
}
