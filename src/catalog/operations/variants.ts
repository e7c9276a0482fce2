// Routines that come as `fast` and as `small`, from one source. See public/asm/lib/variants.inc.
import type { Routine, Signature } from '../types';

const VARIANTS = ['fast', 'small'] as const;

export interface Described extends Pick<
  Routine,
  'operation' | 'title' | 'constantTime' | 'ladder'
> {
  /** What is true of both. */
  readonly explanation?: string;
  /** What is true of each. */
  readonly fast: string;
  readonly small: string;
}

/** Both variants of each operation, which is keyed by the middle part of its id. */
export function inBothVariants(
  family: string,
  operations: Readonly<Record<string, Described>>,
  subroutines: Readonly<Record<string, Signature>>,
): Routine[] {
  const inEither = Object.entries(subroutines).flatMap(([label, signature]) =>
    [label, `${label}_small`].map((each) => [each, signature] as const),
  );
  return Object.entries(operations).flatMap(([name, described]) =>
    VARIANTS.map((variant) => ({
      id: `${family}/${name}/${variant}`,
      source: `${family}/${variant}/${name}.S`,
      operation: described.operation,
      title: variant === 'small' ? `${described.title}, for an Uno` : described.title,
      explanation: [described.explanation, described[variant]].filter(Boolean).join(' '),
      constantTime: described.constantTime,
      ladder: described.ladder,
      subroutines: Object.fromEntries(inEither),
    })),
  );
}
