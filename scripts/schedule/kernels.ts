// The kernels whose bodies are generated, by their paths under public/asm/.
import { belowP, belowTopBit, BYTES, plusCurveMultiple, reduced } from './f25519';
import { Karatsuba } from './karatsuba';
import { folded, montgomeryReduced } from './p256';
import { Stream, type Bytes, type Program } from './program';
import type { Kernel } from './schedule';

type Ending = (code: Program, product: Stream) => Bytes;

function productOf(code: Program, operands: number, bytes: number): Stream {
  const names = (['a', 'b'] as const).slice(0, operands);
  const factors = names.map((name) => ({ name, at: 0, bytes: code.input(name, bytes) }));
  return new Karatsuba(code).product(...factors);
}

function integer(about: string, operands: 1 | 2, bytes: number): Kernel {
  const versions: Kernel['versions'] = [(code) => productOf(code, operands, bytes).take(2 * bytes)];
  return { about, operands, isResultSpare: true, versions };
}

function modular(about: string, operands: 1 | 2, ...endings: Ending[]): Kernel {
  const versions = endings.map(
    (ending) => (code: Program) => ending(code, productOf(code, operands, BYTES)),
  );
  return { about, operands, isResultSpare: false, versions };
}

function reduction(about: string, ending: Ending): Kernel {
  const versions: Kernel['versions'] = [
    (code) => ending(code, Stream.of(code.input('a', 2 * BYTES))),
  ];
  return { about, operands: 1, isResultSpare: false, versions };
}

const short: Ending = (code, product) => reduced(code, product, belowTopBit);
const exact: Ending = (code, product) => reduced(code, product, belowP);
const EITHER_SIZE = 'below 2^255, or below p if that is asked for.';

export const KERNELS: Readonly<Record<string, Kernel>> = {
  'int256/product.inc': integer('r = a * b, by three levels of Karatsuba.', 2, BYTES),
  'int256/square.inc': integer('r = a^2, by two levels of Karatsuba.', 1, BYTES),
  'int256/half-product.inc': integer('r = a * b, for 16 bytes each.', 2, BYTES / 2),
  'int256/half-square.inc': integer('r = a^2, for 16 bytes.', 1, BYTES / 2),
  'f25519/product.inc': modular(`r = a * b mod p, ${EITHER_SIZE}`, 2, short, exact),
  'f25519/square.inc': modular(`r = a^2 mod p, ${EITHER_SIZE}`, 1, short, exact),
  'f25519/reduction.inc': reduction('r = a mod p, below 2^255, for 64 bytes.', short),
  'f25519/curve-multiple.inc': {
    about: 'r = a + 121665 b mod p, below 2^255.',
    operands: 2,
    isResultSpare: false,
    versions: [
      (code: Program): Bytes =>
        plusCurveMultiple(code, code.input('a', BYTES), code.input('b', BYTES)),
    ],
  },
  'secp256r1/product.inc': modular('r = a * b / 2^256 mod p, below 2^256.', 2, montgomeryReduced),
  'secp256r1/square.inc': modular('r = a^2 / 2^256 mod p, below 2^256.', 1, montgomeryReduced),
  'secp256r1/reduction.inc': reduction(
    'r = a / 2^256 mod p, below 2^256, for 64 bytes.',
    montgomeryReduced,
  ),
  'secp256r1/folding.inc': reduction('r = a mod p, below p, for 64 bytes.', (code, product) =>
    folded(code, product.take(2 * BYTES)),
  ),
};
