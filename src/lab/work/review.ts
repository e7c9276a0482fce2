// Assembles and checks a user's work. Whatever is wrong with it is a finding, not an error.
import { findRoutine } from '../../catalog';
import { InputError } from '../../formats/input-error';
import type { Work, WorkFile } from '../../formats/work';
import { AssemblyError, DoesNotFit } from '../../toolchain/errors';
import { siteStack } from '../../toolchain/image';
import { check } from '../check';
import { isOfRule, type Findings, type Problem } from '../check/findings';
import { suggest, type Suggestion } from '../declare/suggest';
import { ownBuild, processorFor, type Build, type Library } from '../library';
import { refuted, withProof, type Judged, type Proof } from '../prove/verdict';
import { applyRules } from '../rules';
import { brokenRules } from '../rules/demands';
import { fingerprintOf } from '../rules/fingerprint';
import { routineIdOf } from './chip';
import { compile, shippedFiles, withMissingFiles, type Compiled } from './compile';
import { link } from './load';
import { withOtherProcessor } from './other-processor';

export interface Review extends Judged {
  /** Our own files that the work includes, and had no copy of. */
  readonly borrowed: readonly WorkFile[];
  readonly listing?: WorkFile;
  /** The symbols that could be the routine, and the one that was taken. */
  readonly functions: readonly string[];
  readonly entry?: { readonly address: number; readonly label?: string };
  /** The path of an include that was not found. */
  readonly missing?: string;
  /** Equal for two works whose instructions are the same. */
  readonly fingerprint?: string;
  /** The flags that say how it is called, if not as from C. */
  readonly calling?: string;
  readonly suggestion?: Suggestion;
}

function problemOf(error: AssemblyError | InputError): Problem {
  const { message } = error;
  if (error instanceof AssemblyError) {
    const marks = siteStack(error.site)
      .slice(0, 4)
      .map((site, depth) => ({ site, role: depth === 0 ? error.reason : 'calls that macro' }));
    return { kind: 'syntax', message, summary: error.reason, marks };
  }
  if (!(error instanceof DoesNotFit))
    return { kind: 'syntax', message, summary: message, marks: [] };
  const summary = `the code ${message}`;
  const marks = error.site ? [{ site: error.site, role: 'the flash ends here' }] : [];
  return { kind: 'syntax', message: summary, summary, marks };
}

export function unreadable(error: AssemblyError | InputError): Findings {
  return {
    passed: false,
    problems: [problemOf(error)],
    warnings: [],
    cases: 0,
    lineCycles: new Map(),
  };
}

async function examine(
  library: Library,
  work: Work,
  build: Build,
): Promise<Omit<Review, 'borrowed' | 'functions'>> {
  const findings = check(build, { seed: work.seed?.trim() || undefined, effort: work.effort });
  const rules =
    work.rules &&
    (await applyRules(work.rules, { library, build, main: work.files[0].name, findings }));
  const problems = [...findings.problems, ...brokenRules(rules ?? [], findings)];
  // An assignment's declaration is not the student's to change.
  const mayBeMisdeclared = !work.rules && findings.problems.some(({ kind }) => kind !== 'timeout');
  return {
    ...findings,
    passed: problems.length === 0,
    problems,
    rules,
    entry: { address: build.entry, label: build.program.labelAt(build.entry) },
    fingerprint: fingerprintOf(build),
    calling: build.calling?.flags,
    suggestion: mayBeMisdeclared ? suggest(build, work) : undefined,
  };
}

/** `prover` is for a caller that can wait for the proof of code that passes its tests. */
export async function review(
  library: Library,
  given: Work,
  prover?: (build: Build) => Proof,
): Promise<Review> {
  let work = given;
  let compiled: Compiled | undefined;
  const known = (): Pick<Review, 'borrowed' | 'listing' | 'functions'> => ({
    borrowed: work.files.slice(given.files.length),
    listing: compiled?.listing,
    functions: compiled?.image.functions ?? [],
  });
  try {
    work = await withMissingFiles(given, shippedFiles(library));
    compiled = await compile(work);
    const linked = await link(library, { ...work, call: undefined }, compiled);
    const build = ownBuild(await processorFor(linked), findRoutine(routineIdOf(work)), linked);
    const tested = { ...(await examine(library, work, build)), ...known() };
    const failure = tested.problems.find((problem) => !isOfRule(problem));
    if (failure) return withProof(tested, refuted(failure));
    return prover ? withProof(tested, prover(build)) : tested;
  } catch (error) {
    if (error instanceof AssemblyError) {
      const findings = unreadable(await withOtherProcessor(work, error));
      return { ...findings, ...known(), missing: error.missing };
    }
    if (error instanceof InputError) return { ...unreadable(error), ...known() };
    throw error;
  }
}
