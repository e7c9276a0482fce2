// Builds sketches as the Arduino IDE does, and runs them on simavr.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ATMEGA2560, ATMEGA328P } from '../../../src/targets/avr/chips';
import { tool } from '../../support/referees';
import { scratchFolder } from '../../support/scratch';

export const UNO = { name: 'Uno', fqbn: 'arduino:avr:uno', chip: ATMEGA328P };
export const MEGA = { name: 'Mega', fqbn: 'arduino:avr:mega:cpu=atmega2560', chip: ATMEGA2560 };
export const BOARDS = [UNO, MEGA];

/** By board. The IDE's own core is then compiled just once. */
const buildFolders = new Map(BOARDS.map((board) => [board, scratchFolder()]));

/** `libraries` holds the library's folder. */
export function buildSketch(sketch: string, libraries: string, board: typeof UNO) {
  const build = buildFolders.get(board)!;
  const said = tool('arduino-builder', [
    ...['-compile', '-hardware', '/usr/share/arduino/hardware'],
    ...['-hardware', '/usr/share/arduino-builder', '-tools', '/usr/bin'],
    ...['-libraries', libraries, '-fqbn', board.fqbn, '-build-path', build],
    // This mends Debian's core for its own compiler.
    ...['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__', sketch],
  ]);
  const flashBytes = Number(/Sketch uses (\d+) bytes/.exec(said)![1]);
  return { elf: join(build, `${basename(sketch)}.elf`), flashBytes };
}

let runner: string | undefined;

/** Until `count` lines have begun with `last`. board.c says when each reply is typed. */
export function runSketch(elf: string, { chip }: typeof UNO, last, count, replies: string[] = []) {
  if (!runner) {
    runner = join(scratchFolder(), 'board');
    const source = fileURLToPath(new URL('board.c', import.meta.url));
    tool('gcc', [
      '-O2',
      '-Wall',
      '-I/usr/include/simavr',
      source,
      '-o',
      runner,
      '-lsimavr',
      '-lelf',
    ]);
  }
  const heapStart = parseInt(/^(\w+) . _end$/m.exec(tool('avr-nm', [elf]))![1], 16) % 0x800000;
  const words = [chip.id, elf, String(heapStart), last, String(count), ...replies];
  const lines = tool(runner, words).trim().split('\n');
  const [spareBytes, interrupts] = lines.pop()!.split(' ').map(Number);
  const all = (label: string) =>
    lines
      .filter((line) => line.startsWith(`${label}: `))
      .map((line) => line.slice(label.length + 2));
  return { all, spareBytes, interrupts };
}

/** The shell's lines in a sketch's opening comment, paragraph by paragraph. */
export function shellLinesOf(sketch: string): string[] {
  const paragraphs = readFileSync(sketch, 'utf8').match(/(^\/\/ {3}\$ .*\n)+/gm)!;
  return paragraphs.map((text) => text.replace(/^\/\/ {3}\$ /gm, ''));
}

export function shell(script: string, folder: string, variables = {}): string {
  const settings = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  return tool('env', [...settings, 'bash', '-eo', 'pipefail', '-c', script], folder).trim();
}
