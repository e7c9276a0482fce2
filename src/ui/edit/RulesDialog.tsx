import { useState, type ReactElement } from 'react';
import { CALLING_KEYS, flagsOf, OPERATION_KEYS, partOf } from '../../formats/declaration';
import { attempt, InputError, reading } from '../../formats/input-error';
import {
  DEMAND_KEYS,
  LIMIT_KEYS,
  readAssignment,
  readLimit,
  writeAssignment,
  type Rules,
} from '../../formats/rules';
import { decodeText } from '../../formats/text';
import type { Work } from '../../formats/work';
import {
  claimedOperationId,
  findOperationId,
  type OperationClaim,
} from '../../lab/declare/operation';
import { checkProvable } from '../../lab/prove/verdict';
import { operationOf } from '../../lab/work/chip';
import { Dialog } from '../components/Dialog';
import { download } from '../components/download';
import { TextField } from '../components/TextField';
import { claim } from './changing';
import { Tick } from './Tick';

const LABELS: Readonly<Record<keyof Rules, string>> = {
  maxCycles: 'Most cycles',
  maxFlash: 'Most bytes of flash',
  maxStack: 'Most bytes of stack',
  constantTime: 'Constant time',
  proved: 'Proved right for all inputs',
  ownWork: "The student's own work",
};

/** The limits as they are typed. */
type Form = Omit<Rules, (typeof LIMIT_KEYS)[number]> & Record<(typeof LIMIT_KEYS)[number], string>;

function formOf(rules: Rules = {}): Form {
  const [maxCycles, maxFlash, maxStack] = LIMIT_KEYS.map((key) => String(rules[key] ?? ''));
  return { ...rules, maxCycles, maxFlash, maxStack };
}

function rulesIn(form: Form): Rules {
  const [maxCycles, maxFlash, maxStack] = LIMIT_KEYS.map((key) =>
    form[key].trim() ? reading(LABELS[key], () => readLimit(form[key])) : undefined,
  );
  return { ...form, maxCycles, maxFlash, maxStack };
}

export function RulesDialog({ work, onClose }: { work: Work; onClose: () => void }): ReactElement {
  const [form, setForm] = useState(() => formOf(work.rules));
  const [operation, setOperation] = useState<OperationClaim>(partOf(work, OPERATION_KEYS));
  const [refusal, refuse] = useState('');
  const rules = attempt(() => {
    if (form.proved) checkProvable(form, operationOf({ ...work, ...operation }));
    return rulesIn(form);
  });
  const sound = rules instanceof InputError ? undefined : rules;

  async function open(file: File): Promise<void> {
    try {
      const { as, modulus, rules } = readAssignment(
        decodeText(new Uint8Array(await file.arrayBuffer())),
      );
      const asked = partOf<(typeof OPERATION_KEYS)[number]>(
        { as: findOperationId(as), modulus },
        OPERATION_KEYS,
      );
      claimedOperationId(asked);
      setOperation(asked);
      setForm(formOf(rules));
      refuse('');
    } catch (error) {
      refuse(`${file.name}: ${(error as Error).message}`);
    }
  }

  const action = (
    <>
      <button
        className="primary"
        disabled={!sound}
        onClick={() => claim({ ...operation, rules: sound })}
      >
        Apply
      </button>
      <button
        type="button"
        disabled={!sound}
        onClick={() =>
          sound && download('rules.json', writeAssignment({ ...operation, rules: sound }))
        }
      >
        Download the rules
      </button>
      {work.rules && <button onClick={() => claim({ rules: undefined })}>Remove the rules</button>}
    </>
  );
  const others = flagsOf({ ...work, ...operation }, [
    'montgomery',
    'lazy',
    'chip',
    ...CALLING_KEYS,
  ]);
  const problem = rules instanceof InputError ? rules.message : refusal;
  return (
    <Dialog title="Assignment" action={action} onClose={onClose}>
      <p className="soft">
        Code must compute <code>{operation.as}</code>, and meet the rules below. Once they are
        applied, Share gives a link with them and with the code in the editor, for students to start
        from.
      </p>
      <div className="settings">
        {LIMIT_KEYS.map((key) => (
          <TextField
            key={key}
            label={LABELS[key]}
            example="no limit"
            value={form[key]}
            onChange={(text) => setForm({ ...form, [key]: text })}
          />
        ))}
        <div className="choices">
          {DEMAND_KEYS.map((key) => (
            <Tick
              key={key}
              label={LABELS[key]}
              checked={form[key]}
              onChange={(on) => setForm({ ...form, [key]: on || undefined })}
            />
          ))}
        </div>
        <label className="toolbar">
          Or open a file of rules
          <input
            type="file"
            accept=".json,.txt"
            onChange={({ target }) => target.files?.[0] && void open(target.files[0])}
          />
        </label>
      </div>
      <p className="bad" role="alert">
        {problem && `${problem}.`}
      </p>
      <p className="note">
        To mark the hand-ins, with a seed of your own for inputs that students have not seen:
        <code className="command-line">
          carrylab check handed-in/ --rules rules.json {others} --seed SECRET --csv
        </code>
      </p>
    </Dialog>
  );
}
