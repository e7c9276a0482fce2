// The bodies of the 256-bit products and of the kernels modulo 2^255 − 19.
import type { Allocation } from '../schedule/allocate';
import { belowP, belowTopBit, BYTES, plusCurveMultiple, reduced } from '../schedule/f25519';
import { Karatsuba, type Plan } from '../schedule/karatsuba';
import type { Program, Stream } from '../schedule/program';
import { fastest, type Kernel } from '../schedule/search';

function productOf(code: Program, plan: Plan, operands: number): Stream {
  const names = (['a', 'b'] as const).slice(0, operands);
  const factors = names.map((name) => ({ name, at: 0, bytes: code.input(name, BYTES) }));
  return new Karatsuba(code, plan).product(...factors);
}

/** The lines that two versions share, and then the rest of each. */
function bodyOf([{ lines }, ...others]: readonly Allocation[]): readonly string[] {
  if (others.length === 0) return lines;
  const reduced = others[0].lines;
  const shared = lines.findIndex((line, at) => line !== reduced[at]);
  return [
    ...lines.slice(0, shared),
    '',
    '    .if     \\below_p',
    ...reduced.slice(shared),
    '',
    '    .else',
    ...lines.slice(shared),
    '    .endif',
  ];
}

function source(path: string, about: string, kernel: Kernel): [string, string] {
  const versions = fastest(kernel);
  const [{ fetched }] = versions;
  const [near, far] = (['near', 'far'] as const).map((page) =>
    Math.max(...versions.map(({ extent }) => extent[page])),
  );
  const macro = path.replace('.inc', '').replace(/\W/g, '_');
  const keeps = (['a', 'b'] as const).map((page) => `keep_${page}=${Number(fetched.has(page))}`);
  const text = `; Written by scripts/generate/kernels256.ts. Run \`npm run generate\`.
;
; ${about}
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef ${macro.toUpperCase()}_INC
.set ${macro.toUpperCase()}_INC, 1

.macro ${macro}${versions.length > 1 ? ' below_p=0' : ''}
    open_pages ${kernel.operands}, ${near}, ${far}, ${keeps.join(', ')}
${bodyOf(versions).join('\n')}

    close_pages
.endm

.endif
`;
  return [path, text];
}

const integer = (operands: 1 | 2): Kernel => ({
  operands,
  isResultSpare: true,
  versions: [(code, plan) => productOf(code, plan, operands).take(2 * BYTES)],
});

const modular = (operands: 1 | 2): Kernel => ({
  operands,
  isResultSpare: false,
  versions: [belowTopBit, belowP].map(
    (ending) => (code, plan) => reduced(code, productOf(code, plan, operands), ending),
  ),
});

export default Object.fromEntries([
  source('int256/product.inc', 'r = a * b, by three levels of Karatsuba.', integer(2)),
  source('int256/square.inc', 'r = a^2, by two levels of Karatsuba.', integer(1)),
  source(
    'f25519/product.inc',
    'r = a * b mod p, below 2^255, or below p if that is asked for.',
    modular(2),
  ),
  source(
    'f25519/square.inc',
    'r = a^2 mod p, below 2^255, or below p if that is asked for.',
    modular(1),
  ),
  source('f25519/curve-multiple.inc', 'r = a + 121665 b mod p, below 2^255.', {
    operands: 2,
    isResultSpare: false,
    versions: [(code) => plusCurveMultiple(code, code.input('a', BYTES), code.input('b', BYTES))],
  }),
]);
