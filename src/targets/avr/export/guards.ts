// Preprocessor lines that stop a build for a chip on which an export would go wrong.
import { listOf } from '../../../formats/units';
import type { ExportedRoutine } from '../../../machine/export';
import type { Program } from '../../../machine/run';
import type { Chip } from '../chips';

type Routine = ExportedRoutine<Program>;

function guard(condition: string, reason: string): string {
  return `#if ${condition}\n#error "Carrylab: ${reason}"\n#endif\n`;
}

/** Only the first of these that applies is reported, as each makes the later ones beside the point. */
const CORE = `#if !defined(__AVR__)
#error "Carrylab: this code is for the AVR."
#elif defined(__AVR_TINY__)
#error "Carrylab: this code uses all 32 registers, and this chip's reduced core has 16."
#elif defined(__AVR_XMEGA__)
#error "Carrylab: this code is not for the XMEGA core, which treats SP and RAMPZ differently."
#elif !defined(__AVR_HAVE_MOVW__) || !defined(__AVR_HAVE_LPMX__)
#error "Carrylab: this code needs movw and lpm Rd, Z, which this chip lacks."
#elif !defined(__AVR_HAVE_SPH__)
#error "Carrylab: this code needs a 16-bit stack pointer, and this chip has one of 8 bits."
#endif
`;

/** Instructions that only some routines use, with avr-gcc's macro for the chips that have them. */
const OPTIONAL = [
  { macro: '__AVR_HAVE_MUL__', name: 'mul', mnemonics: /^f?mul/ },
  { macro: '__AVR_HAVE_JMP_CALL__', name: 'jmp or call', mnemonics: /^(jmp|call)$/ },
];

/** The small variant's deepest call leaves a sketch little in less. */
const LIBRARY_SRAM_BYTES = 2048;

/** For the Arduino library, which uses every optional instruction. */
export function libraryGuards(): string {
  const instructions = OPTIONAL.map(({ macro, name }) =>
    guard(`!defined(${macro})`, `this chip has no ${name}, which the library needs.`),
  );
  const sram = guard(
    `RAMEND + 1 - RAMSTART < ${LIBRARY_SRAM_BYTES}`,
    `this chip has less than ${LIBRARY_SRAM_BYTES} bytes of SRAM, and a call needs over half of that.`,
  );
  return `${CORE}\n#ifdef __AVR__\n#include <avr/io.h>\n${instructions.join('')}${sram}#endif\n`;
}

const MOST_NAMES = 3;

function namesOf(routines: readonly Routine[]): string {
  const names = routines.map(({ symbol }) => symbol);
  const others = names.length - MOST_NAMES;
  return listOf(others > 1 ? [...names.slice(0, MOST_NAMES), `${others} others`] : names);
}

function uses({ built }: Routine, mnemonics: RegExp): boolean {
  const addresses = [...built.image.sites.keys()];
  return addresses.some((address) => mnemonics.test(built.instructionAt(address)?.mnemonic ?? ''));
}

export function instructionGuards(routines: readonly Routine[]): string {
  const guards = OPTIONAL.flatMap(({ macro, name, mnemonics }) => {
    const users = routines.filter((each) => uses(each, mnemonics));
    if (users.length === 0) return [];
    return guard(`!defined(${macro})`, `this chip has no ${name}, needed by ${namesOf(users)}.`);
  });
  return CORE + guards.join('');
}

export function hardwareGuards(routines: readonly Routine[]): string {
  const extensions = new Set(routines.flatMap(({ hardware }) => hardware ?? []));
  const guards = [...extensions].map((extension) => {
    const users = namesOf(routines.filter(({ hardware }) => hardware === extension));
    return guard(
      '!defined(CARRYLAB_EXTRA_HARDWARE)',
      `no stock chip has ${extension}, needed by ${users}. If yours does, add -DCARRYLAB_EXTRA_HARDWARE.`,
    );
  });
  return guards.join('');
}

/** For its arguments and its stack, the return address included. */
function sramBytes({ known, stackBytes }: Routine, chip: Chip): number {
  const values = Object.values({ ...known.outputs, ...known.inputs });
  return values.reduce((sum, { length }) => sum + length, stackBytes + chip.returnAddressBytes);
}

/** Only the linker knows how much flash is needed, since it may drop routines. */
export function memoryGuards(routines: readonly Routine[], chip: Chip): string {
  const [largest] = routines.toSorted((a, b) => sramBytes(b, chip) - sramBytes(a, chip));
  const bytes = sramBytes(largest, chip);
  return `; These checks come last, because <avr/io.h> defines names that the code above uses for other things.
#include <avr/io.h>
#if !defined(RAMSTART) || !defined(RAMEND) || !defined(FLASHEND)
#error "Carrylab: <avr/io.h> does not know this chip's memories. Name the chip itself, as in -mmcu=${chip.id}."
#elif RAMEND + 1 - RAMSTART < ${bytes}
#error "Carrylab: ${largest.symbol} needs ${bytes} bytes of SRAM for its arguments and stack, and this chip has less."
#else
; The linker refuses a program that outgrows this. Not every start-up file tells it the size.
.weak __TEXT_REGION_LENGTH__
.set __TEXT_REGION_LENGTH__, FLASHEND + 1
#endif
`;
}
