// A source or an object file, as the linker sees it.
import type { Candidate } from '../functions';
import type { Site, Warning } from '../image';
import type { Layout, Section } from '../layout';
import type { Term } from '../term';

export interface Definition {
  /** A strong one replaces a common variable, which replaces a weak one. */
  readonly kind: 'strong' | 'common' | 'weak';
  /** Of a common variable. */
  readonly size?: number;
  readonly site?: Site;
}

/** The value of a global, if any unit defines it. It can be asked once every unit is placed. */
export type Resolve = (name: string) => Term | undefined;

export interface Written {
  readonly labels: ReadonlyMap<string, number>;
  readonly functions: readonly Candidate[];
  /** An object has none until it is listed. */
  readonly sites?: ReadonlyMap<number, Site>;
  readonly warnings?: readonly Warning[];
}

export interface Placed {
  valueOf(global: string): Term;
  /** An object also says in `contents` which of its bytes are code, and which data. */
  write(flash: Uint8Array, contents: Uint8Array): Written;
}

export interface Unit {
  readonly file: string;
  readonly sections: readonly Section[];
  readonly globals: ReadonlyMap<string, Definition>;
  /** What it uses and does not define, with the first line that does, in a source. */
  readonly needs: ReadonlyMap<string, Site | undefined>;
  hasLocal(name: string): boolean;
  /** The same unit, with these weak or common globals left to another. */
  yielding(names: ReadonlySet<string>): Unit;
  /** The layout's addresses are those of this unit's sections. */
  place(layout: Layout, resolve: Resolve): Placed;
}

export const BRING_DEFINITION = 'bring or --link the file that defines it';
