import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../formats/input-error';
import { Fault } from '../machine/fault';
import { isRoutineFault } from '../lab/compare/faulted';
import { WorkerDied } from '../lab/pool';
import { addBench } from './bench';
import { addCheck } from './check';
import { EXIT, type Context } from './context';
import { addExport } from './export';
import { addList } from './list';
import { addProve } from './prove';
import { addReproduce } from './reproduce';
import { addRun } from './run';
import { addServe } from './serve';

/** Runs one command line, and leaves its status in the context. */
export async function execute(words: readonly string[], context: Context): Promise<void> {
  const program = new Command('carrylab')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.print(text.trimEnd()),
      writeErr: (text) => context.complain(text.trimEnd()),
    });
  for (const add of [
    addServe,
    addList,
    addRun,
    addExport,
    addBench,
    addReproduce,
    addCheck,
    addProve,
  ])
    add(program, context);

  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      context.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
    } else if (
      error instanceof InputError ||
      error instanceof Fault ||
      error instanceof WorkerDied ||
      isRoutineFault(error)
    ) {
      context.complain(`error: ${error.message}`);
      context.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.wrong;
    } else {
      throw error;
    }
  }
}
