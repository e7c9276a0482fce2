// A point formula, read off the calls that one routine makes. Each line's text is the comment on
// the source line that made the call, and its values come from memory.
import type { Sources } from '../../toolchain/expander';
import { siteStack } from '../../toolchain/image';
import type { Span } from '../replay/call-tree';
import type { Recording } from '../replay/recording';
import { lastIndexAtOrBefore } from '../replay/sorted-search';
import { bytesOf, type Argument, type Signatures } from '../replay/signatures';

export interface FormulaLine {
  readonly text: string;
  readonly routine: string;
  readonly start: number;
  readonly end: number;
  /** Inputs as they were before the call, and outputs after it. */
  readonly values: readonly { name: string; output: boolean; text: string }[];
}

export interface Formula extends Pick<Span, 'start' | 'end' | 'depth'> {
  readonly routine: string;
  readonly lines: readonly FormulaLine[];
}

/** Past this many calls, a routine is a loop, not a formula. */
const MOST_LINES = 48;

export class Formulas {
  private readonly comments = new Map<number, string | undefined>();
  private readonly spans: readonly Span[];
  private latest?: { span: Span; formula: Formula };

  constructor(
    private readonly recording: Recording,
    private readonly signatures: Signatures,
    private readonly sources: Sources,
  ) {
    const calls = new Map<number, Span[]>();
    for (const span of recording.spans.slice(1)) {
      if (!calls.has(span.parent)) calls.set(span.parent, []);
      calls.get(span.parent)?.push(span);
    }
    const isFormula = (children: Span[]): boolean =>
      children.length <= MOST_LINES &&
      children.filter(({ from }) => this.commentAt(from)).length > 2;
    this.spans = recording.spans.filter(({ index }) => isFormula(calls.get(index) ?? []));
  }

  /** The innermost formula under way; between two of them, the next. */
  at(cycle: number): Formula | undefined {
    const begun = lastIndexAtOrBefore(this.spans, cycle - 1, ({ start }) => start);
    const span =
      this.recording.stackAt(cycle).findLast((each) => this.spans.includes(each)) ??
      this.spans.at(begun + 1) ??
      this.spans.at(-1);
    if (!span) return undefined;
    if (this.latest?.span !== span) {
      const lines = this.recording.childrenOf(span).map((child) => this.lineFor(child));
      const { start, end, depth } = span;
      this.latest = {
        span,
        formula: { start, end, depth, routine: this.recording.nameOf(span), lines },
      };
    }
    return this.latest.formula;
  }

  private lineFor(span: Span): FormulaLine {
    const { start, end } = span;
    const args = this.signatures.argumentsOf(span);
    const read = (argument: Argument): FormulaLine['values'][number] => {
      const { name, output, type } = argument;
      const bytes = bytesOf(argument, this.recording.replay(output ? end : start));
      return { name, output, text: type.write(type.fromBytes(bytes)) };
    };
    const values = args.toSorted((x, y) => Number(x.output) - Number(y.output)).map(read);
    const routine = this.recording.nameOf(span);
    return { text: this.commentAt(span.from) ?? routine, routine, start, end, values };
  }

  /** The innermost comment that reads as an assignment, among the lines behind an instruction. */
  private commentAt(pc: number): string | undefined {
    if (!this.comments.has(pc)) {
      const { image, isa } = this.recording.machine.program;
      const site = image.sites.get(pc);
      const assignment = new RegExp(String.raw`${isa.syntax.lineComment}\s*(\S+ = .*)`);
      const comments = (site ? siteStack(site) : []).map(
        ({ file, line }) =>
          assignment.exec(this.sources.get(file)?.split('\n')[line - 1] ?? '')?.[1],
      );
      this.comments.set(pc, comments.find(Boolean));
    }
    return this.comments.get(pc);
  }
}
