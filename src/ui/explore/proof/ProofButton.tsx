import { useEffect, useState, type ReactElement } from 'react';
import { PROOFS } from '../../../catalog/proofs';
import { writeLink } from '../../../formats/link';
import { packWork, unpackWork } from '../../../formats/work';
import type { Example } from '../../../lab/check/findings';
import type { Proof } from '../../../lab/prove/verdict';
import { Dialog } from '../../components/Dialog';
import { ProofGrounds, provedTitle } from '../../components/ProofNote';
import { askForProof } from '../../prover';

interface Props {
  readonly id: string;
  /** If the routine is the user's own. */
  readonly code?: string;
}

function linkTo({ id, code }: Props, { inputs, call, cycle }: Example): string {
  const called = code && packWork({ ...unpackWork(code), call });
  return writeLink({ routine: id, code: called, inputs, at: cycle, view: 'inside' });
}

/** Closing it cancels the proof. */
function ProofDialog({ id, code, onClose }: Props & { onClose: () => void }): ReactElement {
  const [proof, setProof] = useState<Proof>();
  useEffect(() => askForProof((prover) => prover.prove(id, code), setProof), [id, code]);
  const example = proof?.problem?.example;
  const action = example && (
    <button className="primary" onClick={() => location.assign(linkTo({ id, code }, example))}>
      Open that input
    </button>
  );
  return (
    <Dialog title="Proof" action={action} onClose={onClose}>
      <div className="proof-note" aria-live="polite">
        {!proof && <b>Proving it for all inputs, in this browser…</b>}
        {proof?.verdict === 'proved' && <b className="good">{provedTitle(proof)}</b>}
        {proof?.verdict === 'refuted' && <b className="bad">Refuted.</b>}
        {proof?.verdict === 'unknown' && <b>Not proved.</b>}
        {proof && <ProofGrounds proof={proof} />}
      </div>
    </Dialog>
  );
}

export function ProofButton(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const shipped = PROOFS[props.id];
  return (
    <>
      {shipped ? (
        <button className="proved" title={provedTitle(shipped)} onClick={() => setOpen(true)}>
          Proved for all inputs…
        </button>
      ) : (
        <button onClick={() => setOpen(true)}>Prove…</button>
      )}
      {isOpen && <ProofDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
