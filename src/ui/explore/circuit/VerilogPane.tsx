import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import { Pane } from '../../components/Pane';
import './circuit.css';

const Line = memo(function Line({ text, isPresent }: { text: string; isPresent: boolean }) {
  const [code, ...comment] = text.split('//');
  return (
    <li aria-current={isPresent || undefined}>
      <span>
        {/* The source aligns its columns for a wider page. */}
        {code.replace(/(?<=\S) {2,}/g, ' ')}
        {comment.length > 0 && <i>//{comment.join('//')}</i>}
      </span>
    </li>
  );
});

/** The source, at the line of the present command unless another file has been chosen. */
export function VerilogPane({
  shown: { overview, moment },
}: {
  shown: CircuitSight;
}): ReactElement {
  const [chosen, choose] = useState('');
  const file = overview.sources.has(chosen) ? chosen : moment.file;
  const present = file === moment.file ? moment.line : undefined;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const pane = list.current?.parentElement;
    const line = present && list.current?.children[present - 1];
    if (!pane) return;
    if (!(line instanceof HTMLElement)) return pane.scrollTo(0, 0);
    const offset = line.offsetTop - pane.scrollTop;
    const isInView = offset > 0 && offset + 2 * line.offsetHeight < pane.clientHeight;
    if (!isInView) pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
  }, [file, present]);
  const files = (
    <select aria-label="File" value={file} onChange={({ target }) => choose(target.value)}>
      {[...overview.sources.keys()].map((path) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
  return (
    <Pane title="Verilog" className="fills" aside={files}>
      <ol ref={list} className="verilog mono">
        {overview.sources
          .get(file)
          ?.trimEnd()
          .split('\n')
          .map((text, index) => (
            <Line key={index} text={text} isPresent={index + 1 === present} />
          ))}
      </ol>
    </Pane>
  );
}
