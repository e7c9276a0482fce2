import { equalBytes } from '@noble/curves/utils.js';
import type { ReactElement, ReactNode } from 'react';
import { targetOf } from '../../catalog/types';
import { FIRST_KEY_AGREEMENT, type Transit } from '../../formats/handshake-link';
import type { Handshake } from '../../lab/handshake';
import { curveOf, CURVES, fastestOn } from '../../lab/handshake/choices';
import type { TargetInfo } from '../../machine/target';
import { findTarget, TARGETS } from '../../targets';
import { Verdict } from '../components/TopBar';
import { shakeHands, useHandshake } from './store';

const TRANSITS: Readonly<Record<Transit, string>> = {
  untouched: 'passes the keys on',
  flipped: "flips a bit of B's key",
  replaced: "swaps B's key for its own",
};

/** The first of these curves that node A can have on a chip, by its routine's id there. */
function firstOn(chip: TargetInfo, ids: readonly string[]): string | undefined {
  return ids.map((id) => fastestOn(chip, id)).find(Boolean);
}

const CURVE_IDS = CURVES.map(({ id }) => id);
const NODE_CHIPS = TARGETS.filter((chip) => firstOn(chip, CURVE_IDS));

/** A chip that lacks the present curve takes the first that it has. */
function NodeChip(): ReactElement {
  const routine = useHandshake((state) => state.routine);
  function choose(id: string): void {
    void shakeHands({ routine: firstOn(findTarget(id), [routine, ...CURVE_IDS]) });
  }
  return (
    <label>
      <span className="soft">Chip of A</span>
      <select value={targetOf(routine).id} onChange={({ target }) => choose(target.value)}>
        {NODE_CHIPS.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function NodeB(): ReactElement | null {
  const { routine, withBrowser } = useHandshake();
  if (curveOf(routine)?.id !== FIRST_KEY_AGREEMENT) return null;
  return (
    <label>
      <span className="soft">B is</span>
      <select
        value={withBrowser ? 'browser' : 'chip'}
        onChange={({ target }) => void shakeHands({ withBrowser: target.value === 'browser' })}
      >
        <option value="browser">this browser</option>
        <option value="chip">a chip</option>
      </select>
    </label>
  );
}

interface ControlsProps {
  /** A lesson's words are about one chip, so it offers no other. */
  readonly anyChip?: boolean;
  readonly children?: ReactNode;
}

export function Controls({ anyChip, children }: ControlsProps): ReactElement {
  const { routine, transit } = useHandshake();
  function chooseCurve(id: string): void {
    void shakeHands({ routine: firstOn(targetOf(routine), [id]) ?? id });
  }
  return (
    <div className="toolbar handshake-controls">
      <label>
        <span className="soft">Curve</span>
        <select value={curveOf(routine)?.id} onChange={({ target }) => chooseCurve(target.value)}>
          {CURVES.map(({ id, securityBits }) => (
            <option key={id} value={id}>
              {id.split('/')[0]}, {securityBits}-bit security
            </option>
          ))}
        </select>
      </label>
      {anyChip && <NodeChip />}
      {anyChip && <NodeB />}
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
