/** Told the cycles run so far, a few times in every million. Answers whether to go on. */
export type Progress = (cycles: number) => boolean | Promise<boolean>;

export class Cancelled extends Error {}

export async function stopIfCancelled(
  progress: Progress | undefined,
  cycles: number,
): Promise<void> {
  const goOn = (await progress?.(cycles)) ?? true;
  if (!goOn) throw new Cancelled('The run was cancelled.');
}
