// An assignment's rules, each held against what the checker has found.
import type { Rules } from '../../formats/rules';
import { formatCount } from '../../formats/units';
import type { Findings } from '../check/findings';
import type { Build, Library } from '../library';
import { demandsOf, type RuleVerdict } from './demands';
import { whyNotOwnWork } from './own-work';

const LIMITS = {
  maxCycles: { of: ({ worst }: Findings) => worst?.cycles, verb: 'Its slowest input takes' },
  maxFlash: { of: ({ costs }: Findings) => costs?.flashBytes, verb: 'It takes' },
  maxStack: { of: ({ worst }: Findings) => worst?.stackBytes, verb: 'It takes' },
} as const;

export interface Candidate {
  readonly library: Library;
  readonly build: Build;
  readonly main: string;
  readonly findings: Findings;
}

async function judge(
  rule: keyof Rules,
  rules: Rules,
  { library, build, main, findings }: Candidate,
): Promise<Pick<RuleVerdict, 'met' | 'finding'>> {
  switch (rule) {
    case 'constantTime':
      return { met: findings.timing?.constant, finding: findings.timing?.account };
    // The proof comes later: see `withProof`.
    case 'proved':
      return {};
    case 'ownWork': {
      const finding = await whyNotOwnWork(library, build, main);
      return { met: finding === undefined, finding };
    }
    default: {
      const { of, verb } = LIMITS[rule];
      const figure = of(findings);
      if (figure === undefined) return {};
      return { met: figure <= (rules[rule] ?? 0), finding: `${verb} ${formatCount(figure)}.` };
    }
  }
}

export async function applyRules(rules: Rules, candidate: Candidate): Promise<RuleVerdict[]> {
  const verdicts: RuleVerdict[] = [];
  for (const each of demandsOf(rules))
    verdicts.push({ ...each, ...(await judge(each.rule, rules, candidate)) });
  return verdicts;
}
