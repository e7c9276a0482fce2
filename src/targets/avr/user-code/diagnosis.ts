// Why AVR sources fail, where the first error is only a symptom.
import { undefinedSymbolIn } from '../../../toolchain/symbols';
import type { Failure } from '../../../toolchain/user-dialect';
import type { Chip } from '../chips';
import { atmelSignsFor, GNU_SIGN } from './atmel/signs';

/** A source that is all Atmel's is read as that, so this is for one that mixes the two. */
function atmelDialect({ lines, line, text }: Failure): string | undefined {
  const signs = atmelSignsFor(text);
  const here = signs.filter(([sign]) => sign.test(line));
  if (here.length === 0) return undefined;
  const whole = lines.join('\n');
  const changes = new Set([...here, ...signs.filter(([sign]) => sign.test(whole))]);
  const list = [...changes].map(([, change]) => change).join('; ');
  const gnuLine = lines.findIndex((other) => GNU_SIGN.test(other)) + 1;
  const mixed = gnuLine > 0 ? `. Or keep to Atmel's throughout: line ${gnuLine} is GNU's` : '';
  return `this is Atmel's assembler dialect (AVRASM), not GNU's. Write ${list}${mixed}`;
}

/** A chip has each of these registers only if it has the instruction that uses it. */
const INSTRUCTION_OF = new Map([
  ['RAMPZ', 'elpm'],
  ['EIND', 'eicall'],
]);

function undefinedRegister({ reason }: Failure, { name, lacks }: Chip): string | undefined {
  const symbol = undefinedSymbolIn(reason) ?? '';
  if (/^r\d\d?$/i.test(symbol)) {
    return `${reason} as a value; name a register with #define name ${symbol} or .set name, ${symbol.slice(1)}`;
  }
  if (lacks.includes(INSTRUCTION_OF.get(symbol) ?? ''))
    return `the ${name} has no ${symbol} register`;
  const isPort = /^(SREG|SP[LH]|RAMEND)$/.test(symbol) || INSTRUCTION_OF.has(symbol);
  return isPort ? `${reason}; add #include <avr/io.h>` : undefined;
}

export function diagnose(failure: Failure, chip: Chip): string | undefined {
  return atmelDialect(failure) ?? undefinedRegister(failure, chip);
}
