import type { ExportedFile } from '../machine/export';
import { download } from './components/download';
import { ask } from './lab-client';

export async function downloadZip(name: string, coming: Promise<ExportedFile[]>): Promise<void> {
  const [files, { zipSync, strToU8 }] = await Promise.all([coming, import('fflate')]);
  const zip = zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.text)])));
  download(name, zip.slice());
}

export function downloadArduinoLibrary(): Promise<void> {
  const files = ask((lab) => lab.exportLibrary());
  return downloadZip('Carrylab-Arduino.zip', files);
}
