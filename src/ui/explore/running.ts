// Starting and cancelling runs from the form.
import { proxy } from 'comlink';
import { loadedRoutine, loadRoutine } from '../../catalog/families';
import { formOf } from '../../catalog/forms';
import { readFields, readInputs } from '../../lab/inputs';
import type { Overview } from '../../lab/inspect/overview';
import { adopt, ask } from '../lab-client';
import { useExplore } from './store';

const { getState, setState } = useExplore;

/** Only the latest run may touch the page. An earlier one stops at its next report of progress. */
let latestRun = 0;

export function cancelRun(): void {
  latestRun++;
  setState({ progress: undefined });
}

/** Runs what the form holds, unless a field has a problem, and puts the cursor at `cycle`. */
export async function runForm(cycle = 0): Promise<void> {
  const { routine, code, drafts: inputs, littleEndian } = getState();
  if (!routine) return;
  const request = { id: routine, code, inputs, littleEndian };
  cancelRun();
  if (readFields(loadedRoutine(routine), request).some(({ problem }) => problem)) {
    return setState({ view: 'summary' });
  }

  const ticket = latestRun;
  const isLatest = (): boolean => ticket === latestRun;
  const progress = proxy((cycles: number) => {
    if (isLatest()) setState({ progress: cycles });
    return isLatest();
  });
  setState({ progress: 0, playing: false });
  try {
    await adopt(routine, code);
    const report = await ask((lab) => lab.run(ticket, request, progress));
    if (!isLatest()) return;
    // From here on the worker holds this run, so the page must show it even if it is cancelled.
    const { overview, moment, detail } = await ask((lab) => lab.open(ticket, cycle));
    if (getState().routine !== routine) return;
    setState({
      shown: { report, overview, moment, detail },
      ...(isLatest() && { progress: undefined }),
    });
    void addActivity(overview);
  } catch (error) {
    if (isLatest()) setState({ notice: (error as Error).message, progress: undefined });
  }
}

async function addActivity(overview: Overview): Promise<void> {
  const activity = await ask((lab) => lab.activity());
  const { shown } = getState();
  if (shown?.overview === overview) setState({ shown: { ...shown, activity } });
}

/** The drafts of a routine's form. What was typed stays, where it means the same there. */
function draftsFor(id: string): Record<string, string> {
  const { routine, drafts } = getState();
  const [before, after] = [routine || id, id].map(
    (each) => formOf(loadedRoutine(each).operation).fields,
  );
  const kept = Object.entries(drafts).filter(([name]) => before[name].read === after[name]?.read);
  // Kept fields take part in the drawing, so that nothing is drawn that cannot go with them.
  const inputs = Object.fromEntries(kept);
  const added = readFields(loadedRoutine(id), { inputs }).flatMap(({ name, reading }) =>
    reading ? [[name, reading.text] as const] : [],
  );
  return { ...Object.fromEntries(added), ...inputs };
}

let latestChoice = '';

export async function chooseRoutine(routine: string): Promise<void> {
  latestChoice = routine;
  try {
    await loadRoutine(routine);
  } catch (error) {
    return setState({ notice: (error as Error).message });
  }
  if (latestChoice !== routine) return;
  setState({
    routine,
    code: undefined,
    drafts: draftsFor(routine),
    notice: undefined,
    shown: undefined,
    breakpoints: [],
  });
  await runForm();
}

export function drawInputs(): void {
  setState({
    drafts: readInputs(loadedRoutine(getState().routine), { seed: String(Math.random()) }).texts,
  });
  void runForm();
}
