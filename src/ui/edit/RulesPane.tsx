import type { ReactElement } from 'react';
import type { Rules } from '../../formats/rules';
import { isRight } from '../../lab/check/findings';
import { demandsOf } from '../../lab/rules/demands';
import { Pane } from '../components/Pane';
import { currentReview, useEdit } from './store';

function Rule({
  demand,
  met,
  finding,
}: {
  demand: string;
  met?: boolean;
  finding?: string;
}): ReactElement {
  const [sign, word, tone] =
    met === undefined
      ? ['–', 'not known', 'soft']
      : met
        ? ['✓', 'met', 'good']
        : ['✗', 'not met', 'bad'];
  return (
    <li>
      <b className={tone} role="img" aria-label={word}>
        {sign}
      </b>
      <span>
        {demand} <span className="soft">{finding}</span>
      </span>
    </li>
  );
}

/** A rule shows as met or not only for the code that is on screen. */
export function RulesPane({ rules }: { rules: Rules }): ReactElement {
  const review = useEdit(currentReview);
  const verdicts = review?.rules ?? demandsOf(rules);
  return (
    <Pane title="Rules" aside="checked as you type">
      <ul className="rules">
        <Rule demand="Right on every input that is tried" met={review && isRight(review)} />
        {verdicts.map((verdict) => (
          // The verdict's own pane has the branch and the two inputs.
          <Rule
            key={verdict.rule}
            {...verdict}
            {...(verdict.rule === 'constantTime' && { finding: undefined })}
          />
        ))}
      </ul>
    </Pane>
  );
}
