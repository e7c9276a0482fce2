/** A label without its family: `secp160r1_fmul_paper` is "fmul paper". */
export function shortName(label: string): string {
  return label.replace(/^[a-z]+\d\w*?_/, '').replaceAll('_', ' ');
}

/** The same without its last word, which names the variant: "fmul". */
export function shortestName(label: string): string {
  return shortName(label).replace(/ \w+$/, '');
}
