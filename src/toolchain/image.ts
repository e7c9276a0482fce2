/** A line of source, and the chain of macro calls that led to it. */
export interface Site {
  readonly file: string;
  readonly line: number;
  readonly expansion?: Expansion;
}

/** One use of a macro. Instructions from the same use share the same object. */
export interface Expansion {
  readonly macro: string;
  readonly call: Site;
}

/** Something that works here, but that a real build or a real chip may not take as it was meant. */
export interface Warning {
  readonly site: Site;
  readonly reason: string;
}

export interface Image {
  /** Flash from address 0. */
  readonly bytes: Uint8Array;
  /** Where the flash begins, if not at 0. The zeros before it are no part of the program. */
  readonly start?: number;
  /** Byte addresses of the labels, leaving out numeric and `.L` ones. */
  readonly labels: ReadonlyMap<string, number>;
  /** Where each instruction came from, by byte address. Data has no entry. */
  readonly sites: ReadonlyMap<number, Site>;
  /** The variables, which lie from the start of SRAM: .data, .rodata, and then .bss as zeros. */
  readonly statics?: Uint8Array;
  /** The labels that could be the routine, the likeliest first. Only users' code has this. */
  readonly functions?: readonly string[];
  /** Whether the source shows that address 0 holds a reset vector. */
  readonly wholeProgram?: boolean;
  /** Where several files were linked: those of the functions that the first one defines. */
  readonly mainFunctions?: readonly string[];
  readonly warnings?: readonly Warning[];
}

export function flashBytesOf({ bytes, start = 0 }: Image): number {
  return bytes.length - start;
}

/** The site itself, then each macro call around it, innermost first. */
export function siteStack(site: Site): Site[] {
  return site.expansion ? [site, ...siteStack(site.expansion.call)] : [site];
}

const MACRO_CALLS_SHOWN = 4;

export function describeSite(site: Site): string {
  const stack = siteStack(site);
  const calls = stack.slice(1).map((call, depth) => {
    return `in ${stack[depth].expansion?.macro} at ${call.file}:${call.line}`;
  });
  if (calls.length > MACRO_CALLS_SHOWN) calls.splice(2, calls.length - 3, '…');
  return `${site.file}:${site.line}${calls.length > 0 ? ` (${calls.join(', ')})` : ''}`;
}
