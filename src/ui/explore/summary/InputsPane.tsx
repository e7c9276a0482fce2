import type { ReactElement } from 'react';
import { loadedTargets } from '../../../catalog/families';
import { onTarget, targetOf, type Routine } from '../../../catalog/types';
import { writeFragment } from '../../../formats/fragment';
import { ChipSelect } from '../../components/ChipSelect';
import { Pane } from '../../components/Pane';
import { chooseRoutine } from '../form';
import { useExplore } from '../store';
import { InputForm } from './InputForm';

export function InputsPane({ routine }: { routine: Routine }): ReactElement {
  const code = useExplore((state) => state.code);
  return (
    <Pane title="Inputs" className="fills" aside={<code>{routine.operation.formula}</code>}>
      <h3 className="routine-title">
        {routine.title}{' '}
        {!routine.circuit && (
          <a href={writeFragment('edit', code ? { code } : { start: routine.id })}>Edit</a>
        )}
        {/* A user's code is assembled for its chip, which is chosen in Edit. */}
        {!code && !routine.circuit && (
          <ChipSelect
            chosen={targetOf(routine.id).id}
            among={loadedTargets(routine.id)}
            onChoose={(chip) => void chooseRoutine(onTarget(routine.id, chip))}
          />
        )}
      </h3>
      <p className="soft">{routine.explanation}</p>
      <InputForm routine={routine} />
    </Pane>
  );
}
