// The weight of a sum. Terms of one weight keep it. Terms far apart are a fold of a reduction, and
// terms near each other are Karatsuba's recombination, or two folds that meet on their way down.
import type { FlowState } from './state';
import { sumAt, type Piece, type SumTag, type Weighted } from './tags';

export interface Term {
  readonly tag: Weighted;
  readonly value: number;
}

/** A fold moves a byte down by nearly the width of the result. */
const FOLD_FRACTION = 0.75;

const spreadOf = ({ tag }: Term): number => ('spread' in tag ? tag.spread : 0);
const piecesOf = ({ tag }: Term): readonly Piece[] => (tag.kind === 'sum' ? tag.pieces : []);
const isMixed = ({ tag }: Term): boolean => tag.kind === 'sum' && tag.mixed;

function fold(state: FlowState, terms: readonly Term[], weight: number, mixed: boolean): SumTag {
  const pieces = terms.flatMap((term): readonly Piece[] => {
    const earlier = piecesOf(term);
    if (term.tag.kind === 'carry') return [];
    if (earlier.length > 0 && (isMixed(term) || term.tag.weight === weight)) {
      earlier.forEach((piece) => (piece.to = weight));
      return earlier;
    }
    const piece = { from: term.tag.weight, to: weight, value: term.value, cycle: state.cycle };
    state.findings.pieces.push(piece);
    return [piece];
  });
  return { ...sumAt(weight), mixed, pieces };
}

/** `carryWeight` is that of the carry that the addition takes in, if it takes one. */
export function sumOf(state: FlowState, terms: readonly Term[], carryWeight?: number): SumTag {
  const [{ tag: first }, { tag: second } = terms[0]] = terms;
  // By far the commonest case: a product's half joins the sum of its own weight.
  const inPlace = first.weight === second.weight && first.weight === (carryWeight ?? first.weight);
  if (inPlace && first.kind === 'sum' && second.kind === 'half' && !first.mixed) {
    return {
      kind: 'sum',
      weight: first.weight,
      spread: Math.max(first.spread, second.spread),
      mixed: false,
      pieces: first.pieces,
    };
  }

  // An operand byte that joins a sum of products is a correction to it, wherever the byte came from.
  if (second.kind === 'operand' && first.kind !== 'operand' && state.findings.products.length > 0) {
    return sumOf(state, terms.slice(0, 1));
  }

  const weights = terms.map(({ tag }) => tag.weight);
  const lowest = Math.min(...weights, carryWeight ?? Infinity);
  if (Math.max(...weights) - lowest >= FOLD_FRACTION * state.resultBytes) {
    return fold(state, terms, lowest, false);
  }
  const gap = Math.max(...weights) - Math.min(...weights);
  if (!Number.isInteger(gap)) return fold(state, terms, Math.min(...weights), true);

  const spread = Math.max(...terms.map(spreadOf));
  const widest = terms.filter(
    (term) => spreadOf(term) === spread && (term.tag.kind !== 'carry' || terms.length === 1),
  );
  const half = widest.findLast(({ tag }) => tag.kind === 'half');
  const leaders = half ? [half] : widest;
  const { weight } = (leaders.at(0) ?? terms[0]).tag;
  const mixed = leaders.some((term) => isMixed(term) || term.tag.weight !== weight);
  return { kind: 'sum', weight, spread, mixed, pieces: terms.flatMap(piecesOf) };
}
