import { useState, type ReactElement } from 'react';
import { readCountWithin } from '../../formats/amount';
import { DECLARATION_KEYS, DECLARATION_LIMITS, partOf } from '../../formats/declaration';
import { MAX_VALUE_LENGTH } from '../../formats/digits';
import { attempt, InputError, reading } from '../../formats/input-error';
import { WORK_LIMITS, type Work } from '../../formats/work';
import { findOperationId } from '../../lab/declare/operation';
import { Dialog } from '../components/Dialog';
import { TextField } from '../components/TextField';
import { changeWork, claim } from './changing';
import { commandFor, understand } from './declared';
import { useProcessor } from './processor';
import { Tick } from './Tick';

/** Each with its label and an example. */
const FIELDS = {
  as: ['Operation', 'int256/mul, or field/fmul'],
  modulus: ['Modulus', '2^255-19, or t^233+t^74+1'],
  pointers: ['Pointers', 'r=Z,a=X,b=Y'],
  set: ['Registers on entry', 'r18=32'],
  clobbers: ['Need not keep', 'all, or r2-r17,Y'],
  scratch: ['Scratch below the stack', 'bytes'],
  defines: ['Definitions', 'NAME=VALUE OTHER'],
  includeFolders: ['Include folders', 'among its files'],
  seed: ['Seed of the inputs', '1'],
  effort: ['Effort', '1'],
} as const;

type Field = keyof typeof FIELDS;
type Texts = Record<Field, string>;

function textsOf(work: Work): Texts {
  const texts = (Object.keys(FIELDS) as Field[]).map((field) => [
    field,
    [work[field] ?? ''].flat().join(' '),
  ]);
  return Object.fromEntries(texts) as Texts;
}

function readTexts(texts: Texts): Pick<Work, Field> {
  const read = <Value,>(
    field: Field,
    reader: (text: string) => Value,
    most: number = DECLARATION_LIMITS.text,
  ): Value | undefined =>
    reading(FIELDS[field][0], () => {
      const text = texts[field].trim();
      if (text.length > most) throw new InputError(`is longer than ${most} characters`);
      return text ? reader(text) : undefined;
    });
  const list = (flag: RegExp) => (text: string) =>
    text.replace(flag, '').split(/\s+/).filter(Boolean);
  return {
    as: read('as', findOperationId) ?? findOperationId(''),
    modulus: read('modulus', String, MAX_VALUE_LENGTH),
    pointers: read('pointers', String),
    set: read('set', String),
    clobbers: read('clobbers', String),
    scratch: read('scratch', (text) => readCountWithin(text, 0, DECLARATION_LIMITS.scratch)),
    defines: read('defines', list(/(?<!\S)-D/g), WORK_LIMITS.nameLength),
    includeFolders: read('includeFolders', list(/(?<!\S)-I/g), WORK_LIMITS.nameLength),
    seed: read('seed', String),
    effort: read('effort', (text) => readCountWithin(text, 1, DECLARATION_LIMITS.effort)),
  };
}

export function DeclarationDialog({
  work,
  onClose,
}: {
  work: Work;
  onClose: () => void;
}): ReactElement {
  const [texts, setTexts] = useState(() => textsOf(work));
  const [form, setForm] = useState(partOf(work, ['montgomery', 'lazy']));
  const processor = useProcessor();
  const next = attempt(() => ({ ...work, ...readTexts(texts), ...form }));
  const understood = next instanceof InputError ? next : processor && understand(next, processor);
  const sound = next instanceof InputError || understood instanceof InputError ? undefined : next;
  function apply(): void {
    if (!sound) return;
    changeWork({ defines: sound.defines, includeFolders: sound.includeFolders });
    claim(partOf(sound, DECLARATION_KEYS));
  }
  const field = (name: Field): ReactElement => (
    <TextField
      key={name}
      label={FIELDS[name][0]}
      example={FIELDS[name][1]}
      value={texts[name]}
      onChange={(text) => setTexts({ ...texts, [name]: text })}
    />
  );
  const action = (
    <button className="primary" disabled={!sound} onClick={apply}>
      Apply
    </button>
  );
  return (
    <Dialog title="Declare your routine" action={action} onClose={onClose}>
      <div className="settings">
        {(['as', 'modulus'] as const).map(field)}
        <div className="choices">
          <Tick
            label="Montgomery form"
            checked={form.montgomery}
            onChange={(on) => setForm({ ...form, montgomery: on || undefined })}
          />
          <Tick
            label="Lazy: values need only be congruent"
            checked={form.lazy}
            onChange={(on) => setForm({ ...form, lazy: on || undefined })}
          />
        </div>
        <h3>If C could not call it</h3>
        {(['pointers', 'set', 'clobbers', 'scratch'] as const).map(field)}
        <h3>Building and checking</h3>
        {(['defines', 'includeFolders', 'seed', 'effort'] as const).map(field)}
      </div>
      <p className="note" role="status">
        {understood instanceof InputError ? (
          <span className="bad">{understood.message}.</span>
        ) : (
          sound && <code className="command-line">{commandFor(sound)}</code>
        )}
      </p>
    </Dialog>
  );
}
