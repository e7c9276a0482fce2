// From what a user declares to the id of an operation.
import { OPERATION_IDS, PROGRAMS } from '../../catalog';
import { declaredOperation } from '../../catalog/declared';
import { FIELD_OPERATIONS, fieldFamily, INTEGER_OPERATIONS } from '../../catalog/declared/id';
import { operationIdOf, withoutTarget } from '../../catalog/types';
import { flagsOf, type Declaration, type OPERATION_KEYS } from '../../formats/declaration';
import { InputError, quote, reading } from '../../formats/input-error';
import { readModulus } from '../../formats/modulus';
import { listOf } from '../../formats/units';

export type OperationClaim = Pick<Declaration, (typeof OPERATION_KEYS)[number]>;

function unknown(typed: string, wanted: string): InputError {
  const [family] = wanted.split('/');
  const own = family === 'field' ? FIELD_OPERATIONS : /^int\d+$/.test(family) && INTEGER_OPERATIONS;
  const near = OPERATION_IDS.filter((id) =>
    id.split('/').some((part) => wanted.split('/').includes(part)),
  );
  const some = own
    ? own.map((name) => `${family}/${name}`)
    : [
        ...(near.length > 0 ? near : OPERATION_IDS).slice(0, 6),
        'intN/mul',
        'field/fmul with a modulus',
      ];
  return new InputError(`there is no operation ${quote(typed)}; some are ${some.join(', ')}`);
}

/** `family/operation`, also from the id of any of its routines. A field's still lacks its modulus. */
export function findOperationId(typed: string): string {
  const name = withoutTarget(typed).trim().toLowerCase();
  const wanted = PROGRAMS.find(({ id }) => id === name)?.contract ?? operationIdOf(name);
  const isOfField = FIELD_OPERATIONS.some((each) => wanted === `field/${each}`);
  if (isOfField || OPERATION_IDS.includes(wanted) || declaredOperation(wanted)) return wanted;
  throw unknown(typed, wanted);
}

/** Throws an InputError that names the cause, if the declaration cannot hold. */
export function claimedOperationId(claim: OperationClaim): string {
  const id = findOperationId(claim.as);
  const [family, name] = id.split('/');
  const { modulus: typed = '', montgomery = false, lazy = false } = claim;
  if (family !== 'field') {
    const idle = (['modulus', 'montgomery', 'lazy'] as const).filter((key) =>
      flagsOf(claim, [key]),
    );
    if (idle.length === 0) return id;
    const instead = FIELD_OPERATIONS.find((each) => each === name || each === `f${name}`) ?? 'fmul';
    throw new InputError(
      `${id} takes no ${listOf(idle.map((key) => `--${key}`))}; declare it as field/${instead} with its modulus`,
    );
  }
  if (!typed.trim())
    throw new InputError(`${id} needs a modulus, such as 2^255-19 or t^233+t^74+1`);
  const modulus = reading('modulus', () => readModulus(typed));
  const full = `${fieldFamily({ modulus, montgomery, lazy })}/${name}`;
  declaredOperation(full);
  return full;
}
