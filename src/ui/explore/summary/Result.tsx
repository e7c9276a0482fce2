import { Suspense, useState, type ReactElement } from 'react';
import { loadedRoutine } from '../../../catalog/families';
import { callingNote, conversionNote, hardwareWarning, targetOf } from '../../../catalog/types';
import { resultLines } from '../../../formats/result';
import { formatCount, formatQuantity } from '../../../formats/units';
import type { RunReport } from '../../../lab/report';
import { deferred, useIsFetched } from '../../components/deferred';
import { describeClock } from '../../../machine/platform';
import { Pane } from '../../components/Pane';
import { useExplore } from '../store';

/** Fetched on demand, because it needs the whole catalog. */
const ExportDialog = deferred(async () => (await import('./ExportDialog')).ExportDialog);

const ProofButton = deferred(async () => (await import('../proof/ProofButton')).ProofButton);

function Values({ title, values }: { title: string; values: RunReport['outputs'] }): ReactElement {
  return (
    <div>
      <h3 className="note">{title}</h3>
      <dl className="values mono">
        {resultLines(values).map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            {/^\w{257}/.test(text) ? (
              <dd className="very-long" tabIndex={0}>
                {text}
              </dd>
            ) : (
              <dd className={/^(\w{40})+$/.test(text) ? 'whole-words' : ''}>{text}</dd>
            )}
          </div>
        ))}
      </dl>
    </div>
  );
}

/** For a routine whose whole answer is yes or no. */
function Answer({ report }: { report: RunReport }): ReactElement | undefined {
  const origins = useExplore((state) => state.origins);
  const { status } = loadedRoutine(report.id).operation;
  if (!status?.yes || !report.verified) return undefined;
  const isYes = report.outputs[status.name] === true;
  const examples = Object.keys(report.inputs).filter((name) => origins[name] === 'example');
  return (
    <p className="answer">
      <b className={isYes ? 'good' : 'bad'}>{isYes ? status.yes : status.no}.</b>{' '}
      {examples.length > 0 && `This run has examples for ${examples.join(', ')}.`}
    </p>
  );
}

export function Result({ report }: { report: RunReport }): ReactElement {
  const { followUp, id } = report;
  const code = useExplore((state) => state.code);
  const { operation, circuit } = loadedRoutine(id);
  const isProvable = operation.congruence !== undefined && !circuit;
  const proof = useIsFetched(ProofButton, isProvable) && isProvable && (
    <ProofButton key={report.link} id={id} code={code} />
  );
  const next = followUp && (
    <button
      className="primary"
      title={`${followUp.title}, ${followUp.about}`}
      onClick={() => location.assign(followUp.link)}
    >
      {followUp.title}
    </button>
  );
  return (
    <Pane title="Result" aside={next ?? proof}>
      <Answer report={report} />
      <Values title={`From the simulated ${targetOf(report.id).name}`} values={report.outputs} />
      <Values title="From BigInt" values={report.expected} />
      {report.remarks.map((remark) => (
        <p key={remark} className="remark">
          {remark}
        </p>
      ))}
      {report.problems.map((problem) => (
        <p key={problem} className="bad">
          {problem}
        </p>
      ))}
    </Pane>
  );
}

interface MeasuredProps {
  readonly report: RunReport;
  /** Each with its label. */
  readonly figures: readonly (readonly string[])[];
  /** Notes on this kind of target, to stand before those on the routine and after them. */
  readonly before: string;
  readonly after?: string;
}

export function Measured({ report, figures, before, after }: MeasuredProps): ReactElement {
  const [exporting, setExporting] = useState(false);
  const { published } = loadedRoutine(report.id);
  const { board } = targetOf(report.id);
  return (
    <Pane
      title="Measured"
      aside={
        <>
          {board.name}, {describeClock(board)}
          <button onClick={() => setExporting(true)}>Export…</button>
        </>
      }
    >
      <Suspense>
        {exporting && <ExportDialog report={report} onClose={() => setExporting(false)} />}
      </Suspense>
      {report.hardware && <p className="hardware-warning">{hardwareWarning(report.hardware)}</p>}
      <dl className="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt className="note">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p className="note">
        {before}
        {report.calling && ` ${callingNote(report.calling)}`}
        {report.hostConverts && ` ${conversionNote(report.hostConverts)}`}
        {report.joules === null && ` We know of no published energy for the ${board.name}.`}
        {published &&
          ` Published: ${formatCount(published.cycles)} (${published.counts}) in ${published.source}.`}
        {after}
      </p>
    </Pane>
  );
}

export function Costs({ report }: { report: RunReport }): ReactElement {
  const figures = [
    ['Cycles', formatCount(report.cycles)],
    ['Core cycles', formatCount(report.coreCycles)],
    ['Time', formatQuantity(report.seconds, 's')],
    ['Energy', report.joules === null ? '–' : formatQuantity(report.joules, 'J')],
    ['Flash', `${formatCount(report.flashBytes)} B`],
    ['Stack', `${formatCount(report.stackBytes)} B`],
  ];
  const note = 'Core cycles leave out saving registers and returning.';
  return <Measured report={report} figures={figures} before={note} />;
}
