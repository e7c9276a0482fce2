// What a work's declaration comes to, for the panes that show it.
import { findRoutine } from '../../catalog';
import type { Operation } from '../../catalog/types';
import { flagsOf, shellWord } from '../../formats/declaration';
import { attempt, type InputError } from '../../formats/input-error';
import type { Work } from '../../formats/work';
import { callingOf } from '../../lab/declare/calling';
import { routineIdOf } from '../../lab/work/chip';
import type { Calling } from '../../machine/call';
import type { Processor } from '../../machine/target';

export interface Understood {
  readonly operation: Operation;
  readonly calling?: Calling;
}

export function understand(work: Work, processor: Processor): Understood | InputError {
  return attempt(() => {
    const { operation } = findRoutine(routineIdOf(work));
    return { operation, calling: callingOf(work, operation, processor) };
  });
}

/** The command that checks it as the page does. */
export function commandFor(work: Work): string {
  const flags = (flag: string, values: readonly string[] = []): string[] =>
    values.map((value) => `${flag} ${shellWord(value)}`);
  return [
    `carrylab check ${shellWord(work.files[0].name)}`,
    flagsOf(work),
    ...flags('--symbol', work.symbol ? [work.symbol] : []),
    ...flags('-I', work.includeFolders),
    ...flags('-D', work.defines),
    ...flags('--link', work.link),
  ].join(' ');
}
