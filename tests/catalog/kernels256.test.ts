// The kernels of the 256-bit curves as the curve code calls them, with values that are not reduced.
import { invert } from '@noble/curves/abstract/modular.js';
import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { p as p25519 } from '../../src/catalog/curve25519/field';
import {
  productModulo,
  quotientModulo,
  squareModulo,
  sumModulo,
} from '../../src/catalog/operations/congruences';
import { secp256r1 } from '../../src/catalog/secp256r1/curve';
import { integerType } from '../../src/catalog/values/integers';
import { proveChecked } from '../../src/lab/prove';
import { checkHarness, harnessBuild } from '../support/harness';

const [SHORT, LONG] = [2n ** 255n, 2n ** 256n];

function below(p: bigint, limit: bigint) {
  const type = integerType({ p }, { bytes: 32, description: '', below: 'p' });
  return { ...type, limit, agrees: (a, b) => a < limit && a % p === b % p };
}

/** `body` is a kernel's, and may use all that the file at `path` defines. */
async function proofOf(path: string, body: string, congruence, given: bigint, result: bigint) {
  const { modulus, terms } = congruence;
  const names = ['a', 'b'].filter((name) => terms.flat().includes(name));
  const source = `.include "${path}"
    subroutine kernel
      ${body}
      ret
    routine harness
      wrap_kernel kernel, ${names.length}
      ret`;
  const [[factor], ...others] = terms;
  const valueOf = ([times, ...of], inputs) => of.reduce((all, name) => all * inputs[name], times);
  const build = await harnessBuild(source, {
    formula: path,
    congruence,
    outputs: { r: below(modulus, result) },
    inputs: Object.fromEntries(names.map((name) => [name, below(modulus, given)])),
    aliases: names.map((name) => ['r', name] as const),
    reference(inputs) {
      const rest = others.reduce((sum, term) => sum - valueOf(term, inputs), 0n);
      return { r: (((rest * invert(factor, modulus)) % modulus) + modulus) % modulus };
    },
  });
  return proveChecked(build);
}

function expectProved(proof) {
  expect(proof, proof.reason).toMatchObject({ verdict: 'proved', constantTime: true });
}

/** secp256r1/small/mul-kernel.S holds secp256r1_mul_kernel_small. */
function callOf(path: string) {
  const label = path.replace(/\/(fast|small)\//, '/').replace(/\W/g, '_');
  return `call ${label}_kernel${path.includes('/small/') ? '_small' : ''}`;
}

const { p, n } = secp256r1;

it.each([
  ['f25519/fast/mul', productModulo(p25519), LONG, SHORT],
  ['f25519/fast/sqr', squareModulo(p25519), LONG, SHORT],
  ['f25519/small/mul', productModulo(p25519), LONG, SHORT],
  ['f25519/small/sqr', squareModulo(p25519), LONG, SHORT],
  ['f25519/a24', sumModulo(p25519, 121_665n), LONG, SHORT],
  ['f25519/add', sumModulo(p25519), SHORT, LONG],
  ['f25519/sub', sumModulo(p25519, -1n), SHORT, 2n * p25519],
  ['secp256r1/fast/mul', productModulo(p, LONG), LONG, LONG],
  ['secp256r1/fast/sqr', squareModulo(p, LONG), LONG, LONG],
  ['secp256r1/small/mul', productModulo(p, LONG), LONG, LONG],
  ['secp256r1/small/sqr', squareModulo(p, LONG), LONG, LONG],
  ['secp256r1/add', sumModulo(p), LONG, LONG],
  ['secp256r1/sub', sumModulo(p, -1n), LONG, LONG],
  ['secp256r1/half', quotientModulo(p, 'a', 2n), LONG, LONG],
])('proves the kernel %s', async (path, congruence, given, result) => {
  expectProved(await proofOf(`${path}-kernel.S`, callOf(path), congruence, given, result));
});

it.each([
  ['sum', 1n, 'ARG2'],
  ['difference', -1n, 'ARG1'],
])("proves the butterfly's %s", async (_, sign, discarded) => {
  const body = `movw XL, YL
      movw ARG2, ARG1
      open_frame 32
      movw ${discarded}, YL
      add_to_pair ${discarded}, FRAME
      movw YL, XL
      call f25519_butterfly_kernel
      in YL, SPL
      in YH, SPH
      close_frame 32`;
  const congruence = sumModulo(p25519, sign);
  expectProved(await proofOf('f25519/butterfly-kernel.S', body, congruence, SHORT, LONG));
});

it('refutes an addition for values that it must not get', async () => {
  const body = callOf('f25519/add');
  const proof = await proofOf('f25519/add-kernel.S', body, sumModulo(p25519), LONG, LONG);
  expect(proof.verdict).toBe('refuted');
});

it.each([
  ['f25519/places.inc', 'movw ZL, ARG1 $ call f25519_normalise', p25519, 2n * p25519],
  ['secp256r1/workspace.inc', 'movw XL, ARG1 $ call secp256r1_normalise', p, LONG],
])('proves the last subtraction of p in %s', async (path, call, prime, given) => {
  const body = `movw XL, ARG1 $ movw ZL, YL $ call int256_copy $ ${call}`;
  expectProved(await proofOf(path, body, quotientModulo(prime, 'a'), given, prime));
});

describe.each([
  ['secp256r1', 'secp256r1/scalars.inc', n],
  ['ed25519', 'ed25519/hashing.S', 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn],
])("the product modulo %s's order", (family, path, order) => {
  it('is right at the ends of its ranges, with the old result added or not', async () => {
    const any = below(order, LONG);
    const source = (mask) => `.include "${path}"
      subroutine kernel
        push_pairs ZL
        movw XL, ARG1
        movw ZL, r16
        call int256_copy
        pop_pairs ZL
        ldi ARG2, ${mask}
        jmp ${family}_scalar_kernel
      routine harness
        push_saved
        push_pairs YL
        movw r16, r18
        movw YL, ARG2
        movw ZL, ARG3
        call kernel
        clr ZERO
        pop_pairs YL
        pop_saved
        ret`;
    const wide = [0n, 1n, order - 1n, order, LONG - 1n, LONG / 3n];
    const cases = wide.flatMap((a) =>
      [0n, 1n, order - 1n, order / 7n].flatMap((b) => wide.map((old) => ({ a, b, old }))),
    );
    for (const adds of [0n, 1n]) {
      const operation = {
        formula: '',
        outputs: { r: below(order, order) },
        inputs: { a: any, b: any, old: any },
        reference: ({ a, b, old }) => ({ r: ((a * b + adds * old) * invert(LONG, order)) % order }),
      };
      expect(await checkHarness(source(-adds), operation, cases)).toBe(1);
    }
  });
});

it.each([
  ['f25519', 'fast', p25519],
  ['secp256r1', 'fast', p],
  ['secp256r1', 'small', p],
])('%s/finv/%s inverts the values that drive delta furthest', async (family, variant, prime) => {
  const powers = Array.from({ length: 256 }, (_, bit) => 1n << BigInt(bit)).filter(
    (power, bit) => power < prime && (bit > 240 || bit % 8 === 0),
  );
  const cases = [...powers, ...powers.map((power) => prime - power)].map((a) => ({ a }));
  const { source, operation } = findRoutine(`${family}/finv/${variant}`);
  const harness = `.include "${source}"\nroutine harness\n jmp ${family}_finv_${variant}`;
  expect(await checkHarness(harness, operation, cases)).toBe(1);
});
