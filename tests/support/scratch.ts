import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A test runner calls this before it starts its workers, and what it returns after they end. */
export default function setUp(): () => void {
  const root = mkdtempSync(join(tmpdir(), 'carrylab-'));
  // A test of permissions reads its folder as another user.
  chmodSync(root, 0o711);
  process.env.SCRATCH_ROOT = root;
  return () => rmSync(root, { recursive: true, force: true });
}

/** An empty folder outside the checkout, removed when the tests end. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.SCRATCH_ROOT!, 'test-'));
}
