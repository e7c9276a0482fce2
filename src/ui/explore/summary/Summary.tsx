import type { ReactElement } from 'react';
import { findRoutine } from '../../../catalog';
import { Pane } from '../../components/Pane';
import { useExplore } from '../store';
import { InputForm } from './InputForm';
import { Instructions } from './Instructions';
import { Costs, Result } from './Result';
import './Summary.css';

export function Summary(): ReactElement {
  const routine = findRoutine(useExplore((state) => state.routine));
  const report = useExplore((state) => state.report);
  return (
    <div className="summary">
      <div className="stack">
        <Pane title="Inputs" className="grows" aside={<code>{routine.operation.formula}</code>}>
          <h3 className="routine-title">{routine.title}</h3>
          <p className="soft">{routine.explanation}</p>
          <InputForm routine={routine} />
        </Pane>
        {report && <Result report={report} />}
      </div>
      <div className="stack">{report && <Costs report={report} />}</div>
      {report && <Instructions report={report} />}
    </div>
  );
}
