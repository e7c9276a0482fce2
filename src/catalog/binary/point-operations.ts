// The group law and scalar multiplication on the binary curves.
import type { BinaryCurve } from '../../math/binary-curve';
import { integerType } from '../integer-types';
import { scalarMultiplication } from '../point-operations';
import { affineType } from '../point-types';
import type { Operation, ValueType } from '../types';

export function scalarType(curve: BinaryCurve): ValueType<bigint> {
  return integerType(curve, {
    bytes: curve.coordinate.bytes,
    description: 'a scalar below n',
    below: 'n',
    secret: true,
  });
}

/** `awkward` are further scalars at which a method is likely to break. */
export function pmulOn(curve: BinaryCurve, awkward: readonly bigint[] = []): Operation {
  return scalarMultiplication(curve, scalarType(curve), awkward, affineType(curve));
}
