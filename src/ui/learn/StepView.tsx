import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { writeLessonLink } from '../../formats/lesson-link';
import { Columns } from '../components/Columns';
import { QrCode } from '../components/QrCode';
import { TopBar } from '../components/TopBar';
import { siteUrl } from '../pages';
import { ExerciseLine } from './Exercise';
import { say, type Lesson, type Step } from './lesson';
import { neighbour } from './lessons';
import { present, usePresenting } from './presenting';
import { Prose } from './Prose';
import { useScene, type Scene } from './scene';
import { StepShare } from './StepShare';

/** Shown without a choice having been made. */
const REVEALED = -1;

const captionOf = (pane: string): string => pane[0].toUpperCase() + pane.slice(1).replace('-', ' ');

function StagePanes({ step, scene: { stage, setup } }: { step: Step; scene: Scene }): ReactElement {
  // On a phone, it may lie far down its pane.
  useEffect(() => {
    document.querySelector(`.stage ${step.point}`)?.scrollIntoView({ block: 'nearest' });
  }, [step]);
  const columns = step.panes.map((name) => {
    const Shown = stage.panes[name];
    return { [captionOf(name)]: <Shown setup={setup} /> };
  });
  return (
    <div className="stage" data-points-at={step.point} data-panes={step.panes.join(' ')}>
      <style>{`.stage ${step.point} { outline: var(--pointer); outline-offset: -1px; border-radius: 0.2rem; }`}</style>
      <Columns
        widths="var(--widths)"
        first={captionOf(step.pointsInto ?? step.panes[0])}
        columns={columns}
      />
    </div>
  );
}

function Progress({ lesson, step }: { lesson: Lesson; step: Step }): ReactElement {
  const place = lesson.steps.indexOf(step);
  return (
    <nav className="steps" aria-label="Steps">
      {lesson.steps.map(({ name, title }, index) => (
        <a
          key={name}
          href={writeLessonLink({ lesson: lesson.id, step: name })}
          title={title}
          aria-label={`Step ${index + 1}: ${title}`}
          aria-current={index === place ? 'step' : undefined}
        >
          {index + 1}
        </a>
      ))}
    </nav>
  );
}

/** Give it a new key for each step. */
export function StepView({ lesson, step }: { lesson: Lesson; step: Step }): ReactElement {
  const [take, setTake] = useState(0);
  const [guess, setGuess] = useState<number>();
  const [sharing, setSharing] = useState(false);
  const { presenting } = usePresenting();
  const { stage, scene, problem } = useScene(step, take);
  const { predict, exercise } = step;
  const asking = predict !== undefined && guess === undefined;
  const fragment = writeLessonLink({ lesson: lesson.id, step: step.name });

  function turn(by: 1 | -1): void {
    if (by === 1 && asking) setGuess(REVEALED);
    else location.assign(neighbour(lesson, step, by));
  }
  const obey = useEffectEvent((event: KeyboardEvent) => {
    const isIn = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    // A select keeps the focus once it is used, and a clicker must still turn the steps.
    if (isIn('dialog, .cm-editor')) return;
    if (event.key === 'Escape' && !isIn('select')) present(false);
    if (event.ctrlKey || !['PageDown', 'PageUp'].includes(event.key)) return;
    event.preventDefault();
    turn(event.key === 'PageDown' ? 1 : -1);
  });
  useEffect(() => {
    addEventListener('keydown', obey);
    return () => removeEventListener('keydown', obey);
  }, []);

  const right = scene && predict?.right(scene.facts);
  const answer = predict && right !== undefined && !asking && (
    <b className={guess === right ? 'solved' : ''}>
      {guess === right ? '✓ ' : guess === REVEALED ? '' : 'No: '}
      {predict.choices[right]}.{' '}
    </b>
  );
  const live = scene && !asking ? scene.stage : undefined;
  return (
    <>
      <TopBar>
        <p className="lesson-title clipped">
          <a href="#/learn">Lessons</a> › {lesson.title}
        </p>
        {stage && !(asking && scene) ? <stage.Outcome /> : <span className="outcome" />}
        <div className="actions">
          <button onClick={() => setSharing(true)}>Share…</button>
          <button className="wide-only" onClick={() => present(!presenting)}>
            {presenting ? 'Stop presenting' : 'Present'}
          </button>
        </div>
      </TopBar>
      <main className="lesson">
        <section className="words" aria-live="polite">
          <div>
            <h2>{asking ? 'Your guess' : step.title}</h2>
            <p>
              {answer}
              {scene && <Prose>{say(asking ? predict.question : step.text, scene.facts)}</Prose>}
            </p>
            {exercise && live && <ExerciseLine exercise={exercise} stage={live} />}
          </div>
          {presenting && <QrCode url={siteUrl() + fragment} />}
        </section>
        {!scene ? (
          <div className="pane">
            <p className="empty" role="status">
              {problem ?? 'Running on the simulated chip…'}
              {problem && <button onClick={() => setTake(take + 1)}>Try again</button>}
            </p>
          </div>
        ) : asking ? (
          <div className="guesses" role="group" aria-label="Your guess">
            {predict.choices.map((choice, index) => (
              <button key={choice} onClick={() => setGuess(index)}>
                {choice}
              </button>
            ))}
          </div>
        ) : (
          <StagePanes step={step} scene={scene} />
        )}
      </main>
      <footer className="lesson-footer">
        <div className="stage-controls">{live?.Controls && <live.Controls />}</div>
        {live && !exercise && (
          <button
            className="wide-only"
            title="Puts the panes back as the step has them"
            onClick={() => setTake(take + 1)}
          >
            Reset
          </button>
        )}
        {live?.link && (
          <button
            title="Opens this on its own page. The top bar leads back here."
            onClick={() => location.assign(live.link?.() ?? fragment)}
          >
            Explore freely
          </button>
        )}
        <Progress lesson={lesson} step={step} />
        <button title="Page Up" onClick={() => turn(-1)}>
          Back
        </button>
        <button title="Page Down" className="primary" onClick={() => turn(1)}>
          {asking ? 'Reveal' : 'Next'}
        </button>
      </footer>
      {sharing && (
        <StepShare fragment={fragment} panes={step.panes} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
