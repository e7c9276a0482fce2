// Starting and cancelling runs of what the form asks for.
import { proxy } from 'comlink';
import { loadedRoutine } from '../../catalog/families';
import type { View } from '../../formats/link';
import type { Move } from '../../lab/inspect/moves';
import type { Overview } from '../../lab/inspect/overview';
import { sightAfter } from '../../lab/inspect/sight';
import { adopt, ask } from '../lab-client';
import { currentRun, requestOf } from './request';
import { useExplore } from './store';

const { getState, setState } = useExplore;

/** Only the latest run may touch the page. An earlier one stops at its next report of progress. */
let latestRun = 0;
let underWay: Promise<void> | undefined;

/** Without a run, the summary is the only view that has anything to show. */
export function cancelRun(): void {
  latestRun++;
  setState((state) => ({ progress: undefined, view: currentRun(state) ? state.view : 'summary' }));
}

/** Runs what the form holds, unless a field has a problem. `first` places the cursor. */
export function runForm(first: Move = { type: 'seek', cycle: 0 }): Promise<void> {
  underWay = run(first);
  return underWay;
}

async function run(first: Move): Promise<void> {
  const { routine: id, code, drafts: inputs, littleEndian } = getState();
  if (!id || requestOf(getState())?.unfinished) return cancelRun();

  const ticket = ++latestRun;
  const isLatest = (): boolean => ticket === latestRun;
  const progress = proxy((cycles: number) => {
    if (isLatest()) setState({ progress: cycles });
    return isLatest();
  });
  setState({ progress: 0, playing: false });
  try {
    await adopt(id, code, isLatest);
    if (!isLatest()) return;
    const request = { id, code, inputs, littleEndian };
    if (loadedRoutine(id).circuit) {
      const circuit = await ask((lab) => lab.runCircuit(request, first, progress));
      return setState({ circuit, ...(isLatest() && { progress: undefined }) });
    }
    const report = await ask((lab) => lab.run(ticket, request, progress));
    if (!isLatest()) return;
    // From here on the worker holds this run, so the page must hold it too, even if it is cancelled.
    const { overview, ...update } = await ask((lab) => lab.open(ticket, first));
    setState({
      shown: { report, overview, ...sightAfter(update) },
      zoom: undefined,
      ...(isLatest() && { progress: undefined }),
    });
    void addActivity(overview);
  } catch (error) {
    if (!isLatest()) return;
    setState({ notice: (error as Error).message });
    cancelRun();
  }
}

async function addActivity(overview: Overview): Promise<void> {
  const activity = await ask((lab) => lab.activity());
  const { shown } = getState();
  if (shown?.overview === overview) setState({ shown: { ...shown, activity } });
}

/** Waits for the form's run, and starts it if need be. Answers whether it is there now. */
export async function catchUp(): Promise<boolean> {
  if (getState().progress !== undefined) await underWay;
  else if (!currentRun(getState())) await runForm();
  return currentRun(getState()) !== undefined;
}

export function showView(view: View): void {
  if (view !== 'summary' && requestOf(getState())?.unfinished) return;
  setState({ view });
  if (view !== 'summary') void catchUp();
}
