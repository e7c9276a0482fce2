import { strToU8, zipSync } from 'fflate';
import { baseName } from '../../formats/path';
import type { Work, WorkFile } from '../../formats/work';
import { decodeElf, isBinary } from '../../lab/work/units';
import { download } from '../components/download';

/** One file as it is, and several as an archive that opens here again. */
export function downloadWork(work: Work): void {
  const { files, elf } = work;
  const [{ name: path, text }] = files;
  const name = baseName(path);
  if (files.length === 1) return download(name, elf ? decodeElf(files[0]).slice() : text);
  // No name may lead out of the folder that the archive is unpacked in.
  const inside = (each: string): string =>
    each
      .split(/[/\\:]/)
      .filter((part) => !/^\.*$/.test(part))
      .join('/');
  const bytesOf = (file: WorkFile): Uint8Array =>
    isBinary(work, file) ? decodeElf(file) : strToU8(file.text);
  const entries = files.map((file) => [inside(file.name), bytesOf(file)] as const);
  download(`${name.replace(/\.\w*$/, '')}.zip`, zipSync(Object.fromEntries(entries)).slice());
}
