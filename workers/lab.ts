import { expose } from 'comlink';
import type { CategoryCycles } from '../src/analysis/profile/categories';
import { loadRoutine } from '../src/catalog/families';
import type { PictureMaker } from '../src/catalog/pictures/maker';
import type { CircuitCursor, CircuitMoment, CircuitSight } from '../src/lab/circuit/cursor';
import { Cursor } from '../src/lab/inspect/cursor';
import { inspect, pictureMakersFor } from '../src/lab/inspect/inspection';
import type { Move } from '../src/lab/inspect/moves';
import { activityOf, overviewOf, type Overview } from '../src/lab/inspect/overview';
import type { CursorUpdate } from '../src/lab/inspect/sight';
import type { Leak } from '../src/lab/leak';
import type { Library, OwnBuild } from '../src/lab/library';
import type { Progress } from '../src/lab/progress';
import type { RunReport, RunRequest } from '../src/lab/report';
import { record, type RecordedRun } from '../src/lab/run';
import type { TimingReport } from '../src/lab/timing';
import type { ExportedFile } from '../src/machine/export';
import { libraryAt } from './library';

function held<Opened>(cursor: Opened | undefined): Opened {
  if (!cursor) throw new Error('The simulator has restarted. Run again to look inside.');
  return cursor;
}

export class LabWorker {
  private readonly library: Library;
  /** Runs may overlap, so the page says by its ticket which one it wants to look into. */
  private readonly finished = new Map<number, RecordedRun & { makers: PictureMaker[] }>();
  private cursor?: Cursor;
  /** It holds one run on a circuit beside the one on a processor, and so does the page. */
  private circuitCursor?: CircuitCursor;

  constructor(assemblyUrl: string) {
    this.library = libraryAt(assemblyUrl);
  }

  async adopt(id: string, build: OwnBuild): Promise<void> {
    await this.library.adopt(await loadRoutine(id), build);
  }

  async run(ticket: number, request: RunRequest, progress: Progress): Promise<RunReport> {
    const recorded = await record(this.library, request, progress);
    this.finished.set(ticket, { ...recorded, makers: await pictureMakersFor(recorded.build) });
    return recorded.report;
  }

  open(ticket: number, first: Move): { overview: Overview } & CursorUpdate {
    const recorded = this.finished.get(ticket);
    if (!recorded) throw new Error('That run is no longer held.');
    for (const older of this.finished.keys()) if (older <= ticket) this.finished.delete(older);
    this.cursor = new Cursor(inspect(recorded.build, recorded.recording, recorded.makers));
    return { overview: overviewOf(this.cursor.inspection), ...this.move(first) };
  }

  /** Runs and opens in one, and leaves the present run open if this one is cancelled. */
  async runCircuit(request: RunRequest, first: Move, progress: Progress): Promise<CircuitSight> {
    const { openCircuit } = await import('../src/lab/circuit/cursor');
    const cursor = (this.circuitCursor = await openCircuit(this.library, request, progress));
    return {
      report: cursor.recorded.report,
      overview: cursor.overview,
      moment: cursor.move(first),
    };
  }

  moveInCircuit(move: Move): CircuitMoment {
    return held(this.circuitCursor).move(move);
  }

  vcd(start: number, end: number): string {
    return held(this.circuitCursor).vcd(start, end);
  }

  move(move: Move): CursorUpdate {
    return held(this.cursor).move(move);
  }

  /** The page asks for this once it has shown the result, so slow work belongs here. */
  activity(): CategoryCycles[] {
    const { inspection } = held(this.cursor);
    inspection.pictures.prepare();
    return activityOf(inspection);
  }

  async timing(request: RunRequest, progress: Progress): Promise<TimingReport> {
    const { timing } = await import('../src/lab/timing');
    return timing(this.library, request, progress);
  }

  async leak(request: RunRequest): Promise<Leak> {
    const { leak } = await import('../src/lab/leak');
    return leak(this.library, request);
  }

  async speedscope(request: RunRequest, origin: string): Promise<string> {
    const { toSpeedscope } = await import('../src/lab/speedscope');
    return toSpeedscope(await record(this.library, request), origin);
  }

  async exportLibrary(): Promise<ExportedFile[]> {
    const { exportLibrary } = await import('../src/lab/export/library');
    return exportLibrary(this.library);
  }

  async export(ids: readonly string[]): Promise<ExportedFile[]> {
    const { exportRoutines } = await import('../src/lab/export');
    return exportRoutines(this.library, ids);
  }
}

expose(LabWorker);
