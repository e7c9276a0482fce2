import type { ReactElement } from 'react';
import { create } from 'zustand';
import { formatCount } from '../../../formats/units';
import type { Score } from '../../../lab/check/score';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import type { Size } from '../../components/size';
import { Verdict } from '../../components/TopBar';
import { askWorkbench } from '../../lab-client';
import { given, type GivenWork } from './given-work';
import type { Stage } from './stage';
import './tests.css';

export interface TestsSetup extends GivenWork {
  readonly count: number;
  /** The kinds of input that the verdict covers. */
  readonly kinds: readonly (keyof Score)[];
}

const TITLES: Readonly<Record<keyof Score, string>> = {
  random: 'Random inputs',
  directed: 'Inputs full of 00 and FF',
};

const useTests = create<{ readonly setup?: TestsSetup; readonly score?: Score }>(() => ({}));

const failuresIn = (passes: readonly boolean[]): number =>
  passes.filter((passed) => !passed).length;

/** A square for each test, in rows that fill the pane. A failure is larger, so colour is not all. */
function draw(passes: readonly boolean[], { width, height }: Size): ReactElement[] {
  const columns = Math.ceil(Math.sqrt((passes.length * width) / height));
  const pitch = Math.min(width / columns, height / Math.ceil(passes.length / columns));
  const left = (width - columns * pitch) / 2;
  return passes.map((passed, at) => {
    const side = pitch * (passed ? 0.6 : 0.95);
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return (
      <rect
        key={at}
        className={passed ? 'passed' : 'failed'}
        x={left + (column + 0.5) * pitch - side / 2}
        y={(row + 0.5) * pitch - side / 2}
        width={side}
        height={side}
        rx={passed ? side / 2 : 1}
      />
    );
  });
}

function pane(kind: keyof Score): () => ReactElement | undefined {
  return function TestsPane() {
    const passes = useTests((state) => state.score?.[kind]);
    if (!passes) return undefined;
    const failures = failuresIn(passes);
    const summary = `${formatCount(passes.length - failures)} right, ${formatCount(failures)} wrong`;
    return (
      <Pane title={TITLES[kind]} className={`fills tests ${kind}`}>
        <p className={failures > 0 ? 'bad' : 'good'}>{summary}</p>
        <Figure label={summary}>{(size) => <>{draw(passes, size)}</>}</Figure>
      </Pane>
    );
  };
}

function Outcome(): ReactElement {
  const { setup, score } = useTests();
  if (!setup || !score)
    return (
      <div className="outcome">
        <progress aria-label="Running" />
      </div>
    );
  const failures = failuresIn(setup.kinds.flatMap((kind) => score[kind]));
  return (
    <p className="outcome">
      <Verdict good={failures === 0}>
        {failures === 0 ? 'These match BigInt' : `${formatCount(failures)} differ from BigInt`}
      </Verdict>
    </p>
  );
}

const panes = { random: pane('random'), directed: pane('directed') };

export const stage: Stage<TestsSetup, Score, keyof typeof panes> = {
  async enter(setup) {
    useTests.setState({ setup, score: undefined });
    const work = await given(setup);
    const score = await askWorkbench((workbench) => workbench.scoreOf(work, setup.count));
    useTests.setState({ score });
  },
  facts: () => useTests.getState().score,
  subscribe: useTests.subscribe,
  panes,
  Outcome,
};
