import { useState, type ReactElement } from 'react';
import { attempt, InputError } from '../../formats/input-error';
import { writeLessonLink } from '../../formats/lesson-link';
import { Notice } from '../components/Notice';
import { TopBar } from '../components/TopBar';
import { useFragment } from '../pages';
import './Learn.css';
import { LESSONS, stepAt } from './lessons';
import { PresentButton } from './PresentButton';
import { usePresenting } from './presenting';
import './projector.css';
import { StepView } from './StepView';

function Contents({ notice }: { notice?: string }): ReactElement {
  const [dismissed, dismiss] = useState<string>();
  const { presenting } = usePresenting();
  return (
    <>
      <TopBar>
        <span className="outcome" />
        {presenting && (
          <div className="actions">
            <PresentButton />
          </div>
        )}
      </TopBar>
      <Notice text={notice === dismissed ? undefined : notice} onDismiss={() => dismiss(notice)} />
      <main className="contents">
        <header>
          <h2>From one byte to a signature</h2>
          <p className="soft">
            You need no assembly to start. Each lesson builds on those before it, runs real code on
            the simulated chip, and ends with an exercise that is checked. Page Down and Page Up
            turn the steps. For a demonstration without the words, open{' '}
            <a href="#/handshake">the handshake</a>.
          </p>
        </header>
        <ol>
          {LESSONS.map(({ id, title, aim, minutes, steps }, index) => (
            <li key={id}>
              <a className="pane" href={writeLessonLink({ lesson: id })}>
                <h3>
                  <span className="number">{index + 1}</span> {title}
                </h3>
                <span>{aim}</span>
                <span className="soft">
                  {minutes} minutes, {steps.length} steps
                </span>
              </a>
            </li>
          ))}
        </ol>
      </main>
    </>
  );
}

export function Learn(): ReactElement {
  const fragment = useFragment();
  const place = attempt(() => stepAt(fragment));
  if (place instanceof InputError)
    return <Contents notice={`This link cannot be opened: ${place.message}.`} />;
  return place ? (
    <StepView key={`${place.lesson.id} ${place.step.name}`} {...place} />
  ) : (
    <Contents />
  );
}
