// Vitest maps a stack's lines back to the source only for the files that it loaded. This maps those
// that Node loaded, as vite.config.ts has it do.
import { findSourceMap } from 'node:module';

const vitestStack = Error.prepareStackTrace;

function mappedStack(error: Error, sites: NodeJS.CallSite[]): string {
  return vitestStack(error, sites).replace(
    /([^\s(]+\.ts):(\d+):(\d+)/g,
    (place: string, file: string, line: string, column: string) => {
      const origin = findSourceMap(file)?.findOrigin(Number(line), Number(column));
      return origin?.lineNumber ? `${file}:${origin.lineNumber}:${origin.columnNumber}` : place;
    },
  );
}

// A worker runs this file again before each test file.
if (vitestStack.name !== mappedStack.name) Error.prepareStackTrace = mappedStack;
