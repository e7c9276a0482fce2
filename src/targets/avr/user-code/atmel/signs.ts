// What only one of the two dialects has. A sign is looked for in a line that has no comments or
// strings, and single blanks.

type Sign = readonly [sign: RegExp, change: string];

// prettier-ignore
const ATMEL_SIGNS: readonly Sign[] = [
  [/\.(?:un)?def\s/i, '#define name r16 for .def name = r16'],
  [/\.(?:equ|set)\s+\w+\s*=/i, '.equ name, value for .equ name = value'],
  [/\.[cde]seg\b/i, '.text for .cseg and .section .bss for .dseg'],
  [/\.d[bwdq]\s/i, '.byte for .db, .word for .dw and .long for .dd'],
  [/(?:[,(=+]|\.org|\.byte|\.word|\bout|\bsts|\b[sc]bi) ?\$[\da-f]+\b/i, '0xFF for $FF'],
  [/\b(?:low|high|byte[1-4]|lwrd|hwrd) ?\(/i, 'lo8() for low() and hi8() for high()'],
  [/include ?["<]\w+def\.inc/i, '#include <avr/io.h> for m128def.inc'],
  [/\.endmacro\b/i, '.endm for .endmacro'],
  [/(?<!\\)@\d/, 'named parameters, such as \\first, for @0'],
  [/\.(?:device|exit|listmac|message)\b/i, 'nothing for .device, .exit, .listmac and .message'],
  [/\b(?:br\w\w|rjmp|rcall) pc\b/i, 'a label for PC+2'],
  [/\b(?:movw|adiw|sbiw) (?:\w+ ?, ?)?\w+ ?: ?\w/i, 'r24 for r25:r24'],
  [/\.elif\b/i, '.elseif for .elif'],
];

/** Each with what GNU's dialect has instead. */
export function atmelSignsFor(text: string): readonly Sign[] {
  // GNU sources often define low() and high() for themselves.
  const ownsHalves = /define[ \t]+(?:low|high)\(/i.test(text);
  return ATMEL_SIGNS.filter(([sign]) => !(ownsHalves && sign.test('low(')));
}

export const GNU_SIGN = new RegExp(
  [
    /\.(?:globa?l|text|data|bss|section|type|size|func|extern|l?comm|rept|irpc?|altmacro)\b/,
    /\.(?:word|long|quad|asci[iz]|string|space|skip|fill|b?align|p2align)\b/,
    /\.(?:equ|set) \w+ ?,|\.macro \w+[ ,]+\w/,
    /\b(?:lo8|hi8|hh8|pm_lo8|pm_hi8|_SFR_IO_ADDR) ?\(/,
    /include ?<avr\/|^ ?\d+:|^ ?\w+ ?=|^ ?# \d| \$ /,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
