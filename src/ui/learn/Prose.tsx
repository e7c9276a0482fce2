import katex from 'katex';
import 'katex/dist/katex.min.css';
import type { ReactElement, ReactNode } from 'react';

const MARKED = /(\*\*.+?\*\*|`.+?`|\$.+?\$)/;

function piece(text: string, index: number): ReactNode {
  if (index % 2 === 0) return text;
  if (text.startsWith('`')) return <code key={index}>{text.slice(1, -1)}</code>;
  if (text.startsWith('*')) return <b key={index}>{text.slice(2, -2)}</b>;
  return (
    <span
      key={index}
      dangerouslySetInnerHTML={{ __html: katex.renderToString(text.slice(1, -1)) }}
    />
  );
}

/** A lesson's own words. What a reader typed never goes through here. */
export function Prose({ children }: { children: string }): ReactElement {
  return <>{children.split(MARKED).map(piece)}</>;
}
