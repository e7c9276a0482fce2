// The options that say how a user's code is built, as avr-gcc has them.
import type { Command } from 'commander';

export interface BuildOptions {
  readonly includeFolder?: readonly string[];
  readonly define?: readonly string[];
  readonly link?: readonly string[];
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function addBuildOptions(command: Command): Command {
  return command
    .option('-I, --include-folder <dir>', 'look for includes there too; repeatable', collect)
    .option('-D, --define <name[=value]>', 'define a preprocessor macro; repeatable', collect)
    .option('--link <file>', 'another source or object to link with; repeatable', collect);
}
