// The estimates in chapter 6 of Kumar's thesis, for a digit-serial multiplier in GF(2^163).
import { gf163 } from '../math/field';

export interface DigitShape {
  readonly accumulators: number;
  readonly digit: number;
}

export interface Estimate {
  readonly clocks: number;
  /** In ns. It leaves out the flip-flops' own delay. */
  readonly criticalPath: number;
  /** In µm². It leaves out the register for b, loading, and the counter. */
  readonly area: number;
}

/** Table 6.3, in µm² and ns. */
const [AND, XOR, FLIP_FLOP, GATE_DELAY] = [32, 56, 96, 0.6];
const TERMS = 5;

/** By Tables 6.2 and 6.4. */
export function estimate({ accumulators: n, digit: D }: DigitShape): Estimate {
  const { m } = gf163;
  const finalReduction = (TERMS - 1) * (D - 1);
  const xors = (m + TERMS - 2) * D + finalReduction + (m - 1) * (n - 1);
  const ands = (m + TERMS - 1) * D + finalReduction;
  const flipFlops = n <= 2 ? (n + 1) * m + D - n : (n + 2) * m + 2 * D - (n + 1);
  return {
    clocks: Math.ceil(m / D) + (n <= 2 ? 1 : 2),
    criticalPath: GATE_DELAY * (1 + Math.ceil(Math.log2(Math.ceil(D / n) + 1))),
    area: XOR * xors + AND * ands + FLIP_FLOP * flipFlops,
  };
}
