import type { ReactElement } from 'react';
import { symbolOf } from '../../../catalog/types';
import { formatCount } from '../../../formats/units';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import type { Waves } from '../../../lab/circuit/waves';
import { download } from '../../components/download';
import { Pane } from '../../components/Pane';
import { useIsNarrow } from '../../components/size';
import { ask } from '../../lab-client';
import { seek } from '../cursor';
import { useExplore } from '../store';
import { elide, MONO_WIDTH } from './text';

/** How many clocks a phone shows, and how many characters of a value each clock has room for. */
const NARROW_CLOCKS = 6;
const CHARACTERS = 5;

interface TraceProps extends Pick<Waves['signals'][0], 'bits' | 'values'> {
  readonly present: number;
}

/** A wire's level in each clock, or a bus's values, each as wide as it lasts. */
function Trace({ bits, values, present }: TraceProps): ReactElement[] {
  return values.flatMap((value, at) => {
    const hasChanged = at > 0 && value !== values[at - 1];
    if (bits === 1) {
      const classes = [
        'level',
        value === '1' && 'high',
        hasChanged && 'edge',
        at === present && 'present',
      ];
      return (
        <td key={at} className={classes.filter(Boolean).join(' ')}>
          <span className="unseen">{value}</span>
        </td>
      );
    }
    if (at > 0 && !hasChanged) return [];
    const end = values.findIndex((other, later) => later > at && other !== value);
    const span = (end < 0 ? values.length : end) - at;
    const isPresent = present >= at && present < at + span;
    return (
      <td
        key={at}
        colSpan={span}
        title={value}
        className={`bus mono ${isPresent ? 'present' : ''}`}
      >
        {elide(value, (span * (CHARACTERS + 1) - 1) * MONO_WIDTH + 1)}
      </td>
    );
  });
}

function Downloads({ shown: { report, overview, moment } }: { shown: CircuitSight }): ReactElement {
  function save({ start, end }: { start: number; end: number }): void {
    ask((lab) => lab.vcd(start, end)).then(
      (text) => download(`${symbolOf(report)}-${start + 1}-${end}.vcd`, text),
      (error: Error) => useExplore.setState({ notice: error.message }),
    );
  }
  const { command, chapter } = moment;
  return (
    <>
      <span>VCD of</span>
      <button onClick={() => save(command)}>this command</button>
      <button onClick={() => save(chapter)}>
        {overview.chapters.length === 1
          ? 'the whole run'
          : chapter.digit === undefined
            ? `all ${chapter.title}`
            : 'this digit of k'}
      </button>
    </>
  );
}

export function WavesPane({ shown }: { shown: CircuitSight }): ReactElement {
  const { cycle, waves } = shown.moment;
  const all = waves.signals[0].values.length;
  const count = useIsNarrow() ? Math.min(all, NARROW_CLOCKS) : all;
  const skipped = Math.max(0, Math.min(cycle - waves.first - (count >> 1), all - count));
  const first = waves.first + skipped;
  return (
    <Pane title="Waves" className="fills" aside={<Downloads shown={shown} />}>
      <table className="waves">
        <thead>
          <tr>
            <th className="left">clock {formatCount(first)}</th>
            {Array.from({ length: count }, (_, at) => first + at).map((clock) => (
              <th key={clock} aria-current={clock === cycle || undefined}>
                <button
                  className="plain"
                  title={`Clock ${formatCount(clock)}`}
                  onClick={() => seek(clock)}
                >
                  {clock < 1000 ? clock : `…${String(clock).slice(-3)}`}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {waves.signals.map(({ label, bits, values }) => (
            <tr key={label}>
              <th>{label}</th>
              <Trace
                bits={bits}
                values={values.slice(skipped, skipped + count)}
                present={cycle - first}
              />
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">Each column holds what that clock's rising edge finds, in hex.</p>
    </Pane>
  );
}
