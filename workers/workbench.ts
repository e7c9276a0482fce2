// All that reads users' code is here, so that Explore's worker need not load it.
import { expose } from 'comlink';
import { findRoutine } from '../src/catalog';
import { unpackWork, type Work } from '../src/formats/work';
import { costsOf } from '../src/lab/check';
import type { Costs } from '../src/lab/check/findings';
import { scoreOf, type Score } from '../src/lab/check/score';
import { ownBuild, processorFor, type Library, type OwnBuild } from '../src/lab/library';
import { routineIdOf, type Claim } from '../src/lab/work/chip';
import { worksIn, type Opened, type PickedFile } from '../src/lab/work/files';
import { load } from '../src/lab/work/load';
import { review, type Review } from '../src/lab/work/review';
import { workFrom } from '../src/lab/work/starts';
import { updateOf, type Update } from '../src/lab/work/update';
import { libraryAt } from './library';

export class WorkbenchWorker {
  private readonly library: Library;

  constructor(assemblyUrl: string) {
    this.library = libraryAt(assemblyUrl);
  }

  workFrom(id: string): Promise<Work> {
    return workFrom(this.library, id);
  }

  worksIn(files: readonly PickedFile[], claim: Claim): Promise<Opened> {
    return worksIn(files, claim);
  }

  updateOf(work: Work, files: readonly PickedFile[]): Promise<Update | undefined> {
    return updateOf(work, files);
  }

  review(work: Work): Promise<Review> {
    return review(this.library, work);
  }

  async scoreOf(work: Work, count: number): Promise<Score> {
    const id = routineIdOf(work);
    const loaded = await load(this.library, id, work);
    return scoreOf(ownBuild(await processorFor(loaded), findRoutine(id), loaded), count);
  }

  async costsOf(id: string): Promise<Costs> {
    return costsOf(await this.library.build(findRoutine(id)));
  }

  load(id: string, packed: string): Promise<OwnBuild> {
    return load(this.library, id, unpackWork(packed));
  }
}

expose(WorkbenchWorker);
