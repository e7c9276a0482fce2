import { BinaryField } from '../../../math/binary-field';

/** The field of sect163r2 and sect163k1. */
export const gf163 = new BinaryField(163, [7n, 6n, 3n, 0n]);

/** The field of sect113r1. */
export const gf113 = new BinaryField(113, [9n, 0n]);

/** The field of sect131r1. */
export const gf131 = new BinaryField(131, [8n, 3n, 2n, 0n]);

/** The field of sect193r1. */
export const gf193 = new BinaryField(193, [15n, 0n]);
