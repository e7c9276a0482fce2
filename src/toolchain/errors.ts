import { describeSite, type Site } from './image';

/** A fault in the source, raised by code that does not know which line it is reading. */
export class SourceProblem extends Error {}

export class AssemblyError extends Error {
  constructor(
    readonly site: Site,
    readonly reason: string,
    /** The path, as the source gives it, of an include that was not found. */
    readonly missing?: string,
  ) {
    super(`${describeSite(site)}: ${reason}`);
  }
}

/** Runs an action, and blames any problem in the source on one line. */
export function at<Result>(site: Site, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof SourceProblem ? new AssemblyError(site, error.message) : error;
  }
}
