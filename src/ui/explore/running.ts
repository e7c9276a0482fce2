// Starting and cancelling runs from the form.
import { proxy } from 'comlink';
import { findRoutine } from '../../catalog';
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
  const request = { id: routine, code, inputs, littleEndian };
  cancelRun();
  if (readFields(findRoutine(routine), request).some(({ problem }) => problem)) {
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
  const [before, after] = [routine, id].map((each) => formOf(findRoutine(each).operation).fields);
  const kept = Object.entries(drafts).filter(([name]) => before[name].read === after[name]?.read);
  // Kept fields take part in the drawing, so that nothing is drawn that cannot go with them.
  const inputs = Object.fromEntries(kept);
  const added = readFields(findRoutine(id), { inputs }).flatMap(({ name, reading }) =>
    reading ? [[name, reading.text] as const] : [],
  );
  return { ...Object.fromEntries(added), ...inputs };
}

export function chooseRoutine(routine: string): void {
  setState({
    routine,
    code: undefined,
    drafts: draftsFor(routine),
    notice: undefined,
    shown: undefined,
    breakpoints: [],
  });
  void runForm();
}

export function drawInputs(): void {
  setState({
    drafts: readInputs(findRoutine(getState().routine), { seed: String(Math.random()) }).texts,
  });
  void runForm();
}
