import type { ReactElement, ReactNode } from 'react';
import type { Proof } from '../../lab/prove/verdict';
import './ProofNote.css';
import { Ticked } from './Ticked';

export function Proving({ onCancel }: { onCancel: () => void }): ReactElement {
  return (
    <p className="proof-note">
      <b>Proving it for all inputs…</b>{' '}
      <button className="plain" onClick={onCancel}>
        Cancel
      </button>
    </p>
  );
}

export function ProofGrounds({ proof }: { proof: Proof }): ReactElement {
  return (
    <>
      <p>
        <Ticked text={proof.reason} />
      </p>
      {proof.assumptions.length > 0 && (
        <>
          <p>It assumes:</p>
          <ul className="assumptions">
            {proof.assumptions.map((assumption) => (
              <li key={assumption}>{assumption}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function provedTitle({ constantTime }: Pick<Proof, 'constantTime'>): string {
  return `Proved right for all inputs${constantTime ? ', and constant-time' : ''}.`;
}

/** `children` follow the reason of a verdict that is not a proof. */
export function ProofNote({
  proof,
  children,
}: {
  proof: Proof;
  children?: ReactNode;
}): ReactElement {
  if (proof.verdict === 'proved')
    return (
      <details className="proof-note">
        <summary>
          <b className="good">{provedTitle(proof)}</b>
        </summary>
        <ProofGrounds proof={proof} />
      </details>
    );
  return (
    <p className="proof-note">
      {proof.verdict === 'refuted' ? <b className="bad">Refuted.</b> : <b>Not proved.</b>}{' '}
      <Ticked text={proof.problem?.summary ?? proof.reason} /> {children}
    </p>
  );
}
