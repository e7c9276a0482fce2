import { useState, type FormEvent, type ReactElement } from 'react';
import { InputError } from '../../formats/input-error';
import { plural } from '../../formats/units';
import { platformOf } from '../../lab/compare/request';
import { Dialog } from '../components/Dialog';
import { RoutineList } from '../components/RoutineList';
import { TextField } from '../components/TextField';
import { describePlatform, EnergyDialog } from './EnergyDialog';
import { offerDrafts, presetOf, requestOf, runForm } from './running';
import { useCompare, type CompareState } from './store';

const { setState } = useCompare;

function sentence({ comparison, reproduction, progress }: CompareState): string {
  if (progress !== undefined) return 'Running each routine on the same inputs.';
  if (!comparison) return 'Nothing has been measured yet.';
  const { request, rows } = comparison;
  const failed = rows.find(({ verified }) => !verified);
  if (failed)
    return `${failed.id} is wrong on sample ${failed.firstFailure?.sample}: ${failed.firstFailure?.problem}.`;
  return (
    reproduction?.summary ??
    presetOf(request)?.question ??
    'Routines that take the same arguments ran on the same inputs.'
  );
}

export function Form(): ReactElement {
  const state = useCompare();
  const { routines, samples, seed, comparison } = state;
  const [open, setOpen] = useState<'routines' | 'energy'>();
  const close = (): void => setOpen(undefined);
  const request = requestOf(state);
  const problem = request instanceof InputError ? request.message : undefined;
  const problemOf = (field: string): string | undefined =>
    problem?.startsWith(field) ? problem : undefined;
  function submit(event: FormEvent): void {
    event.preventDefault();
    runForm();
  }
  function chooseRoutines(): void {
    offerDrafts();
    setOpen('routines');
  }
  const platform = comparison && platformOf(comparison.request);
  return (
    <div className="compare-form">
      <form className="toolbar" onSubmit={submit}>
        <button type="button" onClick={chooseRoutines}>
          {plural(routines.length, 'routine')}…
        </button>
        <TextField
          label="Samples"
          value={samples}
          problem={problemOf('samples')}
          width={6}
          onChange={(text) => setState({ samples: text })}
        />
        <TextField
          label="Seed"
          value={seed}
          problem={problemOf('seed')}
          width={4}
          onChange={(text) => setState({ seed: text })}
        />
        <button className="primary" disabled={problem !== undefined}>
          Run
        </button>
      </form>
      <p className={problem ? 'sentence bad' : 'sentence'} role="status">
        {!problem && comparison?.request.label && <b>{comparison.request.label}. </b>}
        {problem ?? sentence(state)}
      </p>
      {platform && (
        <button title="Clock and energy" onClick={() => setOpen('energy')}>
          {describePlatform(platform)}…
        </button>
      )}
      {open === 'energy' && platform && <EnergyDialog platform={platform} onClose={close} />}
      {open === 'routines' && (
        <Dialog
          title="Routines to compare"
          onClose={close}
          action={
            <button className="primary" disabled={routines.length === 0} onClick={runForm}>
              Run
            </button>
          }
        >
          <RoutineList
            own={Object.keys(state.own)}
            chosen={routines}
            onChange={(chosen) => setState({ routines: chosen })}
          />
        </Dialog>
      )}
    </div>
  );
}
