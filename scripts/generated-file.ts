/** An assembly file of tables in flash, and its path. `generator` is in scripts/generate/. */
export function generatedFile(
  path: string,
  generator: string,
  about: string,
  body: string,
): readonly [path: string, text: string] {
  const guard = path.replace(/\W/g, '_').toUpperCase();
  const text = `; Written by scripts/generate/${generator}: edit that, not this.
;
${about.replace(/^/gm, '; ')}

.include "lib/flash.inc"

.ifndef ${guard}
.set ${guard}, 1

${body}

.endif
`;
  return [path, text];
}
