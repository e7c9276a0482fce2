// A proof cannot be interrupted, so it has a worker to itself, which is stopped to cancel it.
import { expose } from 'comlink';
import { findRoutine } from '../src/catalog';
import { unpackWork, type Work } from '../src/formats/work';
import type { Build, Library } from '../src/lab/library';
import { explainCarries, prove, proveChecked } from '../src/lab/prove';
import type { Proof } from '../src/lab/prove/verdict';
import { routineIdOf } from '../src/lab/work/chip';
import { libraryAt } from './library';

export class ProverWorker {
  private readonly library: Library;

  constructor(assemblyUrl: string) {
    this.library = libraryAt(assemblyUrl);
  }

  /** `code` is a user's own, as a link holds it. */
  async prove(id: string, code?: string): Promise<Proof> {
    return prove(await this.build(id, code === undefined ? undefined : unpackWork(code)));
  }

  async proveChecked(work: Work): Promise<Proof> {
    return proveChecked(await this.build(routineIdOf(work), work));
  }

  async explainCarries(id: string, code?: string): Promise<Map<number, string>> {
    return explainCarries(await this.build(id, code === undefined ? undefined : unpackWork(code)));
  }

  private async build(id: string, work?: Work): Promise<Build> {
    const { library } = this;
    const routine = findRoutine(id);
    if (work) {
      const { load } = await import('../src/lab/work/load');
      await library.adopt(routine, await load(library, id, { ...work, call: undefined }));
    }
    return library.build(routine);
  }
}

expose(ProverWorker);
