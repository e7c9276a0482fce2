// Files that are picked, dropped or pasted. They update the open work if they are its own.
import { DECLARATION_KEYS, OPERATION_KEYS, partOf } from '../../formats/declaration';
import { titleOf } from '../../formats/draft';
import { plural } from '../../formats/units';
import { isSameCode, type Work, type WorkFile } from '../../formats/work';
import { operationIdOf } from '../../catalog/types';
import { hasKnownChip, type Claim } from '../../lab/work/chip';
import type { Opened, PickedFile } from '../../lab/work/files';
import { checkFileSize } from '../../lab/work/given-file';
import { isBinary } from '../../lab/work/units';
import type { Update } from '../../lab/work/update';
import { saveDraft } from '../drafts';
import { askWorkbench } from '../lab-client';
import { isAt } from '../pages';
import { navigate } from './address';
import { changeWork } from './changing';
import { checkWork } from './checking';
import { openDraft } from './opening';
import { FIRST_START, notify, useEdit } from './store';

const { getState, setState } = useEdit;

const MOST_NAMED = 4;

/** Files just as they were picked. Any other text may have been typed, and exist nowhere else. */
const fromDisk = new WeakSet<WorkFile>();

function listOf(names: readonly string[]): string {
  const others = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
}

/** Answers the name of the copy, if one was needed. */
function keepTypedText(work: Work, overwritten: readonly WorkFile[]): string | undefined {
  const { draft: stored } = getState();
  const isOnDisk = (file: WorkFile): boolean => fromDisk.has(file) || isBinary(work, file);
  if (!stored || overwritten.every(isOnDisk)) return undefined;
  const name = `${titleOf(stored.draft)} (earlier)`;
  saveDraft({ saved: stored.draft.saved, work, name, setAside: true });
  return name;
}

function applyUpdate(work: Work, { files: updated, link, replaced, added, unused }: Update): void {
  const overwritten = work.files.filter(({ text }, index) => text !== updated[index].text);
  const isPicked = ({ name }: WorkFile): boolean => replaced.includes(name) || added.includes(name);
  const files = updated.map((file, index) => (isPicked(file) ? file : work.files[index]));
  for (const file of files.filter(isPicked)) fromDisk.add(file);
  const copy = keepTypedText(work, overwritten);
  const isChanged = overwritten.length + added.length > 0;
  if (isChanged) changeWork({ files, link });
  const retained = isPicked(files[0]) ? files.filter((file) => !isPicked(file)) : [];
  const sentences = [
    !isChanged && `Nothing has changed in ${listOf(replaced)}.`,
    overwritten.length > 0 && `Updated ${listOf(overwritten.map(({ name }) => name))}.`,
    added.length > 0 && `Added ${listOf(added)}.`,
    retained.length > 0 && `It keeps its ${listOf(retained.map(({ name }) => name))}.`,
    unused.length > 0 && `It does not include ${listOf(unused)}.`,
    `It is checked as ${work.as}.`,
    copy && `What was here is kept as the draft “${copy}”.`,
  ];
  function undo(): void {
    changeWork({ files: work.files, link: work.link });
    void checkWork();
  }
  notify(sentences.filter(Boolean).join(' '), isChanged ? undo : undefined);
  void checkWork();
}

function openAsDrafts({ works, paths, complaints }: Opened, as: string): void {
  const saved = Date.now();
  const drafts = works.map((work, index) => {
    for (const file of work.files) fromDisk.add(file);
    const name = paths[index] === work.files[0].name ? undefined : paths[index];
    // A millisecond apart, so that the list keeps their order.
    return saveDraft({ saved: saved - index, work, name });
  });
  // By now a lesson may have the bench.
  if (!isAt('edit')) return;
  navigate(() => openDraft(drafts[0]));
  const unconfirmed = drafts.filter(({ draft }) => draft.work.as === as).map(({ key }) => key);
  if (unconfirmed.includes(drafts[0].key) && !works[0].rules) setState({ unconfirmed });
  const sentences = complaints.map((complaint) => `${complaint}.`);
  if (works.length > 1) {
    sentences.unshift(`That made ${plural(works.length, 'draft')}. The others are under Open.`);
  }
  if (sentences.length > 0) notify(sentences.join(' '));
}

/** What new files are taken to be. Only under an assignment do they inherit a way of being called. */
function claimBeside(work: Work | undefined): Claim {
  if (!work) return { as: operationIdOf(FIRST_START) };
  const claim = work.rules
    ? { ...partOf(work, DECLARATION_KEYS), rules: work.rules }
    : partOf(work, OPERATION_KEYS);
  return { ...claim, chip: hasKnownChip(work) ? work.chip : undefined };
}

async function take(files: readonly PickedFile[]): Promise<void> {
  const { work } = getState();
  const update = work && (await askWorkbench((workbench) => workbench.updateOf(work, files)));
  if (!update) {
    const claim = claimBeside(work);
    return openAsDrafts(
      await askWorkbench((workbench) => workbench.worksIn(files, claim)),
      claim.as,
    );
  }
  const { work: now } = getState();
  // The update was made from the work as it was, and would undo what was typed meanwhile.
  return now && isSameCode(now, work) ? applyUpdate(now, update) : take(files);
}

async function read(file: File): Promise<PickedFile> {
  checkFileSize(file.name, file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export async function openFiles(picked: readonly File[]): Promise<void> {
  if (picked.length === 0) return;
  setState({ notice: undefined });
  try {
    await take(await Promise.all(picked.map(read)));
  } catch (error) {
    const what = picked.length === 1 ? picked[0].name : 'Those files';
    notify(`${what} cannot be opened: ${(error as Error).message}.`);
  }
}
