import type { ReactElement } from 'react';
import { findRoutine } from '../../../catalog';
import { Columns } from '../../components/Columns';
import { Pane } from '../../components/Pane';
import { useExplore } from '../store';
import { Categories } from './Categories';
import { InputForm } from './InputForm';
import { Instructions } from './Instructions';
import { Costs, Result } from './Result';
import './Summary.css';

export function Summary(): ReactElement {
  const routine = findRoutine(useExplore((state) => state.routine));
  const shown = useExplore((state) => state.shown);
  const inputs = (
    <Pane title="Inputs" className="fills" aside={<code>{routine.operation.formula}</code>}>
      <h3 className="routine-title">{routine.title}</h3>
      <p className="soft">{routine.explanation}</p>
      <InputForm routine={routine} />
    </Pane>
  );
  return (
    <Columns
      widths="31fr 26fr 21fr"
      first="Inputs"
      columns={[
        { Inputs: inputs, Result: shown && <Result report={shown.report} /> },
        {
          Measured: shown && <Costs report={shown.report} />,
          Cycles: shown && <Categories shown={shown} />,
        },
        { Instructions: shown && <Instructions report={shown.report} /> },
      ]}
    />
  );
}
