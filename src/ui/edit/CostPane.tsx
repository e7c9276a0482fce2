import type { ReactElement } from 'react';
import { findRoutine } from '../../catalog';
import { callingNote, hardwareWarning, withoutTarget } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import type { Work } from '../../formats/work';
import { isRight, type Costs } from '../../lab/check/findings';
import { hasSameClaim } from '../../lab/work/chip';
import type { Review } from '../../lab/work/review';
import { Pane } from '../components/Pane';
import { yardsticks } from './checking';
import { currentReview, useEdit } from './store';

interface Line {
  readonly label: string;
  readonly detail?: string;
  readonly costs?: Costs;
}

function lineOf(label: string, review: Review | undefined): Line {
  return {
    label,
    detail: review && !isRight(review) ? 'wrong' : review?.calling && 'own ABI',
    costs: review?.costs,
  };
}

function against(mine: number, other: number): string {
  if (mine === other) return 'the same';
  return `${formatCount(Math.abs(mine - other))} ${mine < other ? 'fewer' : 'more'}`;
}

export function CostPane({ work }: { work: Work }): ReactElement {
  const { attempt, previous, costs: shipped } = useEdit();
  const review = useEdit(currentReview);
  // Once the code is changed, its check is the last attempt.
  const last = (review ? [previous] : [attempt, previous]).find(
    (each) => each?.review.costs && hasSameClaim(each.work, work),
  );
  const { start, best } = yardsticks(work);
  const ours = (label: string, id?: string): Line[] =>
    id ? [{ label, detail: withoutTarget(id).split('/')[2], costs: shipped[id] }] : [];
  const hardware = start && findRoutine(start).hardware;
  // Wrong code is not faster than anything.
  const mine = review && isRight(review) ? review.costs : undefined;
  const lines = [
    lineOf('Yours', review),
    lineOf('Last attempt', last?.review),
    ...ours('Start', start),
    ...ours('Our best', best),
  ];
  const most = Math.max(1, ...lines.map(({ costs }) => costs?.cycles ?? 0));
  return (
    <Pane title="Cost" className="cost" aside="measured; flash and stack in bytes">
      {hardware && <p className="hardware-warning">{hardwareWarning(hardware.name)}</p>}
      {review?.calling && <p className="hardware-warning">{callingNote(review.calling)}</p>}
      <table>
        <thead>
          <tr>
            <td />
            <th>Cycles</th>
            <th>Yours has</th>
            <th>Flash</th>
            <th>Stack</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, detail, costs }, index) => (
            <tr key={label}>
              <th>
                {label} <span className={detail === 'wrong' ? 'note bad' : 'note'}>{detail}</span>
                <span
                  className="length"
                  style={{ width: `${(100 * (costs?.cycles ?? 0)) / most}%` }}
                />
              </th>
              <td>{costs ? formatCount(costs.cycles) : '–'}</td>
              <td className="soft">
                {index > 0 && mine && costs && against(mine.cycles, costs.cycles)}
              </td>
              <td>{costs ? formatCount(costs.flashBytes) : '–'}</td>
              <td>{costs ? formatCount(costs.stackBytes) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Pane>
  );
}
