import { useEffect, useRef, type ReactElement } from 'react';
import type { Formula, FormulaLine } from '../../../analysis/profile/formula';
import { Pane } from '../../components/Pane';
import { scrollWithinPane } from '../../components/scroll';
import { openCall } from '../cursor';
import { shortestName, shortName } from '../names';

/** `Z1^2` with its exponent raised. */
function Typeset({ text }: { text: string }): ReactElement {
  const pieces = text.replaceAll('-', '−').split(/\^(\d+)/);
  return (
    <span>
      {pieces.map((piece, index) => (index % 2 === 1 ? <sup key={index}>{piece}</sup> : piece))}
    </span>
  );
}

function resultOf({ values }: FormulaLine): string {
  const digits = values.find(({ output }) => output)?.text.replace(/^0x/, '') ?? '';
  if (digits.startsWith('[')) return `${digits.split(',', 2).join()}, …]`;
  return digits && `${digits.slice(0, 6)}…${digits.slice(-6)}`;
}

export function FormulaPane({ formula, cycle }: { formula: Formula; cycle: number }): ReactElement {
  const { lines, routine } = formula;
  const present = lines.find(({ end }) => end >= cycle) ?? lines[lines.length - 1];
  const presentIndex = lines.indexOf(present);
  // Between two formulas the next is shown, and none of its lines is under way.
  const when = cycle < formula.start ? 'next: ' : cycle > formula.end ? 'last: ' : '';
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const line = list.current?.children[presentIndex];
    if (line) scrollWithinPane(line);
  }, [formula.start, presentIndex]);
  return (
    <Pane title="Point formula" className="fills" aside={when + shortName(routine)}>
      <ol className="formula fills" ref={list}>
        {lines.map((line, index) => (
          <li key={index} aria-current={!when && line === present}>
            <button
              className="plain"
              title={`Open this ${shortName(line.routine)}`}
              onClick={() => void openCall(line.start)}
            >
              <Typeset text={line.text} />
              <span className="callee">{shortestName(line.routine)}</span>
              <code>{line.end <= cycle ? resultOf(line) : ''}</code>
            </button>
          </li>
        ))}
      </ol>
      <dl className="values operands mono" aria-label="Values of the present line">
        {present.values.map(({ name, output, text }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className={output && present.end > cycle ? 'soft' : ''}>
              {text.replace(/^0x/, '')}
            </dd>
          </div>
        ))}
      </dl>
    </Pane>
  );
}
