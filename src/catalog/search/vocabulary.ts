// The headings and search words that several families share.

/** A kind of arithmetic. */
export interface Kind {
  readonly title: string;
  readonly about: string;
}

export const INTEGERS: Kind = { title: 'Integers', about: 'long products, with no modulus' };

export const EXTENSION_FIELDS: Kind = {
  title: 'Extension fields',
  about: 'polynomials over a small prime',
};

export interface OperationWords {
  readonly title: string;
  /** Other words for it. */
  readonly words: string;
}

/**
 * By the middle part of an id. Lists keep this order: field operations, then points, then
 * protocols.
 */
export const SHARED_OPERATIONS: Readonly<Record<string, OperationWords>> = {
  mul: { title: 'Multiplication', words: 'multiply product' },
  sqr: { title: 'Squaring', words: 'square' },
  fadd: { title: 'Field addition', words: 'modular sum' },
  fsub: { title: 'Field subtraction', words: 'modular' },
  reduce: { title: 'Reduction', words: 'field modular' },
  fmul: { title: 'Field multiplication', words: 'modular multiply product' },
  fsqr: { title: 'Field squaring', words: 'modular square sqr' },
  finv: { title: 'Field inversion', words: 'modular inverse invert' },
  pdouble: { title: 'Point doubling', words: 'double' },
  padd: { title: 'Point addition', words: '' },
  pmul: { title: 'Scalar multiplication', words: 'point multiply kP' },
  gmul: {
    title: 'Multiple of the generator',
    words: 'scalar multiplication point multiply fixed base kG public key keygen',
  },
  ecdh: { title: 'Key agreement', words: 'Diffie-Hellman exchange shared secret DH' },
  sign: { title: 'Signing', words: 'signature' },
  verify: { title: 'Verification', words: 'signature' },
};
