import {
  Suspense,
  use,
  useLayoutEffect,
  useMemo,
  type ComponentProps,
  type FunctionComponent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { loadRoutine } from '../../../catalog/families';
import { damaged } from '../../../formats/fragment';
import { readLink, writeLink } from '../../../formats/link';
import { formatCount } from '../../../formats/units';
import { readInputs } from '../../../lab/inputs';
import type { Landmark } from '../../../lab/inspect/landmarks';
import { deferred } from '../../components/deferred';
import { Pane } from '../../components/Pane';
import '../../explore/calls/Calls.css';
import { FlameChart } from '../../explore/calls/FlameChart';
import { FormulaPane } from '../../explore/calls/FormulaPane';
import { ScalarBits } from '../../explore/calls/ScalarBits';
import { Listing } from '../../explore/code/Listing';
import { Registers } from '../../explore/code/Registers';
import { moveCursor } from '../../explore/cursor';
import { Outcome } from '../../explore/ExploreBar';
import { Help } from '../../explore/Help';
import { mainPane, type PaneName } from '../../explore/inside/layout';
import { InsidePane } from '../../explore/inside/InsidePane';
import { StagingContext, type Notion } from '../../explore/inside/staging';
import { listenForKeys } from '../../explore/keys';
import { isOnCircuit } from '../../explore/request';
import { runForm } from '../../explore/running';
import {
  isCircuit,
  useExplore,
  type AnyShown,
  type ExploreState,
  type Shown,
} from '../../explore/store';
import { Categories } from '../../explore/summary/Categories';
import { Result } from '../../explore/summary/Result';
import { StepButtons } from '../../explore/timeline/Transport';
import { withoutPadding } from '../scalar';
import type { Stage } from './stage';

const { getState, setState } = useExplore;

/** It stays in view while the next step's run is made. */
const heldRun = (state: ExploreState): AnyShown | undefined =>
  isOnCircuit(state) ? state.circuit : state.shown;

export interface ExploreSetup {
  readonly routine: string;
  readonly code?: string;
  readonly inputs?: Readonly<Record<string, string>>;
  /** Only a link gives a cycle. A lesson finds its place by meaning. */
  readonly at: Landmark | { readonly cycle: number };
  /** What the pictures leave out, because the lesson has yet to come to it. */
  readonly unexplained?: readonly Notion[];
}

async function enter({ code, inputs, at, ...setup }: ExploreSetup): Promise<void> {
  const entry = await loadRoutine(setup.routine);
  const routine = entry.id;
  const { texts: drafts } = readInputs(entry, { inputs });
  const isShown = (): boolean =>
    heldRun(getState())?.report.link ===
    writeLink({ routine, code, inputs: drafts, at: 0, view: 'summary' });
  setState({
    routine,
    code,
    drafts,
    notice: undefined,
    breakpoints: [],
    zoom: undefined,
    helping: false,
  });
  if (!isShown() || getState().progress !== undefined) await runForm();
  await moveCursor(
    typeof at === 'object' && 'cycle' in at
      ? { type: 'seek', ...at }
      : { type: 'find', landmark: at },
  );
  const { notice } = getState();
  if (notice || !isShown()) throw new Error(notice ?? 'The run was cancelled.');
}

const DiagramPane = deferred(
  async () => (await import('../../explore/circuit/DiagramPane')).DiagramPane,
);
const VerilogPane = deferred(
  async () => (await import('../../explore/circuit/VerilogPane')).VerilogPane,
);

/** For a circuit, its diagram stands in for every pane but the listing. */
function pane(
  draw: (shown: Shown) => ReactNode,
  ForCircuit = DiagramPane,
): FunctionComponent<{ setup: ExploreSetup }> {
  return function ShownPane({ setup: { unexplained } }) {
    const shown = useExplore(heldRun);
    const staging = useMemo(() => ({ large: true, unexplained: unexplained ?? [] }), [unexplained]);
    if (shown && isCircuit(shown))
      return (
        <Suspense>
          <ForCircuit shown={shown} />
        </Suspense>
      );
    return shown && <StagingContext value={staging}>{draw(shown)}</StagingContext>;
  };
}

/** A step or an embed has kept room for it, so where it has nothing to show, another stands in. */
function insidePane(choose: (shown: Shown) => PaneName | undefined): ReturnType<typeof pane> {
  return pane((shown) => (
    <InsidePane name={choose(shown) ?? mainPane(shown) ?? 'registers'} shown={shown} />
  ));
}

function StagedBits({ scalar, cycle }: ComponentProps<typeof ScalarBits>): ReactElement {
  const hidesPadding = use(StagingContext).unexplained.includes('padding');
  const shown = useMemo(
    () => (hidesPadding ? withoutPadding(scalar) : scalar),
    [hidesPadding, scalar],
  );
  return <ScalarBits scalar={shown} cycle={cycle} />;
}

const panes = {
  products: insidePane(({ detail }) => (detail?.products.length ? 'products' : undefined)),
  pipeline: insidePane(mainPane),
  carries: insidePane(({ detail }) => (detail?.carries.length ? 'carries' : undefined)),
  listing: pane((shown) => <Listing shown={shown} />, VerilogPane),
  registers: pane(({ moment }) => <Registers moment={moment} />),
  memory: insidePane(({ moment }) => (moment.memory.length > 0 ? 'memory' : undefined)),
  categories: pane((shown) => <Categories shown={shown} alone />),
  result: pane(({ report }) => <Result report={report} />),
  calls: pane(({ overview, moment }) => <FlameChart overview={overview} moment={moment} />),
  scalar: pane(
    ({ overview: { scalar }, moment }) =>
      scalar && <StagedBits scalar={scalar} cycle={moment.cycle} />,
  ),
  formula: pane(({ moment: { formula, cycle } }) =>
    formula ? (
      <FormulaPane formula={formula} cycle={cycle} />
    ) : (
      <Pane title="Point formula" className="fills">
        <p className="empty">The cursor is outside any point operation.</p>
      </Pane>
    ),
  ),
};

/** The rest is commentary, in words that a lesson may not have reached. */
const firstSentence = (text: string): string => text.replace(/(?<=\.) .*/, '');

function Controls(): ReactElement | undefined {
  // Before the first paint, so that no key is lost once the panes are to be seen.
  useLayoutEffect(() => listenForKeys(), []);
  const shown = useExplore(heldRun);
  const helping = useExplore((state) => state.helping);
  return (
    shown && (
      <>
        <StepButtons />
        <p className="sentence">
          <span className="soft">Cycle {formatCount(shown.moment.cycle)}.</span>{' '}
          {firstSentence(shown.moment.sentence)}
        </p>
        {helping && <Help />}
      </>
    )
  );
}

export const stage: Stage<ExploreSetup, Shown, keyof typeof panes> = {
  enter,
  facts: () => getState().shown,
  subscribe: useExplore.subscribe,
  panes,
  Outcome,
  Controls,
  link() {
    const shown = heldRun(getState());
    if (!shown) return undefined;
    const { id: routine, code, inputs } = shown.report;
    return writeLink({
      routine,
      code,
      inputs,
      at: shown.moment.cycle,
      view:
        !isCircuit(shown) && (shown.overview.scalar || shown.moment.formula) ? 'calls' : 'inside',
    });
  },
  setupFrom(fragment) {
    const link = readLink(fragment);
    if (!link) throw damaged();
    return { ...link, at: { cycle: link.at } };
  },
};
