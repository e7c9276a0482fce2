import { encode } from './encoding';
import { SourceProblem } from './errors';
import { force, type Value } from './expression';
import { formsOf, sizeOf, type Form } from './instructions';
import { FIELDS, POINTERS, type OperandKind } from './operands';
import { splitList } from './statements';
import type { Symbols } from './symbols';

function suits(kind: OperandKind, text: string): boolean {
  const { syntax } = FIELDS[kind];
  if (syntax !== 'pointer' && syntax !== 'offset') return true;
  const compact = text.replace(/\s/g, '').toUpperCase();
  return syntax === 'pointer' ? compact === kind : compact.startsWith(kind.slice(0, 2));
}

function chooseForm(mnemonic: string, texts: readonly string[]): Form {
  const forms = formsOf(mnemonic);
  if (forms.length === 0) throw new SourceProblem(`"${mnemonic}" is not an instruction or a macro`);
  const counted = forms.filter(({ operands }) => operands.length === texts.length);
  if (counted.length === 0) {
    const count = forms[forms.length - 1].operands.length;
    const wanted = ['no operands', 'one operand', 'two operands'][count];
    throw new SourceProblem(`${mnemonic} takes ${wanted}, not ${texts.length}`);
  }
  const form = counted.find(({ operands }) => operands.every((kind, i) => suits(kind, texts[i])));
  if (form) return form;
  const pointers = counted.flatMap(({ operands }) => operands.filter((kind) => kind !== 'reg'));
  throw new SourceProblem(`the pointer of ${mnemonic} must be one of ${pointers.join(', ')}`);
}

function registerNumber(text: string, kind: OperandKind): number | undefined {
  if (/^r\d\d?$/i.test(text)) return Number(text.slice(1));
  const isPair = kind === 'pair' || kind === 'wordPair';
  if (!(isPair ? /^[xyz][lh]?$/i : /^[xyz][lh]$/i).test(text)) return undefined;
  return POINTERS[text[0].toUpperCase()] + (/h$/i.test(text) ? 1 : 0);
}

function operandValue(kind: OperandKind, text: string, symbols: Symbols, next: number): Value {
  const { syntax } = FIELDS[kind];
  if (syntax === 'pointer') return 0n;
  const register = syntax === 'register' ? registerNumber(text, kind) : undefined;
  if (register !== undefined) return BigInt(register);
  const leading = /^\w+/.exec(text)?.[0] ?? '';
  if (syntax === 'register' && registerNumber(leading, kind) !== undefined) {
    throw new SourceProblem(
      `GNU as ends the operand "${text}" after ${leading}; put the number first, as in 1+${leading}`,
    );
  }
  // In an AVR operand, GNU as takes `.` to be the address of the next instruction.
  return symbols.evaluate(syntax === 'offset' ? text.slice(text.indexOf('+') + 1) : text, next);
}

export interface ParsedInstruction {
  readonly size: number;
  /** Call once every label is defined. */
  words(): number[];
}

export function parseInstruction(
  mnemonic: string,
  operandText: string,
  symbols: Symbols,
  address: number,
): ParsedInstruction {
  const texts = splitList(operandText);
  const form = chooseForm(mnemonic, texts);
  const next = address + sizeOf(form);
  const values = form.operands.map((kind, i) => operandValue(kind, texts[i], symbols, next));

  const pack = (kind: OperandKind, index: number): number => {
    const { syntax, expected } = FIELDS[kind];
    const value = Number(force(values[index]));
    const bits = FIELDS[kind].pack(value, next);
    if (bits !== undefined) return bits;
    const shown = syntax === 'register' ? `r${value}` : String(value);
    const found = shown === texts[index] || syntax === 'target' ? '' : ` (${shown})`;
    throw new SourceProblem(`${mnemonic}: "${texts[index]}"${found} must be ${expected}`);
  };
  return { size: sizeOf(form), words: () => encode(form, form.operands.map(pack)) };
}
