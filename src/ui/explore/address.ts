// Keeps the address bar and the page in step, in both directions.
import { loadRoutine } from '../../catalog/families';
import { isOwn } from '../../catalog/own';
import { damaged } from '../../formats/fragment';
import { InputError } from '../../formats/input-error';
import { readLink, writeLink, type ExploreLink } from '../../formats/link';
import { readInputs } from '../../lab/inputs';
import { isAt, onAddress } from '../pages';
import { moveCursor } from './cursor';
import { runForm } from './running';
import { useExplore } from './store';

const { getState, setState } = useExplore;

const HOME: ExploreLink = { routine: 'int160/mul/hybrid5', inputs: {}, at: 0, view: 'summary' };

/** Browsers limit how often the address may change, so a moving cursor is written now and then. */
const CURSOR_INTERVAL_MS = 350;

/** Set while the page is catching up with the address, which must not be rewritten meanwhile. */
let opening: symbol | undefined;
let written: ExploreLink | undefined;
let timer: number | undefined;
/** The fragment as last read or written. After Back, it changes before the page is told. */
let knownFragment = '';

async function complete(link: ExploreLink): Promise<ExploreLink> {
  const routine = await loadRoutine(link.routine);
  if (isOwn(routine.id) !== (link.code !== undefined)) throw damaged();
  return { ...link, routine: routine.id, inputs: readInputs(routine, link).texts };
}

async function linkInAddress(): Promise<{ link: ExploreLink; notice?: string }> {
  try {
    return { link: await complete(readLink(location.hash) ?? HOME) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const notice = `This link cannot be opened: ${error.message}. Here is the first example instead.`;
    return { link: await complete(HOME), notice };
  }
}

function linkOfPage(): ExploreLink | undefined {
  const { shown, view } = getState();
  return (
    shown && {
      routine: shown.report.id,
      code: shown.report.code,
      inputs: shown.report.inputs,
      at: shown.moment.cycle,
      view,
    }
  );
}

function sameApartFrom(
  left: ExploreLink,
  right: ExploreLink | undefined,
  ignored: Partial<ExploreLink>,
): boolean {
  return (
    right !== undefined &&
    writeLink({ ...left, ...ignored }) === writeLink({ ...right, ...ignored })
  );
}

function rewriteEntry(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!written || opening || location.hash !== knownFragment) return;
  history.replaceState(null, '', writeLink(written));
  knownFragment = location.hash;
}

async function openAddress(): Promise<void> {
  const ticket = (opening = Symbol());
  knownFragment = location.hash;
  const { link, notice } = await linkInAddress();
  if (opening !== ticket || !isAt('explore')) return;
  const idle = getState().progress === undefined;
  const alreadyRun = idle && sameApartFrom(link, linkOfPage(), { at: 0, view: 'summary' });
  if (link.routine !== getState().routine || link.code !== getState().code)
    setState({ shown: undefined });
  setState({
    routine: link.routine,
    code: link.code,
    drafts: link.inputs,
    view: link.view,
    notice,
  });
  await (alreadyRun ? moveCursor({ type: 'seek', cycle: link.at }) : runForm(link.at));
  if (opening !== ticket) return;
  opening = undefined;
  written = linkOfPage();
  rewriteEntry();
}

/** Another run or view is a new entry in the history. Another cursor only updates the entry. */
function writeAddress(): void {
  const link = linkOfPage();
  if (!link || opening || !isAt('explore') || sameApartFrom(link, written, {})) return;
  if (sameApartFrom(link, written, { at: 0 })) {
    timer ??= window.setTimeout(rewriteEntry, CURSOR_INTERVAL_MS);
  } else {
    rewriteEntry();
    history.pushState(null, '', writeLink(link));
    knownFragment = location.hash;
  }
  written = link;
}

export function followAddress(): () => void {
  const stops = [
    useExplore.subscribe(writeAddress),
    onAddress('explore', () => {
      openAddress().catch((error: Error) => {
        opening = undefined;
        setState({ notice: error.message });
      });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
