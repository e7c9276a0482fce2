import { Fragment, useEffect, useState, type ReactElement } from 'react';
import { SOURCE_PAPERS, type SourcePaper } from '../../catalog/literature/sources';
import { writeCompareLink } from '../../formats/compare-link';
import { attempt, InputError } from '../../formats/input-error';
import { writePaperLink } from '../../formats/paper-link';
import { checkedRequest, isSameMeasurement, type CompareRequest } from '../../lab/compare/request';
import { DEFAULT_SEED } from '../../lab/inputs';
import { BesidePaper } from '../compare/BesidePaper';
import '../compare/Compare.css';
import { Outcome } from '../compare/Outcome';
import { createRunner } from '../compare/runner';
import { Columns } from '../components/Columns';
import { Notice } from '../components/Notice';
import { Pane } from '../components/Pane';
import { TopBar } from '../components/TopBar';
import { useFragment } from '../pages';
import './Papers.css';
import { placeAt, tablesOf, type Repeated } from './place';

const { useRun, start, cancel } = createRunner();

function requestFor({ routines, samples }: Repeated): CompareRequest {
  return checkedRequest({ routines: [...routines], samples, seed: DEFAULT_SEED });
}

interface Choice {
  readonly caption: string;
  readonly href: string;
  readonly isCurrent: boolean;
}

function Links({ label, choices }: { label: string; choices: readonly Choice[] }): ReactElement {
  return (
    <nav className="paper-links" aria-label={label}>
      {choices.map(({ caption, href, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent}>
          {caption}
        </a>
      ))}
    </nav>
  );
}

function About({ citation, idea, corrections }: SourcePaper): ReactElement {
  return (
    <Pane title="The paper" className="fills paper">
      <h3>{citation}</h3>
      <p>{idea}</p>
      <h3>Our corrections</h3>
      <p className="note">
        Each was checked by running or recomputing it, unless it says “on reading”.
      </p>
      <dl>
        {corrections.map(([where, what]) => (
          <Fragment key={where}>
            <dt>{where}</dt>
            <dd>{what}</dd>
          </Fragment>
        ))}
      </dl>
    </Pane>
  );
}

/** "Tables 5.2 and 5.3", from a title that names them in brackets after the author. */
const captionOf = ({ title }: Repeated): string =>
  /\(\p{L}+'s (.*)\)$/u.exec(title)?.[1] ?? 'Results';

export function Papers(): ReactElement {
  const fragment = useFragment();
  const [dismissed, dismiss] = useState<string>();
  const found = attempt(() => placeAt(fragment));
  const { paper, preset } = found instanceof InputError ? placeAt('#/papers') : found;
  const notice = found instanceof InputError && `This link cannot be opened: ${found.message}.`;
  const request = requestFor(preset);
  const latest = useRun((state) => state.run);
  const run = latest && isSameMeasurement(latest.request, request) ? latest : undefined;
  useEffect(() => {
    void start(requestFor(preset), { asks: false });
    return cancel;
  }, [preset]);

  const tables = (
    <Pane
      title="Its tables, measured here"
      className="fills paper"
      aside={<a href={writeCompareLink(request)}>Open in Compare</a>}
    >
      <Links
        label="Tables"
        choices={tablesOf(paper).map((each) => ({
          caption: captionOf(each),
          href: writePaperLink({ paper: paper.id, table: each.id }),
          isCurrent: each === preset,
        }))}
      />
      <h3>{preset.title.replace(/ \([^(]*\)$/, '')}</h3>
      {run?.problem && <p className="bad">{run.problem}</p>}
      <BesidePaper table={preset.table} rows={run?.rows ?? []} />
      {paper.leftOut && <p className="note">{paper.leftOut}</p>}
    </Pane>
  );
  return (
    <>
      <TopBar>
        <Outcome run={run} onCancel={cancel} />
      </TopBar>
      <Notice
        text={notice && notice !== dismissed ? notice : undefined}
        onDismiss={() => dismiss(notice || undefined)}
      />
      <main className="papers">
        <Links
          label="Papers"
          choices={SOURCE_PAPERS.map((each) => ({
            caption: each.name,
            href: writePaperLink({ paper: each.id }),
            isCurrent: each === paper,
          }))}
        />
        <Columns
          widths="minmax(0, 2fr) minmax(0, 3fr)"
          first="Tables"
          columns={[{ Paper: <About key={paper.id} {...paper} /> }, { Tables: tables }]}
        />
      </main>
    </>
  );
}
