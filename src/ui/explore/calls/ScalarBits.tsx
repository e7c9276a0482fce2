import { memo, type ReactElement } from 'react';
import type { Overview } from '../../../lab/inspect/overview';
import { Pane } from '../../components/Pane';
import { seek } from '../cursor';

type Scalar = NonNullable<Overview['scalar']>;

const Bits = memo(function Bits({
  scalar: { bits, steps },
  present,
}: {
  scalar: Scalar;
  present?: number;
}) {
  const byBit = new Map(steps.map((step) => [step.bit, step]));
  const digits = [...bits].map((digit, index) => {
    const bit = bits.length - 1 - index;
    const step = byBit.get(bit);
    const passed = present !== undefined && bit > present;
    return (
      <span
        key={bit}
        title={`bit ${bit}`}
        className={`${bit === present ? 'present' : passed ? 'passed' : ''} ${step?.additions ? 'adds' : ''}`}
        onClick={() => step && seek(step.start + 1)}
      >
        {digit}
      </span>
    );
  });
  return Array.from({ length: bits.length / 8 }, (_, byte) => (
    <span key={byte}>{digits.slice(8 * byte, 8 * byte + 8)}</span>
  ));
});

const Options = memo(function Options({ scalar: { bits, steps } }: { scalar: Scalar }) {
  return steps.map(({ bit, start, additions }) => (
    <option key={start} value={start}>
      bit {bit} = {bits.at(-1 - bit) ?? 0}
      {additions > 0 ? ', adds' : ''}
    </option>
  ));
});

export function ScalarBits({ scalar, cycle }: { scalar: Scalar; cycle: number }): ReactElement {
  const { name, bits, steps } = scalar;
  const present = steps.findLast(({ start }) => start < cycle);
  const chooser = (
    <>
      <span>underlined: a point is added</span>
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
    <Pane title="Scalar" aside={chooser}>
      <p className="bits mono" role="img" aria-label={`${name} in binary: ${bits}`}>
        <Bits scalar={scalar} present={present?.bit} />
      </p>
    </Pane>
  );
}
