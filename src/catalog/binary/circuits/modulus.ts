import type { BinaryField } from '../../../math/binary-field';

/** A field's modulus, as the parameters of gf2m/fold.v. */
export function modulusParameters({ m, exponents }: BinaryField): Record<string, number> {
  const [, K1, K2 = 0, K3 = 0] = exponents.map(Number).toReversed();
  return { M: m, K1, K2, K3 };
}
