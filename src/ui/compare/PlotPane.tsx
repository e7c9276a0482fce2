import { useEffect, type ReactElement } from 'react';
import { CATEGORIES } from '../../catalog/types';
import { Key } from '../components/category';
import { Pane } from '../components/Pane';
import { useSize } from '../components/size';
import { Switch } from '../components/Switch';
import { drawPlot, PLOTS } from './plots';
import type { NamedRow } from './rows';
import { useCompare, type PlotName } from './store';

const TABS = Object.fromEntries(
  Object.entries(PLOTS).map(([name, { tab }]) => [name, tab]),
) as Record<PlotName, string>;

interface Props {
  readonly rows: readonly NamedRow[];
  /** Above 1, everything in it is larger, for a projector. */
  readonly scale?: number;
}

export function PlotPane({ rows, scale = 1 }: Props): ReactElement {
  const name = useCompare((state) => state.plot);
  const [box, { width, height }] = useSize<HTMLDivElement>();
  useEffect(() => {
    if (width > 0)
      box.current?.replaceChildren(
        drawPlot(name, rows, { width: width / scale, height: height / scale }),
      );
  }, [box, name, rows, width, height, scale]);
  const tabs = (
    <Switch
      label="Plot"
      choices={TABS}
      chosen={name}
      onChoose={(plot) => useCompare.setState({ plot })}
    />
  );
  return (
    <Pane title={PLOTS[name].title} className="fills" aside={tabs}>
      {name === 'categories' && (
        <p className="keys note">
          {CATEGORIES.map((category) => (
            <Key key={category} tone={category} />
          ))}
        </p>
      )}
      <div ref={box} className="plot fills" />
    </Pane>
  );
}
