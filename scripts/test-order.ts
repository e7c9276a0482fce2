import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Each of these takes a minute or more. */
const LONG = [
  'conformance/',
  'cycles.sweep',
  'every-routine',
  'public-vectors',
  ...[
    'export',
    'routines',
    'circuits',
    'install',
    'proofs',
    'declared',
    'netlists',
    'divstep-bound',
    'arduino/sketches',
  ].map((name) => `reference/${name}.test`),
];

function isLong({ moduleId }: TestSpecification): boolean {
  return LONG.some((part) => moduleId.includes(part));
}

/** So that the workers end together. In a fresh clone, Vitest would go by the files' sizes. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}
