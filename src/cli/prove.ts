import type { Command } from 'commander';
import { findRoutine } from '../catalog';
import { InputError } from '../formats/input-error';
import { oneLine } from '../formats/tables';
import type { Library } from '../lab/library';
import { prove } from '../lab/prove';
import { NOT_COVERED, unknown, type Proof } from '../lab/prove/verdict';
import { load } from '../lab/work/load';
import { EXIT, libraryAt, printJson, printTable, type Context } from './context';
import { addDeclaration, subjectsIn, type DeclaringOptions, type Subject } from './declaring';
import { proofJson } from './marks';

interface Options extends DeclaringOptions {
  readonly json?: boolean;
}

interface Named {
  readonly name: string;
  readonly proof: Proof;
}

async function proofOf(library: Library, { id, work }: Subject): Promise<Proof> {
  const routine = findRoutine(id);
  if (routine.circuit)
    return unknown('Proofs are of routines on a processor, and this is a circuit.');
  if (work) await library.adopt(routine, await load(library, id, work));
  else if (!routine.operation.congruence) return unknown(NOT_COVERED);
  return prove(await library.build(routine));
}

function printForPeople(context: Context, results: readonly Named[]): void {
  const rows = results.map(({ name, proof: { verdict, constantTime } }) => [
    oneLine(name),
    verdict === 'proved' ? verdict : verdict.toUpperCase(),
    constantTime ? 'proved' : '–',
  ]);
  printTable(context, [['NAME', 'VERDICT', 'CONSTANT TIME'], ...rows]);
  for (const { name, proof } of results) {
    context.print(`\n${oneLine(name)}\n  ${oneLine(proof.reason)}`);
    for (const assumption of proof.assumptions) context.print(`  assumes: ${oneLine(assumption)}`);
  }
}

export function addProve(program: Command, context: Context): void {
  addDeclaration(program.command('prove'))
    .description('prove routines right for all inputs, or find one on which they fail')
    .argument('<id-or-file...>', 'shipped routines; or with --as, your own files, folders or links')
    .option('--json', 'print JSON')
    .action(async (words: string[], options: Options) => {
      const subjects: Subject[] = [];
      for (const word of words) subjects.push(...(await subjectsIn(word, options)));
      if (subjects.length === 0) throw new InputError('name a routine or a file to prove');
      // A mistyped id is refused before any time is spent.
      const names = subjects.map(({ id, name }) => name ?? findRoutine(id).id);
      const library = libraryAt(context.site);
      const results: Named[] = [];
      for (const [at, subject] of subjects.entries()) {
        context.progress(at / subjects.length);
        const proof = await proofOf(library, subject).catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          context.exitCode = EXIT.badInput;
          return unknown(`It cannot be built: ${error.message}`);
        });
        results.push({ name: names[at], proof });
        if (proof.verdict !== 'proved') context.exitCode = Math.max(context.exitCode, EXIT.wrong);
      }
      context.progress(undefined);
      if (!options.json) return printForPeople(context, results);
      printJson(
        context,
        results.map(({ name, proof }) => ({ name, ...proofJson(proof) })),
      );
    });
}
