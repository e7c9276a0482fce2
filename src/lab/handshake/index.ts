// Two nodes agree on a secret through a gateway. What passes between them is bytes, just as one node
// wrote them or as the gateway changed them, so it is the other node that accepts or refuses a key.
import { canBeTyped } from '../../catalog/values/forms';
import { targetOf, type Json, type Routine, type Values } from '../../catalog/types';
import type { HandshakeLink } from '../../formats/handshake-link';
import { writeLink } from '../../formats/link';
import { costOf, type Cost } from '../../machine/platform';
import { Random } from '../../math/random';
import { invoke, judge } from '../invoke';
import type { Library } from '../library';
import { firstNamesake, keyAgreementOf, keyMakerFor } from './choices';

export type HandshakeRequest = Omit<HandshakeLink, 'message'>;

export interface Result {
  readonly verified: boolean;
  /** False where the input was refused. */
  readonly accepted: boolean;
  readonly bytes: Uint8Array;
  readonly value: Json;
}

/** One run of one routine, with its time and energy on its own chip's board. */
export interface Computation extends Result, Cost {
  readonly id: string;
  readonly cycles: number;
  /** Opens the run in Explore, unless the form there would refuse its input. */
  readonly link?: string;
}

export interface Party<Work extends Result = Result> {
  readonly privateKey: string;
  readonly publicKey: Work;
  /** The other party's public key, as it arrived. */
  readonly received: Uint8Array;
  readonly secret: Work;
}

/** Its cycles, time and energy are those of both computations. */
export interface ChipParty extends Party<Computation>, Cost {
  readonly cycles: number;
}

/** Cryptography that is not ours: d times the point that `received` holds, or else the generator. */
export type Outsider = (d: Uint8Array, received?: Uint8Array) => Promise<Uint8Array>;

export const isChip = (party: Party): party is ChipParty => 'cycles' in party;

export interface Handshake {
  readonly a: ChipParty;
  readonly b: Party;
  /** The gateway, where it has given A a key of its own. */
  readonly impostor?: Party;
}

function linkTo({ id, operation }: Routine, values: Values): string | undefined {
  const types = Object.entries(operation.inputs);
  if (!types.every(([name, type]) => canBeTyped(type, values[name]))) return undefined;
  const inputs = Object.fromEntries(types.map(([name, type]) => [name, type.write(values[name])]));
  return writeLink({ routine: id, inputs, at: 0, view: 'calls' });
}

function inputsFor({ operation }: Routine, scalar: unknown, received?: Uint8Array): Values {
  return Object.fromEntries(
    Object.entries(operation.inputs).map(([name, type]) => [
      name,
      type.secret ? scalar : received ? type.fromBytes(received) : type.usual,
    ]),
  );
}

/** Multiplies the point that `received` holds, or else the generator. */
async function compute(
  library: Library,
  routine: Routine,
  scalar: unknown,
  received?: Uint8Array,
): Promise<Computation> {
  const { id, operation } = routine;
  const inputs = inputsFor(routine, scalar, received);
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

/** What an outsider has given in the place of this routine, held to the same reference. */
function judgeOutsider({ operation }: Routine, inputs: Values, bytes: Uint8Array): Result {
  const [[name, type]] = Object.entries(operation.outputs);
  const value = type.fromBytes(bytes);
  const verified = type.agrees(value, operation.reference(inputs)[name]);
  return { verified, accepted: true, bytes, value: type.toJson(value) };
}

/** With an outsider, that is node B. */
export async function handshake(
  library: Library,
  request: HandshakeRequest,
  outsider?: Outsider,
): Promise<Handshake> {
  const { seed, transit } = request;
  const onA = keyAgreementOf(request.routine);
  const onOthers = firstNamesake(onA.id) ?? onA;
  const keyType = onA.operation.inputs.d;
  // Together, so that all their sources are fetched in one wait.
  const used = [...new Set([onA, onOthers])].flatMap((ecdh) => [keyMakerFor(ecdh), ecdh]);
  await Promise.all(used.map((routine) => library.build(routine)));

  async function begin<Work extends Result>(
    name: string,
    ecdh: Routine,
    work: (routine: Routine, key: unknown, received?: Uint8Array) => Promise<Work>,
  ) {
    const key = keyType.random(new Random(`${seed}/${name}`));
    const publicKey = await work(keyMakerFor(ecdh), key);
    async function receive(received: Uint8Array): Promise<Party<Work>> {
      const secret = await work(ecdh, key, received);
      return { privateKey: keyType.write(key), publicKey, received, secret };
    }
    return { sent: publicKey.bytes, receive };
  }

  async function beginOnChip(name: string, ecdh: Routine) {
    const { sent, receive } = await begin(name, ecdh, (...given) => compute(library, ...given));
    async function receiveAndCount(received: Uint8Array): Promise<ChipParty> {
      const party = await receive(received);
      const cycles = party.publicKey.cycles + party.secret.cycles;
      return { ...party, cycles, ...costOf(cycles, targetOf(ecdh.id).board) };
    }
    return { sent, receive: receiveAndCount };
  }

  const a = await beginOnChip('a', onA);
  const b = outsider
    ? await begin('b', onOthers, async (routine, key, received) => {
        const bytes = await outsider(keyType.toBytes(key), received);
        return judgeOutsider(routine, inputsFor(routine, key, received), bytes);
      })
    : await beginOnChip('b', onOthers);
  const impostor = transit === 'replaced' ? await beginOnChip('gateway', onOthers) : undefined;
  const forA = transit === 'flipped' ? b.sent.with(0, b.sent[0] ^ 1) : (impostor ?? b).sent;
  return {
    a: await a.receive(forA),
    b: await b.receive(a.sent),
    impostor: await impostor?.receive(a.sent),
  };
}
