import type { ExtensionWeierstrass } from '../../math/extension-weierstrass';
import { extremePairs } from '../cases/extension-patterns';
import { binaryOperation } from '../operations/field';
import { doubling, mixedAddition, scalarMultiplication } from '../operations/points';
import type { Operation, ValueType } from '../types';
import { coefficientsType, extensionJacobianType, primeOrderPointType } from '../values/extensions';
import { scalarType } from '../values/integers';
import { asSpectra } from '../values/spectra';

/** In the order of the processor's `job` port. */
export const JOBS = ['fmul', 'pdouble', 'padd', 'pmul'] as const;
export type Job = (typeof JOBS)[number];

export function operationsOn(curve: ExtensionWeierstrass): Record<Job, Operation> {
  const { field } = curve;
  const spectral = <Value>(plain: ValueType<Value>): ValueType<Value> =>
    asSpectra(field, plain, plain.description);
  const point = primeOrderPointType(curve);
  const jacobian = spectral(extensionJacobianType(curve, point));
  const hostConverts = 'the coordinates to and from spectra';
  const bits = field.m ** 2;
  /** Runs of ones, and the alternating bits that leave the recoding the most digits. */
  const awkward = [2n ** BigInt(bits - 1) - 1n, 2n ** BigInt(bits) / 3n, 3n, 11n, 27n];
  return {
    fmul: binaryOperation(
      `r = a·b mod t^${field.m} − 2`,
      spectral(coefficientsType(field)),
      (a, b) => field.mul(a, b),
      (random) => extremePairs(field, random, (a, r) => field.div(r, a)),
      { hostConverts: 'the elements to and from spectra' },
    ),
    pdouble: { ...doubling(curve, jacobian), hostConverts },
    padd: { ...mixedAddition(curve, jacobian, spectral(point)), hostConverts },
    pmul: scalarMultiplication(curve, scalarType(curve, Math.ceil(bits / 8)), awkward, point),
  };
}
