// What Compare sets beside our routines.
import { MANIFESTS } from '../generated/manifests';
import { operationIdOf, withoutTarget } from '../types';
import { EVERY_FAMILY } from './every-family';
import { EVERY_PROCESSOR } from './every-processor';
import type { OutsideFigure, PaperPlot, Preset } from './types';

const LITERATURE = MANIFESTS.flatMap(({ literature }) => literature ?? []);

/** The page opens on the first. */
export const PRESETS: readonly Preset[] = [
  ...LITERATURE.flatMap(({ presets }) => presets),
  EVERY_FAMILY,
  EVERY_PROCESSOR,
];

/** Those that have a place for one of these routines. */
export function paperPlotsFor(ids: readonly string[]): PaperPlot[] {
  const all = LITERATURE.flatMap(({ plots = [] }) => plots);
  return all.filter(({ places }) => ids.some((id) => id in places));
}

/**
 * For the operations of these routines, in their order, and the fastest first within each. All were
 * taken on the default target, so a routine on another has none.
 */
export function outsideFigures(ids: readonly string[]): OutsideFigure[] {
  const all = LITERATURE.flatMap(({ figures }) => figures).sort((x, y) => x.cycles - y.cycles);
  return [...new Set(ids.filter((id) => id === withoutTarget(id)).map(operationIdOf))].flatMap(
    (wanted) => all.filter(({ operation }) => operation === wanted),
  );
}
