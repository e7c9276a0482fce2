#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { EXIT, type Context } from './context';
import { execute } from './program';

const context: Context = {
  // This file is built to dist/cli/, beside dist/site/.
  site: fileURLToPath(new URL('../site/', import.meta.url)),
  print: (line) => console.log(line),
  complain: (line) => console.error(line),
  exitCode: EXIT.fine,
};
await execute(process.argv.slice(2), context);
process.exitCode = context.exitCode;
