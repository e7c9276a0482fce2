// The curves and chips that a handshake can have.
import { bestOf, CATALOG, findRoutine, variantsOf } from '../../catalog';
import { misfitOf } from '../../catalog/chips';
import { targetsAmong } from '../../catalog/lookup';
import { isFor, onTarget, targetOf, withoutTarget, type Routine } from '../../catalog/types';
import { InputError } from '../../formats/input-error';
import type { TargetInfo } from '../../machine/target';

const EVERY_ECDH = CATALOG.filter(({ id }) => id.includes('/ecdh/'));

export function firstNamesake(id: string): Routine | undefined {
  return EVERY_ECDH.find((each) => withoutTarget(each.id) === withoutTarget(id));
}

/** Each once, on the first chip that it is listed for. That is where node B always runs it. */
export const KEY_AGREEMENTS: readonly Routine[] = EVERY_ECDH.filter(
  (routine) => firstNamesake(routine.id) === routine,
);

const familyOf = (id: string): string => id.split('/')[0];

/** One for each curve: its fastest. */
export const CURVES: readonly Routine[] = KEY_AGREEMENTS.filter(
  (routine) => KEY_AGREEMENTS.find(({ id }) => familyOf(id) === familyOf(routine.id)) === routine,
);

export function curveOf(id: string): Routine | undefined {
  return CURVES.find((curve) => familyOf(curve.id) === familyOf(id));
}

/** On the same chip: k·G from a table, where the family has one, in the same variant if it can. */
export function keyMakerFor({ id }: Routine): Routine {
  const family = familyOf(id);
  const target = targetOf(id);
  const hasTable = variantsOf(`${family}/gmul`).some((each) => isFor(each.id, target));
  const twin = variantsOf(`${family}/gmul`).find(
    (each) => each.id === withoutTarget(id).replace('/ecdh/', '/gmul/'),
  );
  const best = twin ?? bestOf(`${family}/${hasTable ? 'gmul' : 'pmul'}`, target);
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

/** The id of the fastest routine for this one's curve that node A can run on a chip. */
export function fastestOn(chip: TargetInfo, id: string): string | undefined {
  const found = KEY_AGREEMENTS.find(
    (each) => familyOf(each.id) === familyOf(id) && nodeChipsFor(each.id).includes(chip),
  );
  return found && onTarget(found.id, chip.id);
}

/** Throws an InputError. */
export function keyAgreementOf(id: string): Routine {
  const routine = findRoutine(id);
  if (firstNamesake(routine.id)) {
    const misfit = whyNotOn(routine);
    if (misfit) throw new InputError(misfit);
    return routine;
  }
  const choices = CURVES.map((each) => each.id).join(', ');
  throw new InputError(`${routine.id} agrees on no key, as ${choices} do`);
}
