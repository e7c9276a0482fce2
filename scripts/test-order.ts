import { BaseSequencer, type TestSpecification } from 'vitest/node';

function isLong({ moduleId }: TestSpecification): boolean {
  return /\/(conformance\/|cycles\.sweep|every-routine|reference\/(export\.|routines|circuits|install))/.test(
    moduleId,
  );
}

/** So that the workers end together. In a fresh clone, Vitest would go by the files' sizes. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}
