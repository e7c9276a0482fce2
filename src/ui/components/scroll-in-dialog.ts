/**
 * Scrolls a list to a row, a frame later, as a dialog that has only just been rendered is not yet
 * shown. Gives the function that calls it off.
 */
export function scrollInDialog(
  list: Element | null,
  row: string,
  block: ScrollLogicalPosition = 'center',
): () => void {
  const frame = requestAnimationFrame(() => list?.querySelector(row)?.scrollIntoView({ block }));
  return () => cancelAnimationFrame(frame);
}
