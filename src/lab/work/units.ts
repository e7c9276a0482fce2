// The sources and objects of a work, each of which is translated on its own.
import { base64 } from '@scure/base';
import { InputError } from '../../formats/input-error';
import type { Work, WorkFile } from '../../formats/work';

/** Whether its text is an ELF file in base64. */
export function isBinary(work: Work, file: WorkFile): boolean {
  return Boolean(file.elf ?? (work.elf && file.name === work.files[0].name));
}

export function decodeElf({ text }: WorkFile): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    throw new InputError('its ELF file is damaged');
  }
}

/** The main file, then those that are linked with it. Throws an InputError if one is not there. */
export function unitsOf({ files, link = [] }: Work): WorkFile[] {
  return [...new Set([files[0].name, ...link])].map((name) => {
    const file = files.find((each) => each.name === name);
    if (!file) throw new InputError(`there is no file "${name}" to link`);
    return file;
  });
}

export function bytesIn(work: Work): number {
  const sizes = work.files.map((file) => file.text.length * (isBinary(work, file) ? 3 / 4 : 1));
  return sizes.reduce((sum, size) => sum + size, 0);
}
