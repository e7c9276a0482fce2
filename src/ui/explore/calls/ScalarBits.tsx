import { memo, type ReactElement } from 'react';
import type { Overview } from '../../../lab/inspect/overview';
import { Pane } from '../../components/Pane';
import { seek } from '../cursor';

type Scalar = NonNullable<Overview['scalar']>;

/** A minus sign would not fit, so a negative digit has a bar over it, as in the papers. */
function Digit({ value }: { value: number }): ReactElement {
  return (
    <i className={value < 0 ? 'negative' : value === 0 ? 'zero' : ''}>
      {Math.abs(value).toString(36)}
    </i>
  );
}

function placesOf({ bits, steps, recoded }: Scalar): number {
  if (!recoded) return bits.length;
  const used = recoded.map(({ digits }) => digits.findLastIndex(Boolean) + 1);
  return 8 * Math.ceil(Math.max(steps.length, ...used) / 8);
}

const Bits = memo(function Bits({ scalar, present }: { scalar: Scalar; present?: number }) {
  const { bits, steps, recoded, ladder } = scalar;
  const byBit = new Map(steps.map((step) => [step.bit, step]));
  const places = placesOf(scalar);
  const cells = Array.from({ length: places }, (_, index) => {
    const bit = places - 1 - index;
    const step = byBit.get(bit);
    const passed = present !== undefined && bit > present;
    return (
      <span
        key={bit}
        title={`bit ${bit}`}
        className={`${bit === present ? 'present' : passed ? 'passed' : ''} ${step?.additions && !ladder ? 'adds' : ''}`}
        onClick={() => step && seek(step.start + 1)}
      >
        {recoded?.map(({ name, digits }) => <Digit key={name} value={digits[bit] ?? 0} />) ??
          bits[index]}
      </span>
    );
  });
  return Array.from({ length: places / 8 }, (_, byte) => (
    <span key={byte}>{cells.slice(8 * byte, 8 * byte + 8)}</span>
  ));
});

function describeStep({ bits, recoded }: Scalar, bit: number): string {
  if (!recoded) return `bit ${bit} = ${bits.at(-1 - bit) ?? 0}`;
  return `digit ${bit} = ${recoded.map(({ digits }) => digits[bit] ?? 0).join(', ')}`;
}

const Options = memo(function Options({ scalar }: { scalar: Scalar }) {
  return scalar.steps.map(({ bit, start, additions }) => (
    <option key={start} value={start}>
      {describeStep(scalar, bit)}
      {additions > 0 && !scalar.ladder ? ', adds' : ''}
    </option>
  ));
});

const SHORT_DIGITS = 9;

/** The ladder's two points before and after the present bit, as multiples of P. */
function Rung({ bits, bit }: { bits: string; bit?: number }): ReactElement {
  if (bit === undefined)
    return <p>The ladder starts from 0·P and 1·P. Its two points always differ by P.</p>;
  const m = BigInt(`0b0${bits.slice(0, -1 - bit)}`);
  const isOne = bits.at(-1 - bit) === '1';
  const multiple = (value: bigint): string =>
    `${String(value).length > SHORT_DIGITS ? `…${String(value).slice(-6)}` : value}·P`;
  const [first, second] = isOne ? [2n * m + 1n, 2n * m + 2n] : [2n * m, 2n * m + 1n];
  return (
    <p>
      <code>
        ({multiple(m)}, {multiple(m + 1n)}) → ({multiple(first)}, {multiple(second)})
      </code>{' '}
      <span className="soft">
        {'· '}The bit is{' '}
        {isOne ? '1: add both, and double the second.' : '0: double the first, and add both.'}
      </span>
    </p>
  );
}

export function ScalarBits({ scalar, cycle }: { scalar: Scalar; cycle: number }): ReactElement {
  const { name, bits, steps, recoded, ladder } = scalar;
  const rows = recoded?.map((row) => row.name).join(' over ');
  const present = steps.findLast(({ start }) => start < cycle);
  const chooser = (
    <>
      <span className="clipped">
        {ladder
          ? 'every bit adds and doubles'
          : rows
            ? `${rows}; a bar means minus${recoded?.some(({ digits }) => digits.some((digit) => Math.abs(digit) > 9)) ? ', and b is 11' : ''}`
            : 'underlined: a point is added'}
      </span>
      <select
        aria-label={`Bit of ${name}`}
        value={present?.start ?? 0}
        onChange={(event) => seek(Number(event.target.value) + 1)}
      >
        <option value={0}>before the first bit</option>
        <Options scalar={scalar} />
      </select>
    </>
  );
  return (
    <Pane title={recoded ? 'Scalar, recoded' : 'Scalar'} aside={chooser}>
      <p
        className="bits mono"
        role="img"
        aria-label={
          recoded?.map((row) => `${row.name}: ${row.digits.toReversed().join(' ')}`).join('; ') ??
          `${name} in binary: ${bits}`
        }
      >
        <Bits scalar={scalar} present={present?.bit} />
      </p>
      {ladder && <Rung bits={bits} bit={present?.bit} />}
    </Pane>
  );
}
