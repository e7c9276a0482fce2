import type { ReactElement } from 'react';
import { Dialog } from '../components/Dialog';
import { SHORTCUTS } from './keys';
import { useExplore } from './store';

const WORDS = {
  EIB: 'Elementary instruction block: one mul of two bytes, and adding the two halves of its product.',
  weight:
    'A place in the result. A byte of weight w counts for 256^w, and a[i]·b[j] has weight i + j.',
  row: 'A run of products that share one factor.',
  column: 'The rows that add to the same bytes of the result.',
  'secure carry add':
    "Adding a carry to a product's high byte. As FF·FF = FE01, that cannot overflow.",
};

export function Help(): ReactElement {
  return (
    <Dialog title="Keys and words" onClose={() => useExplore.setState({ helping: false })}>
      <dl className="help">
        {SHORTCUTS.map(({ shown, meaning }) => (
          <div key={shown}>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <dl className="help">
        {Object.entries(WORDS).map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
