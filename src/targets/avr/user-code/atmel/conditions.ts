// The open conditions of a file or a macro: those of `.if`, or those of `#if`.
import { AssemblyError, SourceProblem } from '../../../../toolchain/errors';
import type { Site } from '../../../../toolchain/image';

interface Condition {
  readonly site: Site;
  /** Whether the present branch is read, a later one may be, or none will be. */
  state: 'taking' | 'waiting' | 'done';
  sawElse: boolean;
}

export class Conditions {
  private readonly open: Condition[] = [];

  constructor(private readonly mark: '.' | '#') {}

  get active(): boolean {
    return (this.open.at(-1)?.state ?? 'taking') === 'taking';
  }

  /** False if the directive, which comes without its mark, has nothing to do with conditions. */
  follow(directive: string, site: Site, holds: () => boolean): boolean {
    if (/^if(n?def)?$/.test(directive)) {
      const state = !this.active ? 'done' : holds() ? 'taking' : 'waiting';
      this.open.push({ site, state, sawElse: false });
      return true;
    }
    if (!/^(else|elif|elseif|endif)$/.test(directive)) return false;
    const { mark } = this;
    const condition = this.open.at(-1);
    if (!condition) throw new SourceProblem(`${mark}${directive} has no ${mark}if`);
    if (directive === 'endif') {
      this.open.pop();
      return true;
    }
    if (condition.sawElse) throw new SourceProblem(`${mark}${directive} comes after ${mark}else`);
    condition.sawElse = directive === 'else';
    if (condition.state !== 'waiting') condition.state = 'done';
    else if (condition.sawElse || holds()) condition.state = 'taking';
    return true;
  }

  checkClosed(): void {
    const unclosed = this.open.at(-1);
    if (unclosed) throw new AssemblyError(unclosed.site, `${this.mark}if has no ${this.mark}endif`);
  }
}
