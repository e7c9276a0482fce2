import { useEffect, type ReactElement } from 'react';
import type { PlotName } from '../../catalog/literature/types';
import { CATEGORIES } from '../../catalog/types';
import { Key } from '../components/category';
import { Pane } from '../components/Pane';
import { useSize } from '../components/size';
import { Switch } from '../components/Switch';
import { describeLeftOut, drawPlot, PLOTS, plotsFor } from './plots';
import { figuresFor } from './plots/paper';
import './plots/plots.css';
import type { NamedRow } from './rows';
import { useCompare } from './store';

interface Props {
  readonly rows: readonly NamedRow[];
  /** Above 1, everything in it is larger, for a projector. */
  readonly scale?: number;
}

function FigureChoice({ rows }: Props): ReactElement {
  const { all, chosen } = figuresFor(
    rows,
    useCompare((state) => state.figure),
  );
  return (
    <p className="note">
      <select
        aria-label="Figure"
        value={chosen.name}
        onChange={({ target }) => useCompare.setState({ figure: target.value })}
      >
        {all.map(({ name, title }) => (
          <option key={name} value={name}>
            {name}: {title}
          </option>
        ))}
      </select>{' '}
      {chosen.note}
    </p>
  );
}

export function PlotPane({ rows, scale = 1 }: Props): ReactElement {
  const offered = plotsFor(rows);
  const name = useCompare(({ plot }) => (offered.includes(plot) ? plot : offered[0]));
  const choices = Object.fromEntries(offered.map((each) => [each, PLOTS[each].tab])) as Record<
    PlotName,
    string
  >;
  const figure = useCompare((state) => state.figure);
  const [box, { width, height }] = useSize<HTMLDivElement>();
  useEffect(() => {
    const holder = box.current;
    if (!holder || width === 0) return;
    const { fontFamily } = getComputedStyle(holder);
    const sheet = { width: width / scale, height: height / scale, fontFamily, figure };
    const draw = (): void => holder.replaceChildren(drawPlot(name, rows, sheet) ?? '');
    draw();
    // The layout rests on the widths of the labels, which change when the font arrives.
    document.fonts.addEventListener('loadingdone', draw);
    return () => document.fonts.removeEventListener('loadingdone', draw);
  }, [box, name, rows, width, height, scale, figure]);
  const leftOut = describeLeftOut(rows);
  const hasPlot = rows.some(({ verified }) => verified);
  const tabs = (
    <Switch
      label="Plot"
      choices={choices}
      chosen={name}
      onChoose={(plot) => useCompare.setState({ plot })}
    />
  );
  return (
    <Pane title={PLOTS[name].title} className="fills" aside={tabs}>
      {leftOut && <p className="left-out bad">✗ {leftOut}</p>}
      {!hasPlot && <p className="empty">A routine is plotted once it has passed its checks.</p>}
      {hasPlot && name === 'categories' && (
        <p className="keys note">
          {CATEGORIES.map((category) => (
            <Key key={category} tone={category} />
          ))}
        </p>
      )}
      {name === 'paper' && <FigureChoice rows={rows} />}
      <div ref={box} className="plot fills" />
    </Pane>
  );
}
