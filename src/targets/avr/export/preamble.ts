// What comes before our sources, when avr-gcc builds them.

/** Gives `.ifdef` the symbols that our own assembler predefines. lib/chip.inc reads them. */
export const CHIP_FACTS = `; Tells the assembler what the preprocessor knows of the chip. Without the #undef, the preprocessor
; would put a 1 in place of the symbol's name.
#ifdef __AVR_3_BYTE_PC__
#undef __AVR_3_BYTE_PC__
.set __AVR_3_BYTE_PC__, 1
#endif
#ifndef __AVR_HAVE_ELPM__
.set CARRYLAB_NO_ELPM, 1
#endif
`;

export const SECTIONS = `; Each function and table has its own section, so that --gc-sections drops those that are not used.
.set CARRYLAB_SECTIONS, 1
`;
