/** A label without its family: `secp160r1_fmul_paper` is "fmul paper". */
export function shortName(label: string): string {
  return label.replace(/^[a-z]+\d\w*?_/, '').replaceAll('_', ' ');
}
