/** A label without its family: `secp160r1_fmul_paper` is "fmul paper". */
export function shortName(label: string): string {
  return label.replace(/^[a-z]+\d\w*?_/, '').replaceAll('_', ' ');
}

/** The same without its last word, which names the variant: "fmul". */
export function shortestName(label: string): string {
  const words = shortName(label).split(' ');
  // A library for every size has no number in its prefix, and no variants.
  return (/^[a-z]+\d/.test(label) && words.length > 1 ? words.slice(0, -1) : words).join(' ');
}
