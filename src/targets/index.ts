// Every target, by a manifest that is small enough for any page. The rest is fetched when it is used.
import { InputError, quote } from '../formats/input-error';
import type { NamedPlatform } from '../machine/platform';
import type {
  CircuitTarget,
  Processor,
  Target,
  TargetInfo,
  TargetManifest,
} from '../machine/target';
import { avr } from './avr/manifest';
import { circuit } from './circuit/manifest';
import { mcs51 } from './mcs51/manifest';
import { mips32 } from './mips32/manifest';
import { msp430 } from './msp430/manifest';

const MANIFESTS: readonly TargetManifest[] = [avr, mcs51, msp430, mips32, circuit];

export const TARGETS: readonly TargetInfo[] = MANIFESTS.flatMap(({ targets }) => targets);

/** Those that have instructions, and so can run a user's code. */
export const PROCESSORS: readonly TargetInfo[] = TARGETS.filter(({ isCircuit }) => !isCircuit);

/** The one that a routine's id need not name. */
export const DEFAULT_TARGET: TargetInfo = TARGETS[0];

/** Boards whose energy has been published. The first is the default target's. */
export const PLATFORMS: readonly NamedPlatform[] = MANIFESTS.flatMap(({ platforms }) => platforms);
export const DEFAULT_PLATFORM: NamedPlatform = PLATFORMS[0];

/** The targets that run the same sources as this one, itself included. */
export function relativesOf(target: TargetInfo): TargetInfo[] {
  return TARGETS.filter(({ architecture }) => architecture === target.architecture);
}

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** By its id, its board or another name that people have for it. Throws an InputError. */
export function findTarget(typed: string): TargetInfo {
  const target = TARGETS.find(({ id, board, otherNames }) =>
    [id, board.name, ...otherNames].some((name) => plain(name) === plain(typed)),
  );
  if (target) return target;
  const known = TARGETS.map(({ id }) => id).join(', ');
  throw new InputError(`there is no chip ${quote(typed)}; there are ${known}`);
}

const loaded = new Map<TargetInfo, Target>();

async function loadTarget(id: string): Promise<Target> {
  const info = findTarget(id);
  const [manifest] = MANIFESTS.filter(({ targets }) => targets.includes(info));
  const target = loaded.get(info) ?? (await manifest.load(info));
  loaded.set(info, target);
  return target;
}

/** Throws an InputError for a target without instructions. */
export async function loadProcessor(id: string = DEFAULT_TARGET.id): Promise<Processor> {
  const target = await loadTarget(id);
  if ('isa' in target) return target;
  throw new InputError(`${target.id} stands for our circuits, which run no assembly`);
}

export async function loadCircuitTarget(id: string): Promise<CircuitTarget> {
  const target = await loadTarget(id);
  if ('isa' in target) throw new Error(`${id} is a processor`);
  return target;
}
