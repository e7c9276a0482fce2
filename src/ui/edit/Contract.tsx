import type { ReactElement } from 'react';
import { InputError } from '../../formats/input-error';
import { plural } from '../../formats/units';
import type { Work } from '../../formats/work';
import type { Calling } from '../../machine/call';
import type { Processor } from '../../machine/target';
import { Pane } from '../components/Pane';
import { understand, type Understood } from './declared';
import { useProcessor } from './processor';
import { useEdit } from './store';

function rulesOf({ convention, isa }: Processor, calling: Calling | undefined): string {
  if (!calling) return convention.rules;
  const { presets, clobbered, scratch } = calling;
  const namesOf = (indices: readonly number[]): string =>
    indices.map((index) => isa.places[index].name).join(', ');
  const keepsNone = convention.preserved.every(
    (place) => place === isa.stackPointer || clobbered.includes(place.index),
  );
  return [
    ...presets.map(([index, value]) => `${namesOf([index])} starts as ${value}.`),
    keepsNone ? 'It may change any register.' : convention.rules,
    ...(clobbered.length > 0 && !keepsNone ? [`But it may change ${namesOf(clobbered)}.`] : []),
    ...(scratch > 0 ? [`It may use ${plural(scratch, 'byte')} past the stack pointer.`] : []),
  ].join(' ');
}

function Terms({
  work,
  processor,
  operation,
  calling,
}: Understood & { work: Work; processor: Processor }): ReactElement {
  const { formula, outputs, inputs, status, aliases = [] } = operation;
  const { convention } = processor;
  const pointerName = (position: number): string | undefined =>
    convention.pointers.get(calling?.pointers[position] ?? convention.argumentRegister(position));
  return (
    <>
      <ul>
        <li>
          <code>{formula}</code>{' '}
          {work.modulus && (
            <span className="soft">
              with the modulus <code>{work.modulus}</code>
            </span>
          )}
        </li>
        {Object.entries({ ...outputs, ...inputs }).map(
          ([name, { bytes, isVariable, description }], position) => (
            <li key={name}>
              <code>
                {pointerName(position)} →{' '}
                <b>
                  {name}[{isVariable ? '' : bytes}]
                </b>
              </code>{' '}
              <span className="soft">{description}</span>
            </li>
          ),
        )}
      </ul>
      <p className="note">
        Lowest byte first. {rulesOf(processor, calling)}
        {aliases.map(([one, other]) => ` ${one} may be ${other}.`)}
        {status && ` ${convention.returned.name} returns ${status.description}.`}
      </p>
    </>
  );
}

/** What code that claims an operation has to do. */
export function Contract({ work }: { work: Work }): ReactElement | undefined {
  const processor = useProcessor();
  if (!processor) return undefined;
  const understood = understand(work, processor);
  const actions = (
    <>
      {!work.rules && (
        <button onClick={() => useEdit.setState({ dialog: 'declaration' })}>Declare…</button>
      )}
      <button onClick={() => useEdit.setState({ dialog: 'rules' })}>Assignment…</button>
    </>
  );
  return (
    <Pane title="Contract" className="contract" aside={actions}>
      {understood instanceof InputError ? (
        <p className="bad">This declaration cannot hold: {understood.message}.</p>
      ) : (
        <Terms work={work} processor={processor} {...understood} />
      )}
    </Pane>
  );
}
