const NAME = 'RoutineFaulted';

/** A routine could not finish a sample, so it has no figures. */
export class RoutineFaulted extends Error {
  override readonly name = NAME;
}

/** An error that comes from another thread has lost its class, but keeps its name. */
export function isRoutineFault(error: unknown): error is Error {
  return error instanceof Error && error.name === NAME;
}
