/** The user's input cannot be used. The message is for them, and names the cause. */
export class InputError extends Error {}

/** Runs a reader, and gives its complaint as a value, for a form to show. */
export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs a reader, and puts the name of what it was reading in front of its complaint. */
export function reading<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** A user's text, short enough to quote in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}…` : text);
}
