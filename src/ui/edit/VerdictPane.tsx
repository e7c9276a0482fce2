import type { ReactElement } from 'react';
import { formatCount, plural } from '../../formats/units';
import type { Work } from '../../formats/work';
import {
  isOfRule,
  isRight,
  type Example,
  type Mark,
  type Problem,
  type Timing,
} from '../../lab/check/findings';
import { asArguments } from '../../lab/check/wording';
import type { Suggestion } from '../../lab/declare/suggest';
import type { Review } from '../../lab/work/review';
import { describeSite, type Warning } from '../../toolchain/image';
import { Pane } from '../components/Pane';
import { ProofNote, Proving } from '../components/ProofNote';
import { Ticked } from '../components/Ticked';
import { CANCELLED } from '../prover';
import { changeWork, claim } from './changing';
import { compareLink, exploreLink, follow } from './links';
import { recordProof } from './proving';
import { currentReview, revealLine, useEdit } from './store';

const PROBLEM_NAMES: Readonly<Record<Problem['kind'], string>> = {
  syntax: 'Cannot be built',
  result: 'Wrong result',
  abi: 'Breaks the calling convention',
  fault: 'Fault',
  timeout: 'Never returns',
  timing: 'Not constant time',
  rule: 'Breaks a rule',
};

function Place({ mark: { site } }: { mark: Mark }): ReactElement {
  const lone = useEdit(({ work }) => work?.files.length === 1);
  // After a change, the number may be that of another line.
  const isCurrent = useEdit((state) => currentReview(state) !== undefined);
  return (
    <button
      className="plain place"
      title={describeSite(site)}
      disabled={!isCurrent}
      onClick={() => revealLine(site)}
    >
      {lone ? `Line ${site.line}` : `${site.file.split('/').at(-1)}:${site.line}`}
    </button>
  );
}

/** Big-endian hex, with the bytes that differ from `other` marked. */
function Bytes({ digits, other }: { digits: string; other: string }): ReactElement {
  return (
    <dd>
      {digits
        .match(/../g)
        ?.map((byte, index) =>
          other.startsWith(byte, 2 * index) ? byte : <mark key={index}>{byte}</mark>,
        )}
    </dd>
  );
}

function Words({ list, other }: Record<'list' | 'other', readonly number[]>): ReactElement {
  const marked = list.map((word, index) =>
    word === other[index] ? word : <mark key={index}>{word}</mark>,
  );
  return <dd>[{marked.flatMap((word, index) => (index === 0 ? [word] : [', ', word]))}]</dd>;
}

function Values({ example, wrong }: { example: Example; wrong: Problem['wrong'] }): ReactElement {
  return (
    <dl className="example mono">
      {Object.entries(example.inputs).map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text.replace(/^0x/, '')}</dd>
        </div>
      ))}
      {wrong && (
        <>
          <div>
            <dt>yours</dt>
            {wrong.words ? (
              <Words list={wrong.words.actual} other={wrong.words.expected} />
            ) : (
              <Bytes digits={wrong.actual} other={wrong.expected} />
            )}
          </div>
          <div>
            <dt>right</dt>
            {wrong.words ? (
              <Words list={wrong.words.expected} other={wrong.words.actual} />
            ) : (
              <Bytes digits={wrong.expected} other={wrong.actual} />
            )}
          </div>
        </>
      )}
    </dl>
  );
}

/** Without `work`, the problem is one of earlier code, and cannot be opened. */
function ProblemCard({ problem, work }: { problem: Problem; work?: Work }): ReactElement {
  const { kind, summary, marks, example, wrong } = problem;
  return (
    <article className="problem">
      <h3>
        {PROBLEM_NAMES[kind]}
        {example && work && (
          <button onClick={() => follow(() => exploreLink(work, example))}>Open in Explore</button>
        )}
      </h3>
      <p>
        <Ticked text={summary} />
      </p>
      <ul>
        {marks.map((mark, index) => (
          <li key={index}>
            <Place mark={mark} /> {mark.role !== summary && mark.role}
          </li>
        ))}
      </ul>
      {example && kind === 'result' && <Values example={example} wrong={wrong} />}
    </article>
  );
}

function Warnings({ warnings }: { warnings: readonly Warning[] }): ReactElement {
  return (
    <article className="problem warning">
      <h3>{plural(warnings.length, 'warning')}</h3>
      <ul>
        {warnings.map(({ site, reason }, index) => (
          <li key={index}>
            <Place mark={{ site, role: reason }} /> <Ticked text={reason} />
          </li>
        ))}
      </ul>
    </article>
  );
}

function TimingNote({ timing, work }: { timing: Timing; work: Work }): ReactElement {
  const { constant, min, max, divergence, pair = [], example } = timing;
  if (constant)
    return (
      <p className="timing-note">
        <b>Constant time.</b> Every input ran the same instructions.
      </p>
    );
  const range =
    min === max
      ? 'The cycles are equal, but the instructions are not'
      : `It took from ${formatCount(min)} to ${formatCount(max)} cycles`;
  return (
    <div className="timing-note">
      <b>Its timing depends on the data.</b> {range}.{' '}
      {divergence && (
        <>
          <Place mark={divergence} /> is where two runs first part.{' '}
        </>
      )}
      {example && (
        <button className="plain place" onClick={() => follow(() => exploreLink(work, example))}>
          Show the branch
        </button>
      )}
      {pair.map(({ inputs, cycles }, index) => (
        <p key={index} className="example mono">
          {asArguments(inputs)} <span className="soft">takes {formatCount(cycles)}</span>
        </p>
      ))}
    </div>
  );
}

/** Compare follows the later edits of a draft, so code that is none yet becomes one. */
function openInCompare(work: Work): void {
  if (!useEdit.getState().draft) changeWork({});
  follow(() => compareLink(work));
}

function SuggestionCard({
  suggestion: { sentence, flags, declaration },
}: {
  suggestion: Suggestion;
}): ReactElement {
  function apply(): void {
    // It is about this work, and not about others that were opened with it.
    useEdit.setState({ unconfirmed: undefined });
    claim(declaration);
  }
  return (
    <article className="problem suggestion">
      <h3>
        Declared wrongly?
        <button className="primary" onClick={apply}>
          Check it as that
        </button>
      </h3>
      <p>{sentence}</p>
      <code className="note">{flags}</code>
    </article>
  );
}

function ProofOutcome({ review }: { review: Review }): ReactElement | undefined {
  const isProving = useEdit((state) => state.proving);
  const { proof } = review;
  if (!proof)
    return isProving ? <Proving onCancel={() => recordProof(review, CANCELLED)} /> : undefined;
  return (
    <ProofNote proof={proof}>
      {proof.mark && <Place mark={proof.mark} />}
      {proof === CANCELLED && 'Check again to restart it.'}
    </ProofNote>
  );
}

function Findings({ work, review }: { work: Work; review: Review }): ReactElement {
  const { problems, cases, timing, missing, warnings, suggestion, calling } = review;
  const passed = isRight(review);
  return (
    <>
      {suggestion && <SuggestionCard suggestion={suggestion} />}
      {passed && (
        <p>
          <b className="good">Right on all {formatCount(cases)} inputs</b>, both random and built to
          stress the carries. It keeps {calling ? 'its declared' : 'the calling'} convention.
        </p>
      )}
      {passed && <ProofOutcome review={review} />}
      {!passed && review.isRefutedByProver && (
        <p>
          It passed all {formatCount(cases)} tests, but{' '}
          <b>the prover found an input that breaks it.</b>
        </p>
      )}
      {/* The rules have a pane of their own. */}
      {problems
        .filter((problem) => !isOfRule(problem))
        .map((problem, index) => (
          <ProblemCard key={index} problem={problem} work={work} />
        ))}
      {missing && (
        <p>
          Drop that file or a zip with it on this page, or choose it under Open, and it joins this
          work.
        </p>
      )}
      {warnings.length > 0 && <Warnings warnings={warnings} />}
      {timing && !review.proof?.constantTime && <TimingNote timing={timing} work={work} />}
      {passed && (
        <div className="toolbar">
          <button onClick={() => follow(() => exploreLink(work))}>Open in Explore</button>
          <button onClick={() => openInCompare(work)}>Compare</button>
        </div>
      )}
    </>
  );
}

/** What was wrong stays readable while it is being mended. What was right may no longer be. */
function EarlierProblems({ problems }: Pick<Review, 'problems'>): ReactElement {
  return (
    <div className="earlier">
      <p className="note">Before the change:</p>
      {problems.map((problem, index) => (
        <ProblemCard key={index} problem={problem} />
      ))}
    </div>
  );
}

export function VerdictPane({ work }: { work: Work }): ReactElement {
  const { attempt, checking } = useEdit();
  const review = useEdit(currentReview);
  const earlier = attempt?.review.problems.filter((problem) => !isOfRule(problem)) ?? [];
  const unchecked = attempt ? 'Changed since the last check.' : 'Not checked.';
  return (
    <Pane
      title="Verdict"
      className="fills verdict-pane"
      aside={<code className="clipped">as {work.as}</code>}
    >
      {review ? (
        <Findings work={work} review={review} />
      ) : (
        <>
          <p>
            <b>{checking ? 'Checking…' : unchecked}</b>
            {!checking && ' Press Check, Ctrl+Enter or ⌘+Enter.'}
          </p>
          {earlier.length > 0 && <EarlierProblems problems={earlier} />}
        </>
      )}
    </Pane>
  );
}
