import type { ReactElement } from 'react';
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
    <dialog
      className="help"
      aria-label="Keys and words"
      ref={(dialog) => dialog?.showModal()}
      onClose={() => useExplore.setState({ helping: false })}
    >
      <h2>Keys</h2>
      <dl>
        {SHORTCUTS.map(({ shown, meaning }) => (
          <div key={shown}>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h2>Words</h2>
      <dl>
        {Object.entries(WORDS).map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <form method="dialog">
        <button className="primary">Close</button>
      </form>
    </dialog>
  );
}
