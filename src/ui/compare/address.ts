// The address holds the finished comparison, and opening an address runs it.
import { PRESETS } from '../../catalog/literature';
import { attempt, InputError } from '../../formats/input-error';
import { linkTo } from '../../lab/compare';
import { readComparison } from '../../lab/compare/request';
import { isAt, onAddress } from '../pages';
import { cancelComparison, runComparison, runPreset } from './running';
import { useCompare, type CompareState } from './store';

const { getState, setState } = useCompare;

/** The address of what is on the page. A link that did not reproduce stays as it came. */
let shownFragment: string | undefined;

function openAddress(): void {
  if (location.hash === shownFragment) return;
  const link = attempt(() => readComparison(location.hash));
  const refused = link instanceof InputError;
  shownFragment = location.hash;
  cancelComparison();
  setState({
    comparison: undefined,
    reproduction: undefined,
    notice: refused
      ? `This link cannot be opened: ${link.message}. Here is the first comparison instead.`
      : undefined,
  });
  void (link && !refused ? runComparison(link.request, link.seen) : runPreset(PRESETS[0]));
}

/** A new run is a new entry in the history. The run that an address asked for, or a new label, is not. */
function writeAddress({ comparison, reproduction }: CompareState, before: CompareState): void {
  if (!comparison || comparison === before.comparison || !isAt('compare')) return;
  if (reproduction && !before.comparison) return;
  const link = linkTo(comparison);
  const isNewRun = before.comparison && before.comparison.rows !== comparison.rows;
  history[isNewRun && link !== location.hash ? 'pushState' : 'replaceState'](null, '', link);
  shownFragment = link;
}

export function followAddress(): () => void {
  const { comparison, progress } = getState();
  // A run may have ended while the page was away.
  if (progress === undefined && (!comparison || linkTo(comparison) !== shownFragment))
    shownFragment = undefined;
  const stops = [useCompare.subscribe(writeAddress), onAddress('compare', openAddress)];
  return () => stops.forEach((stop) => stop());
}
