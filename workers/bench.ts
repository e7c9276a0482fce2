import { expose } from 'comlink';
import { Bencher } from '../src/lab/compare/bencher';
import { libraryAt } from './library';

export class BenchWorker extends Bencher {
  constructor(assemblyUrl: string) {
    super(libraryAt(assemblyUrl));
  }
}

expose(BenchWorker);
