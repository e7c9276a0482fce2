// Routines as files for other people's tools. The target writes those that depend on its tools.
import { misfitOf } from '../../catalog/chips';
import { loadRoutine } from '../../catalog/families';
import { isOwn } from '../../catalog/operations/own';
import { onTarget, targetOf, type Routine } from '../../catalog/types';
import { InputError } from '../../formats/input-error';
import { listOf } from '../../formats/units';
import type { Bundle, ExportedFile, Exporter } from '../../machine/export';
import type { TargetInfo } from '../../machine/target';
import { DEFAULT_TARGET, loadProcessor } from '../../targets';
import { DoesNotFit } from '../../toolchain/errors';
import { loadSources } from '../../toolchain/includes';
import { exportCircuits } from '../circuit/export';
import type { Library } from '../library';
import { licensed } from './comments';
import { writeExample } from './example';
import { writeHeader } from './header';
import { measure, type Measured } from './measure';

/** An id that names no chip goes with whichever the others name. */
function commonTarget(ids: readonly string[]): TargetInfo {
  const named = [...new Set(ids.filter((id) => id.includes('@')).map(targetOf))];
  if (named.length <= 1) return named.at(0) ?? DEFAULT_TARGET;
  const names = listOf(named.map(({ name }) => `the ${name}`));
  throw new InputError(`an export is for one chip, but these ids name ${names}`);
}

async function distinctRoutines(ids: readonly string[]): Promise<Routine[]> {
  const routines = await Promise.all(ids.map(loadRoutine));
  const own = routines.find(({ id }) => isOwn(id));
  if (own) throw new InputError(`${own.id} stands for somebody's own code, which is not exported`);
  return [...new Map(routines.map((routine) => [routine.id, routine])).values()];
}

async function bundleOf(
  exporter: Exporter,
  routines: readonly Routine[],
  library: Library,
): Promise<Bundle> {
  const entries = routines.map(({ source }) => source);
  const sources = await loadSources(entries, library.read);
  try {
    return exporter.bundle(entries, sources);
  } catch (error) {
    if (!(error instanceof DoesNotFit)) throw error;
    const tooLargeAlone = routines.map(({ id }) => misfitOf(id)).find(Boolean);
    throw new InputError(
      tooLargeAlone ?? `an export of these routines ${error.message}; export fewer at a time`,
    );
  }
}

/** Throws an InputError if the ids name several chips, or the routines do not fit together. */
export async function exportRoutines(
  library: Library,
  ids: readonly string[],
): Promise<ExportedFile[]> {
  const { id: targetId, isCircuit } = commonTarget(ids);
  const routines = await distinctRoutines(ids.map((id) => onTarget(id, targetId)));
  if (isCircuit) return (await exportCircuits(library, routines)).map(licensed);
  const target = await loadProcessor(targetId);
  const exporter = await target.exporter();
  const bundle = await bundleOf(exporter, routines, library);

  const measured: Measured[] = [];
  for (const routine of routines) measured.push(await measure(await library.build(routine)));
  const [source, ...others] = bundle.files(measured);
  const { c } = exporter;
  if (!c) return [source, ...others].map(licensed);
  const header = writeHeader(measured, bundle, target.name, c);
  return [
    source,
    { name: 'carrylab.h', text: header, lineComment: '//' },
    ...others,
    { name: 'carrylab-example.c', text: writeExample(measured, c), lineComment: '//' },
  ].map(licensed);
}
