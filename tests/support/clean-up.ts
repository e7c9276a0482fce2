// A setup file, because a hook in a module that test files share would serve only the first of them.
import { afterAll } from 'vitest';
import { removeScratchFolders } from './scratch';

afterAll(removeScratchFolders);
