// A signed comb, as in public/asm/lib/comb.inc.
export interface Shape {
  readonly blocks: number;
  readonly teeth: number;
  readonly columns: number;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The digits under the comb, as a mask. */
export function teethAt({ teeth, columns }: Shape, block: number, column: number): bigint {
  const places = range(teeth).map((tooth) => (block * teeth + tooth) * columns + column);
  return places.reduce((mask, place) => mask | (1n << BigInt(place)), 0n);
}

/** The table's lines. `entry` gives those for a multiple of the generator, which is above 0. */
export function tableText(shape: Shape, entry: (multiple: bigint) => string[]): string {
  const { blocks, teeth, columns } = shape;
  const entries = 2 ** (teeth - 1);
  function entryText(block: number, index: number): string {
    const multiple = range(teeth).reduce((sum, tooth) => {
      const sign = ((entries + index) >> tooth) & 1 ? 1n : -1n;
      return sum + (sign << BigInt((block * teeth + tooth) * columns));
    }, 0n);
    const [first, ...others] = entry(multiple);
    return [`${first}  ; ${index}`, ...others].join('\n');
  }
  const blockText = (block: number): string =>
    [`    ; Block ${block}`, ...range(entries).map((index) => entryText(block, index))].join('\n');
  return range(blocks).map(blockText).join('\n\n');
}
