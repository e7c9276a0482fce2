import type { ReactElement, ReactNode } from 'react';
import { loadedRoutine } from '../../../catalog/families';
import { formOf } from '../../../catalog/values/forms';
import { Columns } from '../../components/Columns';
import { useIsNarrow } from '../../components/size';
import { useExplore, type Shown } from '../store';
import { Categories, SeeInside } from './Categories';
import { InputsPane } from './InputsPane';
import { Instructions } from './Instructions';
import { Costs, Result } from './Result';
import { Unanswered } from './Unanswered';

const MOST_FIELDS_ABOVE_RESULT = 2;
const MOST_BYTES_BELOW_INPUTS = 80;

export function Summary({ shown }: { shown?: Shown }): ReactElement {
  const routine = loadedRoutine(useExplore((state) => state.routine));
  const answers = useExplore((state) => state.answers);
  const turns = useIsNarrow() ? answers : 0;
  const inputs = <InputsPane routine={routine} />;
  const result = shown ? <Result report={shown.report} /> : <Unanswered title="Result" />;
  const costs = shown ? <Costs report={shown.report} /> : <Unanswered title="Measured" />;
  const categories = shown ? (
    <Categories shown={shown} />
  ) : (
    <Unanswered title="Where the cycles go" aside={<SeeInside />} />
  );
  const mnemonics = shown ? (
    <Instructions report={shown.report} />
  ) : (
    <Unanswered title="Instructions executed" />
  );
  const { operation } = routine;
  // Coefficients take more room than hex, as inputs and as results.
  const isLongForm =
    Object.keys(formOf(operation).fields).length > MOST_FIELDS_ABOVE_RESULT ||
    Object.values(operation.outputs).some(
      ({ wordBytes, bytes }) => wordBytes ?? bytes > MOST_BYTES_BELOW_INPUTS,
    );
  const columns: Record<string, ReactNode>[] = isLongForm
    ? [
        { Inputs: inputs },
        { Result: result, Measured: costs },
        { Cycles: categories, Instructions: mnemonics },
      ]
    : [
        { Inputs: inputs, Result: result },
        { Measured: costs, Cycles: categories },
        { Instructions: mnemonics },
      ];
  return (
    <Columns
      key={turns}
      widths="31fr 26fr 21fr"
      first={shown && turns > 0 ? 'Result' : 'Inputs'}
      columns={columns}
    />
  );
}
