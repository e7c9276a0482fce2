// The bodies of the 256-bit products and reductions, from the schedules that `npm run tune` has found.
import type { Allocation } from '../schedule/allocate';
import found from '../schedule/found.json' with { type: 'json' };
import { KERNELS } from '../schedule/kernels';
import { follow, type Kernel, type Schedule } from '../schedule/schedule';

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

function source([path, kernel]: [string, Kernel]): [string, string] {
  const schedule = (found as Record<string, Schedule>)[path];
  const versions = kernel.versions.map((_, version) => follow(kernel, schedule, version));
  const [{ fetched }] = versions;
  const [near, far] = (['near', 'far'] as const).map((page) =>
    Math.max(...versions.map(({ extent }) => extent[page])),
  );
  const macro = path.replace('.inc', '').replace(/\W/g, '_');
  const keeps = (['a', 'b'] as const).map((page) => `keep_${page}=${Number(fetched.has(page))}`);
  const text = `; Written by scripts/generate/kernels256.ts. Run \`npm run generate\`.
;
; ${kernel.about}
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

export default Object.fromEntries(Object.entries(KERNELS).map(source));
