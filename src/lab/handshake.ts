// Two chips agree on a secret through a gateway. What passes between them is bytes, just as one chip
// wrote them or as the gateway changed them, so it is the other chip that accepts or refuses a key.
import { bestOf, CATALOG, findRoutine, variantsOf } from '../catalog';
import { misfitOf } from '../catalog/chips';
import { targetsAmong } from '../catalog/lookup';
import { canBeTyped } from '../catalog/values/forms';
import {
  isFor,
  onTarget,
  targetOf,
  withoutTarget,
  type Json,
  type Routine,
  type Values,
} from '../catalog/types';
import type { HandshakeLink } from '../formats/handshake-link';
import { InputError } from '../formats/input-error';
import { writeLink } from '../formats/link';
import { costOf, type Cost } from '../machine/platform';
import type { TargetInfo } from '../machine/target';
import { Random } from '../math/random';
import { invoke, judge } from './invoke';
import type { Library } from './library';

export type HandshakeRequest = Omit<HandshakeLink, 'message'>;

/** One run of one routine, with its time and energy on its own chip's board. */
export interface Computation extends Cost {
  readonly id: string;
  readonly cycles: number;
  readonly verified: boolean;
  /** False where the chip has refused its input. */
  readonly accepted: boolean;
  readonly bytes: Uint8Array;
  readonly value: Json;
  /** Opens the run in Explore, unless the form there would refuse its input. */
  readonly link?: string;
}

/** Its cycles, time and energy are those of both computations. */
export interface Party extends Cost {
  readonly privateKey: string;
  readonly publicKey: Computation;
  /** The other party's public key, as it arrived. */
  readonly received: Uint8Array;
  readonly secret: Computation;
  readonly cycles: number;
}

export interface Handshake {
  readonly a: Party;
  readonly b: Party;
  /** The gateway, where it has given A a key of its own. */
  readonly impostor?: Party;
}

const EVERY_ECDH = CATALOG.filter(({ id }) => id.includes('/ecdh/'));

function firstNamesake(id: string): Routine | undefined {
  return EVERY_ECDH.find((each) => withoutTarget(each.id) === withoutTarget(id));
}

/** Each once, on the first chip that it is listed for. That is where node B always runs it. */
export const KEY_AGREEMENTS: readonly Routine[] = EVERY_ECDH.filter(
  (routine) => firstNamesake(routine.id) === routine,
);

/** What the page opens on. */
export const FIRST_KEY_AGREEMENT = KEY_AGREEMENTS[0].id;

/** On the same chip: k·G from a table, where the family has one for it. */
export function keyMakerFor({ id }: Routine): Routine {
  const [family] = id.split('/');
  const target = targetOf(id);
  const hasTable = variantsOf(`${family}/gmul`).some((each) => isFor(each.id, target));
  const best = bestOf(`${family}/${hasTable ? 'gmul' : 'pmul'}`, target);
  return findRoutine(onTarget(best.id, target.id));
}

function whyNotOn(ecdh: Routine): string | undefined {
  return misfitOf(ecdh.id) ?? misfitOf(keyMakerFor(ecdh).id);
}

/** The chips on which node A can make its key, and agree on a secret, by this routine. */
export function nodeChipsFor(id: string): TargetInfo[] {
  return targetsAmong(EVERY_ECDH, id).filter(
    (chip) => !whyNotOn(findRoutine(onTarget(id, chip.id))),
  );
}

function linkTo({ id, operation }: Routine, values: Values): string | undefined {
  const types = Object.entries(operation.inputs);
  if (!types.every(([name, type]) => canBeTyped(type, values[name]))) return undefined;
  const inputs = Object.fromEntries(types.map(([name, type]) => [name, type.write(values[name])]));
  return writeLink({ routine: id, inputs, at: 0, view: 'calls' });
}

/** Multiplies the point that `received` holds, or else the generator. */
async function compute(
  library: Library,
  routine: Routine,
  scalar: unknown,
  received?: Uint8Array,
): Promise<Computation> {
  const { id, operation } = routine;
  const inputs = Object.fromEntries(
    Object.entries(operation.inputs).map(([name, type]) => [
      name,
      type.secret ? scalar : received ? type.fromBytes(received) : type.usual,
    ]),
  );
  const machine = invoke(await library.build(routine), inputs);
  machine.runTo(Infinity);
  const { outputs, problems } = judge(operation, inputs, machine);
  const [[name, type]] = Object.entries(operation.outputs);
  return {
    id,
    cycles: machine.cycles,
    ...costOf(machine.cycles, targetOf(id).board),
    verified: problems.length === 0,
    accepted: outputs.status !== false,
    bytes: machine.argument(name),
    value: type.toJson(outputs[name]),
    link: linkTo(routine, inputs),
  };
}

/** Throws an InputError. */
export function keyAgreementOf(id: string): Routine {
  const routine = findRoutine(id);
  if (firstNamesake(routine.id)) {
    const misfit = whyNotOn(routine);
    if (misfit) throw new InputError(misfit);
    return routine;
  }
  const choices = KEY_AGREEMENTS.map((each) => each.id).join(', ');
  throw new InputError(`${routine.id} agrees on no key, as ${choices} do`);
}

export async function handshake(library: Library, request: HandshakeRequest): Promise<Handshake> {
  const { seed, transit } = request;
  const onA = keyAgreementOf(request.routine);
  const onOthers = firstNamesake(onA.id) ?? onA;
  const keyType = onA.operation.inputs.d;
  // Together, so that all their sources are fetched in one wait.
  const used = [...new Set([onA, onOthers])].flatMap((ecdh) => [keyMakerFor(ecdh), ecdh]);
  await Promise.all(used.map((routine) => library.build(routine)));

  async function begin(name: string, ecdh = onOthers) {
    const key = keyType.random(new Random(`${seed}/${name}`));
    const publicKey = await compute(library, keyMakerFor(ecdh), key);
    async function receive(received: Uint8Array): Promise<Party> {
      const secret = await compute(library, ecdh, key, received);
      const cycles = publicKey.cycles + secret.cycles;
      const cost = costOf(cycles, targetOf(ecdh.id).board);
      return { privateKey: keyType.write(key), publicKey, received, secret, cycles, ...cost };
    }
    return { sent: publicKey.bytes, receive };
  }

  const [a, b] = [await begin('a', onA), await begin('b')];
  const impostor = transit === 'replaced' ? await begin('gateway') : undefined;
  const forA = transit === 'flipped' ? b.sent.with(0, b.sent[0] ^ 1) : (impostor ?? b).sent;
  return {
    a: await a.receive(forA),
    b: await b.receive(a.sent),
    impostor: await impostor?.receive(a.sent),
  };
}
