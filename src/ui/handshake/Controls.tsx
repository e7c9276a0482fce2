import { equalBytes } from '@noble/curves/utils.js';
import type { ReactElement, ReactNode } from 'react';
import type { Transit } from '../../formats/handshake-link';
import { KEY_AGREEMENTS, type Handshake } from '../../lab/handshake';
import { Verdict } from '../components/TopBar';
import { shakeHands, useHandshake } from './store';

const TRANSITS: Readonly<Record<Transit, string>> = {
  untouched: 'passes the keys on',
  flipped: "flips a bit of B's key",
  replaced: "swaps B's key for its own",
};

export function Controls({ children }: { children?: ReactNode }): ReactElement {
  const { routine, transit } = useHandshake();
  return (
    <div className="toolbar handshake-controls">
      <label>
        <span className="soft">Curve</span>
        <select
          value={routine}
          onChange={({ target }) => void shakeHands({ routine: target.value })}
        >
          {KEY_AGREEMENTS.map(({ id, securityBits }) => (
            <option key={id} value={id}>
              {id.split('/')[0]}, {securityBits}-bit security
            </option>
          ))}
        </select>
      </label>
      <label>
        <span className="soft">Gateway</span>
        <select
          value={transit}
          onChange={({ target }) => void shakeHands({ transit: target.value as Transit })}
        >
          {Object.entries(TRANSITS).map(([name, caption]) => (
            <option key={name} value={name}>
              {caption}
            </option>
          ))}
        </select>
      </label>
      <button onClick={() => void shakeHands({ seed: Math.random().toString(36).slice(2, 8) })}>
        New keys
      </button>
      {children}
    </div>
  );
}

export function haveOneSecret({ a, b }: Handshake): boolean {
  return a.secret.accepted && equalBytes(a.secret.bytes, b.secret.bytes);
}

export function Outcome(): ReactElement {
  const { handshake, running } = useHandshake();
  if (running || !handshake) {
    return <div className="outcome">{running && <progress aria-label="Running" />}</div>;
  }
  const { a, b, impostor } = handshake;
  const verified = [a, b, impostor ?? []]
    .flat()
    .every(({ publicKey, secret }) => publicKey.verified && secret.verified);
  const agreed = haveOneSecret(handshake);
  return (
    <p className="outcome">
      <Verdict good={agreed}>
        {agreed ? 'Same secret' : a.secret.accepted ? 'Secrets differ' : 'Key refused'}
      </Verdict>
      <Verdict good={verified}>{verified ? 'Matches BigInt' : 'Wrong'}</Verdict>
    </p>
  );
}
