import { expect, it } from 'vitest';
import { generatedFiles } from '../../scripts/generated';
import { library } from '../support/library';

it.each(await generatedFiles())('%s is what `npm run generate` writes', async (path, text) => {
  expect(await library.read(path)).toBe(text);
});
