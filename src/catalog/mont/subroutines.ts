// How the looped library is called, so that the page can look inside the field operations.
import type { MontgomeryCurve } from '../../math/montgomery';
import { integerType } from '../integer-types';
import type { Signature } from '../types';

export function loopedField(curve: MontgomeryCurve): Record<string, Signature> {
  const element = integerType(curve, {
    bytes: curve.opf.bytes,
    description: 'a field element, perhaps not below p',
  });
  const unary = { operation: { outputs: { r: element }, inputs: { a: element } } };
  const binary = { operation: { outputs: { r: element }, inputs: { a: element, b: element } } };
  return Object.fromEntries([
    ...['add', 'sub', 'mul'].map((name) => [`opf_${name}`, binary] as const),
    ...['sqr', 'mul16', 'inv', 'normalise'].map((name) => [`opf_${name}`, unary] as const),
  ]);
}
