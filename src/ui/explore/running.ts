// Starting and cancelling runs from the form.
import { proxy } from 'comlink';
import { findRoutine } from '../../catalog';
import { readFields, readInputs, type InputRequest } from '../../lab/inputs';
import { ask } from '../lab-client';
import { useExplore } from './store';

const { getState, setState } = useExplore;

/** Only the latest run may touch the page. An earlier one stops at its next report of progress. */
let latestRun = 0;

export function cancelRun(): void {
  latestRun++;
  setState({ progress: undefined });
}

/** Runs what the form holds, unless a field has a problem. Answers whether it ran to the end. */
export async function runForm(): Promise<boolean> {
  const { routine, drafts: inputs, littleEndian } = getState();
  const request = { id: routine, inputs, littleEndian };
  cancelRun();
  if (readFields(findRoutine(routine), request).some((field) => 'problem' in field)) {
    setState({ view: 'summary' });
    return false;
  }

  const thisRun = latestRun;
  const isLatest = (): boolean => thisRun === latestRun;
  const progress = proxy((cycles: number) => {
    if (isLatest()) setState({ progress: cycles });
    return isLatest();
  });
  setState({ progress: 0 });
  try {
    const report = await ask((lab) => lab.run(request, progress));
    if (isLatest()) setState({ report, progress: undefined });
    return isLatest();
  } catch (error) {
    if (isLatest()) setState({ notice: (error as Error).message, progress: undefined });
    return false;
  }
}

function drawn(routine: string, request: InputRequest = {}): Record<string, string> {
  return readInputs(findRoutine(routine), request).texts;
}

/** The drafts of a routine's form. What was typed stays, where it means the same there. */
export function draftsFor(id: string): Record<string, string> {
  const { routine, drafts } = getState();
  const [before, after] = [routine, id].map((each) => findRoutine(each).operation.inputs);
  const kept = Object.entries(drafts).filter(([name]) => before[name] === after[name]);
  return { ...drawn(id), ...Object.fromEntries(kept) };
}

export function chooseRoutine(routine: string): void {
  setState({ routine, drafts: draftsFor(routine), notice: undefined, report: undefined });
  void runForm();
}

export function drawInputs(): void {
  setState({ drafts: drawn(getState().routine, { seed: String(Math.random()) }) });
  void runForm();
}
