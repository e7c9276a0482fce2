// Puts Atmel's operands as the shared instruction parser takes them: one register for a pair, and
// bytes for words.
import type { InstructionContext, ParsedInstruction } from '../../../../toolchain/dialect';
import { SourceProblem } from '../../../../toolchain/errors';
import type { Warn } from '../../../../toolchain/warnings';
import { parseInstruction } from '../../assembler/parse-instruction';
import type { Chip } from '../../chips';
import { formsOf } from '../../instructions/forms';
import { FIELDS, POINTERS, type OperandKind } from '../../instructions/operands';
import type { Compute } from './expression';
import type { Place, Symbols } from './symbols';

/** Splits at the commas outside parentheses and strings, in which a backslash escapes nothing. */
export function splitOperands(text: string): string[] {
  if (text === '') return [];
  const items: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/"[^"]*"?|[(),]/g)) {
    depth += Number(token === '(') - Number(token === ')');
    if (token !== ',' || depth > 0) continue;
    items.push(text.slice(start, index).trim());
    start = index + 1;
  }
  return [...items, text.slice(start).trim()];
}

function registerIn(text: string, kind: OperandKind, symbols: Symbols): number {
  if (kind !== 'pair' && kind !== 'wordPair') return symbols.register(text);
  if (/^[xyz]$/i.test(text) && !symbols.isDefined(text)) return POINTERS[text.toUpperCase()];
  const halves = text.split(':').map((half) => half.trim());
  if (halves.length !== 2) return symbols.register(text);
  // The instruction set's manual writes r25:24.
  const [high, low] = halves.map((half) => symbols.register(half.replace(/^(?=\d)/, 'r')));
  if (low % 2 === 0 && high === low + 1) return low;
  throw new SourceProblem(
    `"${text}" is not a pair; write an odd register and then the one below it, as in r25:r24`,
  );
}

export interface Instruction {
  readonly parsed: ParsedInstruction;
  /** The word address to which it branches, jumps or calls. */
  readonly target?: Compute;
}

export function readInstruction(
  chip: Chip,
  mnemonic: string,
  written: readonly string[],
  { symbols, place, warn }: { symbols: Symbols; place: Place; warn: Warn },
): Instruction {
  const kinds = formsOf(mnemonic).find(
    ({ operands }) => operands.length === written.length,
  )?.operands;
  let target: Compute | undefined;
  /** For the operands that the parser will ask about, in its order. */
  const values: ((text: string) => Compute)[] = [];

  function numberFor(kind: OperandKind, text: string): Compute {
    const { compute } = symbols.parse(text, place);
    if (FIELDS[kind].syntax === 'target') target = compute;
    return () => {
      const value = compute();
      // As in `cbr r16, ~0x0F`.
      if (/^(imm8|mask)$/.test(kind) && value < 0n && value >= -256n) return value & 0xffn;
      if (FIELDS[kind].syntax !== 'target') return value;
      if (value >= 0n && 2n * value < chip.flashBytes) return 2n * value;
      throw new SourceProblem(`"${text}" is word ${value}, outside the ${chip.name}'s flash`);
    };
  }

  const texts = written.map((text, index) => {
    const kind = kinds?.[index];
    if (!kind) return text;
    if (FIELDS[kind].syntax !== 'register') {
      if (FIELDS[kind].syntax !== 'pointer') values.push((part) => numberFor(kind, part));
      return text;
    }
    const register = registerIn(text, kind, symbols);
    // A name from .def is kept, for messages to quote, unless the parser would read it by itself.
    if (/:|^(r\d+|[xyz][lh]?)$/i.test(text)) return `r${register}`;
    values.push(() => () => BigInt(register));
    return text;
  });
  let asked = 0;
  const context: InstructionContext = {
    here: { section: { start: 0, origin: 0 }, value: BigInt(2 * place.pc) },
    warn,
    modes: new Set(),
    evaluate: (text) => values[asked++](text),
  };
  return { parsed: parseInstruction(chip, mnemonic, texts.join(','), context), target };
}
