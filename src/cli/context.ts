import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Library } from '../lab/library';

export const EXIT = { fine: 0, wrong: 1, badInput: 2 } as const;

/** What a command needs from the process around it. */
export interface Context {
  /** The folder that holds the site, with the assembly under asm/. */
  readonly site: string;
  print(line: string): void;
  complain(line: string): void;
  exitCode: number;
}

export function libraryAt(site: string): Library {
  return new Library((path) => readFile(join(site, 'asm', path), 'utf8'));
}

export function printJson(context: Context, value: unknown): void {
  context.print(JSON.stringify(value, null, 2));
}

/** Prints rows with their columns aligned. */
export function printTable(context: Context, rows: readonly (readonly string[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  for (const row of rows)
    context.print(
      row
        .map((cell, i) => cell.padEnd(width(i)))
        .join('  ')
        .trimEnd(),
    );
}
