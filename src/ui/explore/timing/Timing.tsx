import type { ReactElement } from 'react';
import { Columns } from '../../components/Columns';
import { Listing } from '../code/Listing';
import type { Shown } from '../store';
import { DivergencePane } from './DivergencePane';
import { SpreadPane } from './Spread';
import { useTiming } from './survey';

export function Timing({ shown }: { shown: Shown }): ReactElement {
  const { timing, status } = useTiming(shown.report);
  return (
    <Columns
      widths="51fr 27fr"
      first="Spread"
      columns={[
        {
          Spread: <SpreadPane timing={timing} status={status} steps="instructions" />,
          Divergence: timing && <DivergencePane timing={timing} shown={shown} />,
        },
        { Listing: <Listing shown={shown} /> },
      ]}
    />
  );
}
