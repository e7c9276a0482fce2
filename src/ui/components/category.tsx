import type { ReactElement } from 'react';
import type { Category } from '../../catalog/types';

export const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  multiply: 'multiply',
  accumulate: 'accumulate',
  carry: 'carry handling',
  memory: 'memory',
  control: 'control',
};

/** A colour with its meaning. */
export function Key({ tone, children }: { tone: Category; children?: string }): ReactElement {
  return (
    <span className="key" data-tone={tone}>
      {children ?? CATEGORY_NAMES[tone]}
    </span>
  );
}
