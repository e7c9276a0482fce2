// The constants of the 256-bit curves, and of SHA-2.
import { ed25519 } from '@noble/curves/ed25519.js';
import { B, secp256r1 } from '../../src/catalog/secp256r1/curve';
import { isPrime } from '../../src/math/primes';
import { generatedFile } from '../generated-file';
import { longWords } from '../long-words';

const R = 2n ** 256n;
const BYTES = 32;

const table = (label: string, lines: readonly string[]): string =>
  `flash_table ${label}\n${lines.join('\n')}\nend_flash_table`;

function numbers(path: string, about: string, values: Record<string, bigint>) {
  const tables = Object.entries(values).map(([label, value]) =>
    table(label, [longWords(value, 8)]),
  );
  return generatedFile(path, 'constants.ts', about, tables.join('\n\n'));
}

/** To base 256, the lowest first. A run of FF becomes a run of 0 between a negative digit and a carry. */
function signedDigits(value: bigint, count: number): number[] {
  if (count === 1) return [Number(value)];
  const [byte, next] = [value & 0xffn, (value >> 8n) & 0xffn];
  const digit = byte === 0xffn || (byte > 0n && next === 0xffn) ? byte - 256n : byte;
  return [Number(digit), ...signedDigits((value - digit) >> 8n, count - 1)];
}

function modulus(path: string, about: string, label: string, value: bigint) {
  const digits = signedDigits(value, BYTES + 1);
  const top = digits.pop() ?? 0;
  const lower = digits.slice(0, digits.findLastIndex(Boolean) + 1);
  const body = `${table(label, [longWords(value, 8)])}

; Gives it to montgomery_division (lib/montgomery.inc), for a result of ${BYTES} bytes.
.macro ${label}_digits action:req
    \\action ${[BYTES, top, BYTES, ...lower].join(', ')}
.endm`;
  return generatedFile(path, 'constants.ts', about, body);
}

function integerRoot(value: bigint, degree: bigint): bigint {
  let root = 0n;
  for (let bit = 1n << 70n; bit > 0n; bit >>= 1n) if ((root + bit) ** degree <= value) root += bit;
  return root;
}

function sha2(name: string, wordBytes: number, rounds: number) {
  const primes: bigint[] = [];
  for (let each = 2n; primes.length < rounds; each++) if (isPrime(each)) primes.push(each);
  const bits = BigInt(8 * wordBytes);
  function fractions(count: number, degree: bigint): string[] {
    const words = primes
      .slice(0, count)
      .map((prime) => integerRoot(prime << (degree * bits), degree) % (1n << bits));
    const perLine = BYTES / wordBytes;
    return Array.from({ length: count / perLine }, (_, line) => {
      const own = words.slice(line * perLine, (line + 1) * perLine);
      return longWords(
        own.reduceRight((all, word) => (all << bits) | word),
        8,
      );
    });
  }
  return generatedFile(
    `sha2/${name}-constants.S`,
    'constants.ts',
    'The fractional parts of the square roots of the first primes, and of their cube roots.',
    `${table(`${name}_initial_state`, fractions(8, 2n))}\n\n${table(`${name}_round_constants`, fractions(rounds, 3n))}`,
  );
}

const { Fp: field, Fn: scalars } = ed25519.Point;
const { p, n } = secp256r1;

export default Object.fromEntries([
  modulus('f25519/prime.S', 'p = 2^255 - 19.', 'f25519_prime', field.ORDER),
  modulus('ed25519/order.S', 'L, the order of the base point.', 'ed25519_order', scalars.ORDER),
  numbers('ed25519/constants.S', "The curve's d, the square root of -1, and 1/2, modulo p.", {
    ed25519_d: ed25519.Point.CURVE().d,
    ed25519_root_of_minus_one: field.pow(2n, (field.ORDER - 1n) / 4n),
    ed25519_half: field.inv(2n),
  }),
  numbers('ed25519/scalar-constants.S', 'Powers of R = 2^256, modulo L.', {
    ed25519_r: scalars.create(R),
    ed25519_r_squared: scalars.create(R ** 2n),
  }),
  modulus('secp256r1/prime.S', 'p = 2^256 - 2^224 + 2^192 + 2^96 - 1.', 'secp256r1_prime', p),
  modulus('secp256r1/order.S', 'n, the order of the generator.', 'secp256r1_order', n),
  numbers('secp256r1/constants.S', "Powers of R = 2^256, and the curve's b times R, modulo p.", {
    secp256r1_one: R % p,
    secp256r1_r_squared: R ** 2n % p,
    secp256r1_r_cubed: R ** 3n % p,
    secp256r1_b: (B * R) % p,
  }),
  numbers('secp256r1/scalar-constants.S', 'Powers of R = 2^256, modulo n.', {
    secp256r1_r_squared_mod_n: R ** 2n % n,
    secp256r1_r_cubed_mod_n: R ** 3n % n,
  }),
  sha2('sha256', 4, 64),
  sha2('sha512', 8, 80),
]);
