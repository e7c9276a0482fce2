// Text that must fit a box of a picture, where the browser does not wrap or clip it.

/** In pixels, at the pictures' size: a character of the monospaced font, and a wide one of the other. */
export const MONO_WIDTH = 6.6;
export const SANS_WIDTH = 5.9;

/** Cuts out the middle, so that a number keeps its highest and its lowest digits. */
export function elide(text: string, room: number, characterWidth = MONO_WIDTH): string {
  const most = Math.floor(room / characterWidth);
  if (text.length <= most) return text;
  if (most < 3) return '';
  return `${text.slice(0, Math.ceil(most / 2) - 1)}…${text.slice(-Math.floor(most / 2))}`;
}

/** Cuts off the end. */
export function clip(text: string, room: number, characterWidth = SANS_WIDTH): string {
  const most = Math.floor(room / characterWidth);
  return text.length <= most ? text : most < 3 ? '' : `${text.slice(0, most - 1).trimEnd()}…`;
}
