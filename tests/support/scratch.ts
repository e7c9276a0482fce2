import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders: string[] = [];

export function removeScratchFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty folder outside the checkout, removed when the test file ends. */
export function scratchFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'carrylab-')));
  return folders[folders.length - 1];
}
