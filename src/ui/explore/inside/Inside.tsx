import { useState, type ReactElement } from 'react';
import { Columns } from '../../components/Columns';
import { Pane } from '../../components/Pane';
import { holdsCoefficients } from '../code/coefficients';
import { Listing } from '../code/Listing';
import { Memory } from '../code/Memory';
import { Registers } from '../code/Registers';
import { FAST_SPEED, step } from '../cursor';
import { useExplore, type Shown } from '../store';
import { Carries } from './Carries';
import { ChainPane } from './ChainPane';
import { CoefficientBars } from './CoefficientBars';
import { CombPane } from './CombPane';
import { Folds } from './Folds';
import './Inside.css';
import { PeripheralPane } from './PeripheralPane';
import { PipelinePane } from './PipelinePane';
import { ProductPane } from './ProductPane';
import { RoundsPane } from './RoundsPane';
import { TermsPane } from './TermsPane';

function Nothing({
  title,
  shown,
  children,
}: {
  title: string;
  shown: Shown;
  children: string;
}): ReactElement {
  return (
    <Pane title={title} className="fills">
      <p className="empty">
        {children}
        {shown.overview.categories.multiply > 0 && (
          <button onClick={() => step('EIB', true)}>Go to the next multiplication</button>
        )}
      </p>
    </Pane>
  );
}

function isFolding({ moment: { cycle, chain }, detail }: Shown): boolean {
  if (!detail?.folds.length || cycle <= (detail.products.at(-1)?.accumulated ?? -1)) return false;
  return (
    !chain ||
    detail.products.length === 0 ||
    detail.folds.some(({ pieces }) => pieces[0].cycle <= chain.links[chain.links.length - 1].cycle)
  );
}

function isMultiplying(shown: Shown): boolean {
  if (shown.detail?.terms ?? shown.detail?.reduction) return true;
  return shown.moment.pipeline !== undefined && !shown.moment.chain && !isFolding(shown);
}

/** In fast playback the panes stay on the latest multiplication, instead of flickering. */
function useSteady(latest: Shown): Shown {
  const fast = useExplore(({ playing, speed }) => playing && speed >= FAST_SPEED);
  const [held, hold] = useState(latest);
  const shown = fast && isMultiplying(held) && !isMultiplying(latest) ? held : latest;
  if (shown !== held) hold(shown);
  return shown;
}

export function Work({ shown }: { shown: Shown }): ReactElement {
  const { moment, detail } = shown;
  if (!detail) {
    return (
      <Nothing title="Pipeline" shown={shown}>
        The cursor is between field operations.
      </Nothing>
    );
  }
  if (isFolding(shown)) return <Folds detail={detail} moment={moment} />;
  if (moment.chain || !moment.pipeline) return <ChainPane chain={moment.chain} moment={moment} />;
  return <PipelinePane detail={detail} moment={moment} pipeline={moment.pipeline} />;
}

export function Products({ shown }: { shown: Shown }): ReactElement {
  const { moment, detail } = shown;
  return detail?.products.length ? (
    <ProductPane detail={detail} moment={moment} />
  ) : (
    <Nothing title="Byte products" shown={shown}>
      Nothing is being multiplied here.
    </Nothing>
  );
}

/** Without byte products and carries to show, one picture takes the room of both. */
function widePane({ moment, detail }: Shown): Record<string, ReactElement> | undefined {
  if (moment.peripheral) return { Hardware: <PeripheralPane peripheral={moment.peripheral} /> };
  if (detail?.reduction) {
    return { Rounds: <RoundsPane reduction={detail.reduction} cycle={moment.cycle} /> };
  }
  if (detail?.terms) return { Terms: <TermsPane table={detail.terms} moment={moment} /> };
  if (holdsCoefficients(moment.memory)) return { Bars: <CoefficientBars blocks={moment.memory} /> };
  if (!detail?.comb?.teeth.length) return undefined;
  return { Comb: <CombPane comb={detail.comb} cycle={moment.cycle} /> };
}

export function Inside(props: { shown: Shown }): ReactElement {
  const shown = useSteady(props.shown);
  const { moment, detail } = shown;
  const memory = <Memory blocks={moment.memory} />;
  const code = { Listing: <Listing shown={shown} />, Registers: <Registers moment={moment} /> };
  const wide = widePane(shown);
  if (wide)
    return <Columns widths="57fr 21.5fr" first="" columns={[{ ...wide, SRAM: memory }, code]} />;
  return (
    <Columns
      widths="22.5fr 34fr 21.5fr"
      first="Pipeline"
      columns={[
        { Products: <Products shown={shown} />, SRAM: memory },
        {
          Pipeline: <Work shown={shown} />,
          Carries: <Carries carries={detail?.carries ?? []} cycle={moment.cycle} />,
        },
        code,
      ]}
    />
  );
}
