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

function multiple(value: bigint): string {
  return `${String(value).length > SHORT_DIGITS ? `…${String(value).slice(-6)}` : value}·P`;
}

/** The ladder's points before and after a step, and what the step does. */
function rungOf(bits: string, { bit, additions }: Scalar['steps'][number]): [string, string] {
  const m = BigInt(`0b0${bits.slice(0, -1 - bit)}`);
  const isOne = bits.at(-1 - bit) === '1';
  const pair = (first: bigint): string => `(${multiple(first)}, ${multiple(first + 1n)})`;
  const change = `${pair(m)} → ${pair(2n * m + BigInt(isOne))}`;
  if (additions > 0)
    return [
      change,
      isOne ? '1: add both, and double the second.' : '0: double the first, and add both.',
    ];
  // Only a bit that is the same in every key may leave out its addition.
  return isOne
    ? [change, 'always 1, and the sum is P itself: just double it.']
    : [
        `${multiple(m)} → ${multiple(2n * m)}`,
        'always 0, and no more sums are needed: just double.',
      ];
}

function Rung({ bits, step }: { bits: string; step?: Scalar['steps'][number] }): ReactElement {
  if (!step) return <p>The ladder starts from 0·P and 1·P. Its two points always differ by P.</p>;
  const [change, work] = rungOf(bits, step);
  return (
    <p>
      <code>{change}</code> <span className="soft">· The bit is {work}</span>
    </p>
  );
}

function legendOf({ recoded, ladder, clamped }: Scalar): string {
  if (ladder) return `every ${clamped ? 'secret ' : ''}bit adds and doubles`;
  if (!recoded) return 'underlined: a point is added';
  const hasLetters = recoded.some(({ digits }) => digits.some((digit) => Math.abs(digit) > 9));
  const rows = recoded.map(({ name }) => name).join(' over ');
  return `${rows}; a bar means minus${hasLetters ? ', and b is 11' : ''}`;
}

export function ScalarBits({ scalar, cycle }: { scalar: Scalar; cycle: number }): ReactElement {
  const { name, bits, steps, recoded, ladder, clamped } = scalar;
  const present = steps.findLast(({ start }) => start < cycle);
  const chooser = (
    <>
      <span className="clipped">{legendOf(scalar)}</span>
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
    <Pane
      title={recoded ? 'Scalar, recoded' : clamped ? 'Scalar, clamped' : 'Scalar'}
      aside={chooser}
    >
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
      {ladder && <Rung bits={bits} step={present} />}
    </Pane>
  );
}
