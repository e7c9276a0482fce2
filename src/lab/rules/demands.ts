// An assignment's rules in words.
import type { Rules } from '../../formats/rules';
import { formatCount } from '../../formats/units';
import type { Findings, Problem } from '../check/findings';

export interface RuleVerdict {
  readonly rule: keyof Rules;
  readonly demand: string;
  /** Missing where the code does not run far enough to tell. */
  readonly met?: boolean;
  /** What was found, as a sentence. */
  readonly finding?: string;
}

const DEMANDS: Readonly<Record<keyof Rules, (limit: string) => string>> = {
  constantTime: () => 'Constant time',
  maxCycles: (limit) => `At most ${limit} cycles`,
  maxFlash: (limit) => `At most ${limit} bytes of flash`,
  maxStack: (limit) => `At most ${limit} bytes of stack`,
  proved: () => 'Proved right for all inputs',
  ownWork: () => 'Your own work',
};

/** Those that are in force, before anything is known of the code. */
export function demandsOf(rules: Rules): RuleVerdict[] {
  return (Object.keys(DEMANDS) as (keyof Rules)[]).flatMap((rule) => {
    const value = rules[rule];
    return value === undefined || value === false
      ? []
      : { rule, demand: DEMANDS[rule](formatCount(Number(value))) };
  });
}

export function brokenRules(verdicts: readonly RuleVerdict[], { timing }: Findings): Problem[] {
  return verdicts.flatMap(({ rule, demand, met, finding }): Problem[] => {
    if (met !== false) return [];
    const message = `${demand}: not met. ${finding}`;
    if (rule !== 'constantTime') return [{ kind: 'rule', message, summary: message, marks: [] }];
    const marks = timing?.divergence ? [timing.divergence] : [];
    return [{ kind: 'timing', message, summary: message, marks, example: timing?.example }];
  });
}
