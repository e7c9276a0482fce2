import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** Shown at the end of the title bar. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Pane({ title, aside, className = '', children }: Props): ReactElement {
  return (
    <section className={`pane ${className}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {/* Focusable, so that the keyboard can scroll it where it overflows. */}
      <div className="pane-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
