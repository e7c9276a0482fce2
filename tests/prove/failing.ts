import type { Problem } from '../../src/lab/check/findings';
import { runTrial, type Trial } from '../../src/lab/check/trial';
import type { Build } from '../../src/lab/library';

export function fails({ fault, wrong, violations, machine }: Trial): boolean {
  return Boolean(fault ?? wrong) || violations.length > 0 || machine.strays().length > 0;
}

/** Runs the input that a refutation gives, as it is written. */
export function failsOnExample(build: Build, { example }: Problem): boolean {
  const inputs = Object.entries(example!.inputs).map(
    ([name, text]) => [name, BigInt(text)] as const,
  );
  return fails(runTrial(build, { inputs: Object.fromEntries(inputs), call: example!.call }));
}
