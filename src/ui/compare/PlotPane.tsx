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

export function PlotPane({ rows }: { rows: readonly NamedRow[] }): ReactElement {
  const name = useCompare((state) => state.plot);
  const [box, { width, height }] = useSize<HTMLDivElement>();
  useEffect(() => {
    if (width > 0) box.current?.replaceChildren(drawPlot(name, rows, { width, height }));
  }, [box, name, rows, width, height]);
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
