import { extensionFieldOperations } from '../operations/extension-field';
import { doubling, mixedAddition, scalarMultiplication } from '../operations/points';
import { coefficientsType, extensionJacobianType, primeOrderPointType } from '../values/extensions';
import { scalarType } from '../values/integers';
import { curve, field } from './math/curve';

export const element = coefficientsType(field);
export const scalar = scalarType(curve, field.bytes);

const point = primeOrderPointType(curve);
const jacobian = extensionJacobianType(curve, point);

/**
 * Runs of ones that carry through the whole NAF, and digits at the ends of the table. With a width
 * of 5, n − 6 ends by adding −3·P to itself.
 */
const AWKWARD_SCALARS = [2n ** 159n, 2n ** 159n - 1n, 2n ** 160n / 3n, 15n, 17n, 31n, curve.n - 6n];

export const OPERATIONS = {
  ...extensionFieldOperations(field, { prime: '2³² − 5', polynomial: 't⁵ − 2' }),
  pdouble: doubling(curve, jacobian),
  padd: mixedAddition(curve, jacobian, point),
  pmul: scalarMultiplication(curve, scalar, AWKWARD_SCALARS, point),
};

export type OperationName = keyof typeof OPERATIONS;
