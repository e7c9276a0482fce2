import { expose } from 'comlink';
import { Library } from '../src/lab/library';
import { run, type Progress, type RunReport, type RunRequest } from '../src/lab/run';

export class LabWorker {
  private readonly library: Library;

  /** `assemblyUrl` comes from the page, which alone knows the site's base path. */
  constructor(assemblyUrl: string) {
    this.library = new Library(async (path) => {
      const response = await fetch(new URL(path, assemblyUrl));
      if (!response.ok) throw new Error(`${path} could not be fetched (status ${response.status})`);
      return response.text();
    });
  }

  run(request: RunRequest, progress: Progress): Promise<RunReport> {
    return run(this.library, request, progress);
  }
}

expose(LabWorker);
