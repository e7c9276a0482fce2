import type { ReactElement } from 'react';
import { loadedRoutine } from '../../../catalog/families';
import { formatCount, formatPercent, formatQuantity } from '../../../formats/units';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import { shortestTime, type GateCount, type Synthesis } from '../../../machine/circuit';
import { Columns } from '../../components/Columns';
import { Pane } from '../../components/Pane';
import { useIsNarrow } from '../../components/size';
import { useExplore } from '../store';
import { SeeInside } from '../summary/Categories';
import { InputsPane } from '../summary/InputsPane';
import { Instructions } from '../summary/Instructions';
import { Measured, Result } from '../summary/Result';
import { Unanswered } from '../summary/Unanswered';

function Costs({ shown: { report, overview } }: { shown: CircuitSight }): ReactElement {
  const { area, criticalPath } = overview.synthesis;
  const figures = [
    ['Cycles', formatCount(report.cycles)],
    ['Time', formatQuantity(report.seconds, 's')],
    ['Shortest time', formatQuantity(shortestTime(report.cycles, criticalPath), 's')],
    ['Area, µm²', formatCount(area)],
    ['Critical path', `${criticalPath.toFixed(1)} ns`],
    ['Fastest clock', `${formatCount(Math.floor(1000 / criticalPath))} MHz`],
  ];
  return (
    <Measured
      report={report}
      figures={figures}
      before="Cycles are clocks from start to done, without those that write the inputs and read the result."
      after={` Published size: ${loadedRoutine(report.id).circuit?.published}.`}
    />
  );
}

function Area({ synthesis }: { synthesis: Synthesis }): ReactElement {
  const line = (name: string, { gates, flipFlops, area }: GateCount): ReactElement => (
    <tr key={name}>
      <th>{name}</th>
      <td>{formatCount(gates)}</td>
      <td>{formatCount(flipFlops)}</td>
      <td>{formatPercent(area, synthesis.area)}</td>
    </tr>
  );
  return (
    <Pane title="Where the area goes" aside={<SeeInside />}>
      <table>
        <thead>
          <tr>
            <th className="left">Block</th>
            <th>Gates</th>
            <th>Flip-flops</th>
            <th>Area</th>
          </tr>
        </thead>
        <tbody>{synthesis.blocks.map((block) => line(block.name, block))}</tbody>
        <tfoot>{line('all', synthesis)}</tfoot>
      </table>
      <p className="note">Synthesised by Yosys, and sized as 0.18 µm cells.</p>
    </Pane>
  );
}

export function CircuitSummary({ shown }: { shown?: CircuitSight }): ReactElement {
  const routine = loadedRoutine(useExplore((state) => state.routine));
  const answers = useExplore((state) => state.answers);
  const turns = useIsNarrow() ? answers : 0;
  const columns = [
    { Inputs: <InputsPane routine={routine} /> },
    {
      Result: shown ? <Result report={shown.report} /> : <Unanswered title="Result" />,
      Commands: shown ? (
        <Instructions report={shown.report} />
      ) : (
        <Unanswered title="Commands executed" />
      ),
    },
    {
      Measured: shown ? <Costs shown={shown} /> : <Unanswered title="Measured" />,
      Area: shown ? (
        <Area synthesis={shown.overview.synthesis} />
      ) : (
        <Unanswered title="Where the area goes" aside={<SeeInside />} />
      ),
    },
  ];
  const first = shown && turns > 0 ? 'Result' : 'Inputs';
  return <Columns key={turns} widths="26fr 27fr 25fr" first={first} columns={columns} />;
}
