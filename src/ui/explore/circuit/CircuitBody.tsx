// Explore's main part and its footer, for a circuit.
import type { ReactElement } from 'react';
import { CATEGORIES } from '../../../catalog/types';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import { Columns } from '../../components/Columns';
import { NoNarration } from '../Narration';
import { useExplore } from '../store';
import { Transport, type UnitNames } from '../timeline/Transport';
import { SpreadPane } from '../timing/Spread';
import { useTiming } from '../timing/survey';
import './circuit.css';
import { CircuitSummary } from './CircuitSummary';
import { CircuitTimeline } from './CircuitTimeline';
import { DiagramPane } from './DiagramPane';
import { VerilogPane } from './VerilogPane';
import { WavesPane } from './WavesPane';

interface Props {
  readonly shown: CircuitSight;
}

const UNITS: UnitNames = { EIB: 'command', row: 'stage', column: 'digit of k', call: 'phase' };

/** No clock of a circuit goes on carries alone. */
const USED_CATEGORIES = CATEGORIES.filter((category) => category !== 'carry');

function Timing({ shown }: Props): ReactElement {
  return <SpreadPane {...useTiming(shown.report)} steps="commands" />;
}

/** Each stands beside the Verilog. */
const VIEWS = {
  calls: { tab: 'Waves', Main: WavesPane },
  inside: { tab: 'Circuit', Main: DiagramPane },
  timing: { tab: 'Spread', Main: Timing },
};

function Narration({ shown: { moment } }: Props): ReactElement {
  const playing = useExplore((state) => state.playing);
  const { cycle, command, sentence } = moment;
  return (
    <div className="narration">
      <p aria-live={playing ? 'off' : 'polite'}>
        {cycle > 0 && <code data-tone={command.category}>{command.label}</code>}
        <span>{sentence}</span>
      </p>
    </div>
  );
}

function View({ shown }: Partial<Props>): ReactElement {
  const view = useExplore((state) => state.view);
  if (!shown || view === 'summary') return <CircuitSummary shown={shown} />;
  const { tab, Main } = VIEWS[view];
  const columns = [{ [tab]: <Main shown={shown} /> }, { Verilog: <VerilogPane shown={shown} /> }];
  return <Columns key={view} widths="62fr 38fr" first={tab} columns={columns} />;
}

export function CircuitBody({ shown }: Partial<Props>): ReactElement {
  return (
    <>
      <main>
        {shown ? <Narration shown={shown} /> : <NoNarration />}
        <View shown={shown} />
      </main>
      {shown && (
        <footer className="of-circuit">
          <CircuitTimeline shown={shown} />
          <Transport shown={shown} units={UNITS} categories={USED_CATEGORIES} />
        </footer>
      )}
    </>
  );
}
