import { Option, type Command } from 'commander';
import { DECLARATION_LIMITS } from '../formats/declaration';
import { InputError } from '../formats/input-error';
import { readAssignment, type Assignment } from '../formats/rules';
import { oneLine } from '../formats/tables';
import { claimedOperationId } from '../lab/declare/operation';
import { proveChecked } from '../lab/prove';
import { checkProvable } from '../lab/prove/verdict';
import { chipOf, operationOf, type Claim } from '../lab/work/chip';
import { bytesOf, textOf, Unreachable } from '../lab/work/given-file';
import type { HandIn } from '../lab/work/hand-ins';
import { review, unreadable } from '../lab/work/review';
import { EXIT, libraryAt, printJson, type Context } from './context';
import {
  addDeclaration,
  claimFrom,
  declared,
  readWithin,
  type DeclaringOptions,
} from './declaring';
import { fileAt } from './disk';
import { marksOf, printCsv, printForPeople, type Checked } from './marks';
import { handInsIn } from './work-files';

interface Options extends DeclaringOptions {
  readonly rules?: string;
  readonly seed?: string;
  readonly effort?: string;
  readonly proof: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

async function assignmentIn(path: string): Promise<Assignment> {
  try {
    return readAssignment(textOf(await bytesOf(await fileAt(path, path))));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--rules: ${error.message}`) : error;
  }
}

async function claimOf(options: Options): Promise<Claim> {
  const { as, modulus, rules } =
    options.rules === undefined ? ({} as Partial<Assignment>) : await assignmentIn(options.rules);
  const claim = await claimFrom({
    ...options,
    as: options.as ?? as,
    modulus: options.modulus ?? modulus,
  });
  if (
    as &&
    claimedOperationId({ ...claim, as, modulus: modulus ?? claim.modulus }) !==
      claimedOperationId(claim)
  )
    throw new InputError(
      `the rules are for ${as}${modulus ? ` modulo ${modulus}` : ''}, and the flags declare something else`,
    );
  if (rules?.proved && !options.proof)
    throw new InputError('the rules ask for a proof, so leave out --no-proof');
  checkProvable(rules, operationOf(claim));
  const effort = readWithin('--effort', options.effort, 1, DECLARATION_LIMITS.effort);
  return { ...claim, rules, seed: options.seed, effort };
}

export function addCheck(program: Command, context: Context): void {
  addDeclaration(program.command('check'))
    .description('check your own routines, or a whole folder of them, and say what each costs')
    .argument(
      '<file...>',
      'assembly, ELF or Intel HEX; or a folder, a zip archive or a link from the Edit page',
    )
    .option('--rules <file>', 'an assignment, as JSON')
    .option('--seed <seed>', 'any text, for other inputs')
    .option('--effort <times>', 'try this many times as many inputs')
    .option('--no-proof', 'only test, which is quicker')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(async (words: string[], options: Options) => {
      const claim = await claimOf(options);
      const library = libraryAt(context.site);
      context.progress(0);
      let handIns: HandIn[] = [];
      for (const word of words) handIns = handIns.concat(await handInsIn(word, claim, options));
      const all: Checked[] = [];
      for (const handIn of handIns) {
        context.progress(all.length / handIns.length);
        const { name, work: given } = handIn;
        const work = given instanceof InputError ? given : declared(given, claim, options);
        const findings =
          work instanceof InputError
            ? unreadable(work)
            : await review(library, work, options.proof ? proveChecked : undefined);
        all.push({ handIn, target: chipOf(work instanceof InputError ? claim : work), findings });
        if (work instanceof Unreachable)
          context.complain(`error: ${oneLine(name)}: ${work.message}`);
        const status =
          work instanceof Unreachable ? EXIT.badInput : findings.passed ? EXIT.fine : EXIT.wrong;
        context.exitCode = Math.max(context.exitCode, status);
      }
      context.progress(undefined);
      (options.json ? printJson : options.csv ? printCsv : printForPeople)(context, marksOf(all));
    });
}
