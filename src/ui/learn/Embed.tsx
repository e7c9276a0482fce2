// One pane and nothing else, for an iframe in a course page or a slide.
import { useMemo, type ReactElement } from 'react';
import { pageOf } from '../../formats/fragment';
import { attempt, InputError, quote } from '../../formats/input-error';
import { readEmbedLink, type EmbedLink } from '../../formats/lesson-link';
import { siteUrl, useFragment } from '../pages';
import './Learn.css';
import './stage.css';
import { stepAt } from './lessons';
import { useScene, type SceneRequest } from './scene';

function read(fragment: string): EmbedLink & { request: SceneRequest } {
  const link = readEmbedLink(fragment);
  const page = pageOf(link.of);
  const request =
    page === 'learn'
      ? stepAt(link.of)?.step
      : page === 'explore' || page === 'compare'
        ? { stage: page, link: link.of }
        : undefined;
  if (!request) throw new InputError("it holds no run, comparison or lesson's step");
  return { ...link, request };
}

function Message({ children }: { children: string }): ReactElement {
  return (
    <p className="empty" role="status">
      {children}
    </p>
  );
}

function EmbeddedPane({ pane, of, request }: ReturnType<typeof read>): ReactElement {
  const { stage, scene, problem } = useScene(request);
  if (problem) return <Message>{`This cannot be shown: ${problem}`}</Message>;
  if (stage && !Object.hasOwn(stage.panes, pane)) {
    return (
      <Message>{`There is no pane ${quote(pane)} here, but there are ${Object.keys(stage.panes).join(', ')}.`}</Message>
    );
  }
  const Shown = scene?.stage.panes[pane];
  return (
    <>
      <main className="stack stage">
        {Shown ? <Shown setup={scene.setup} /> : <Message>Running on the simulated chip…</Message>}
      </main>
      <footer className="lesson-footer">
        <div className="stage-controls">{scene?.stage.Controls && <scene.stage.Controls />}</div>
        {stage && <stage.Outcome />}
        <a href={siteUrl() + of} target="_blank" rel="noreferrer">
          Open in Carrylab
        </a>
      </footer>
    </>
  );
}

export function Embed(): ReactElement {
  const fragment = useFragment();
  const link = useMemo(() => attempt(() => read(fragment)), [fragment]);
  return (
    <div className="embed">
      {link instanceof InputError ? (
        <Message>{`This link cannot be opened: ${link.message}.`}</Message>
      ) : (
        <EmbeddedPane {...link} />
      )}
    </div>
  );
}
