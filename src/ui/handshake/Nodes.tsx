import { bytesToHex } from '@noble/hashes/utils.js';
import type { ReactElement, ReactNode } from 'react';
import { resultLines } from '../../formats/result';
import { isChip, type Handshake, type Result } from '../../lab/handshake';
import { Pane } from '../components/Pane';
import { haveOneSecret } from './Controls';
import { send, useHandshake } from './store';

const WHO = { a: 'Node A', gateway: 'Gateway', b: 'Node B' };

interface CellProps {
  readonly who: keyof typeof WHO;
  readonly label: string;
  readonly tone?: 'good' | 'bad';
  readonly children?: ReactNode;
}

function Cell({ who, label, tone, children }: CellProps): ReactElement {
  return (
    <div className={`cell ${tone ?? ''}`} data-who={who}>
      <h3>
        <b>{WHO[who]}</b> {label}
      </h3>
      {children}
    </div>
  );
}

/** As they travel, with those marked that are not what was sent. */
function Bytes({ bytes, sent = bytes }: { bytes: Uint8Array; sent?: Uint8Array }): ReactElement {
  const digits = bytesToHex(bytes).match(/../g) ?? [];
  return (
    <code>
      {digits.map((pair, at) => (bytes[at] === sent[at] ? pair : <mark key={at}>{pair}</mark>))}
    </code>
  );
}

function Secret({ secret: { value } }: { secret: Result }): ReactElement {
  return <code>{resultLines({ value })[0][1]}</code>;
}

function PrivateKeys({ a, b, impostor }: Handshake): ReactElement {
  return (
    <li data-stage="private">
      <Cell who="a" label="keeps a secret number, a">
        <code>{a.privateKey}</code>
      </Cell>
      <Cell who="gateway" label={impostor ? 'draws one too, g' : 'sees neither number'}>
        {impostor && <code>{impostor.privateKey}</code>}
      </Cell>
      <Cell
        who="b"
        label={`${isChip(b) ? '' : "is this browser's WebCrypto, and "}keeps a secret number, b`}
      >
        <code>{b.privateKey}</code>
      </Cell>
    </li>
  );
}

function PublicKeys({ a, b, impostor }: Handshake): ReactElement {
  return (
    <li data-stage="public">
      <Cell who="a" label="sends its public key, a·G →">
        <Bytes bytes={a.publicKey.bytes} />
      </Cell>
      <Cell who="gateway" label="→ delivers to B">
        <Bytes bytes={b.received} />
        <h3>← delivers to A{impostor && ': g·G'}</h3>
        <Bytes bytes={a.received} sent={b.publicKey.bytes} />
      </Cell>
      <Cell who="b" label="← sends its public key, b·G">
        <Bytes bytes={b.publicKey.bytes} />
      </Cell>
    </li>
  );
}

function Secrets({ handshake }: { handshake: Handshake }): ReactElement {
  const { a, b, impostor } = handshake;
  const tone = haveOneSecret(handshake) ? 'good' : undefined;
  return (
    <li data-stage="secret">
      {a.secret.accepted ? (
        <Cell who="a" label="finds the secret: a times the key it got" tone={tone}>
          <Secret secret={a.secret} />
        </Cell>
      ) : (
        <Cell who="a" label="refuses the key" tone="bad">
          <p>It is not a point of the curve, so the routine returns 0 and no secret.</p>
        </Cell>
      )}
      <Cell
        who="gateway"
        label={impostor ? "finds A's secret: g times a·G" : 'cannot work the secret out'}
        tone={impostor && 'bad'}
      >
        {impostor && <Secret secret={impostor.secret} />}
      </Cell>
      <Cell who="b" label="finds the secret: b times the key it got" tone={tone}>
        <Secret secret={b.secret} />
      </Cell>
    </li>
  );
}

function Message(): ReactElement {
  const { message, delivery } = useHandshake();
  const { sealed, readByB, readByGateway, problem } = delivery;
  const isTapped = readByGateway !== undefined;
  return (
    <li data-stage="message">
      <Cell who="a" label={sealed ? 'encrypts your message →' : 'sends nothing'}>
        <input
          aria-label="Message"
          value={message}
          aria-invalid={problem !== undefined}
          onChange={({ target }) => void send(target.value)}
        />
        <p role="alert" className="bad">
          {problem}
        </p>
      </Cell>
      <Cell
        who="gateway"
        label={isTapped ? 'reads it' : sealed ? 'sees only this →' : 'waits'}
        tone={isTapped ? 'bad' : undefined}
      >
        {isTapped ? (
          <output aria-label="Read by the gateway">{readByGateway}</output>
        ) : (
          sealed && (
            <code>
              {bytesToHex(sealed.nonce)} {bytesToHex(sealed.ciphertext)}
            </code>
          )
        )}
      </Cell>
      {readByB !== undefined ? (
        <Cell who="b" label="reads it" tone="good">
          <output aria-label="Read by B">{readByB}</output>
        </Cell>
      ) : (
        <Cell who="b" label={sealed ? 'refuses it' : 'waits'} tone={sealed && 'bad'}>
          {sealed && <p>Its secret is another, so AES-GCM's tag does not fit.</p>}
        </Cell>
      )}
    </li>
  );
}

export const TURNS = ['private', 'public', 'secret', 'message'] as const;
export type Turn = (typeof TURNS)[number];

/** Who holds what, from the top down. A lesson may show only some of the turns. */
export function Nodes({ turns = TURNS }: { turns?: readonly Turn[] }): ReactElement {
  const handshake = useHandshake((state) => state.handshake);
  const running = useHandshake((state) => state.running);
  return (
    <Pane
      title="Who knows what"
      className="fills"
      aside={<span className="clipped">Demonstration keys, from a seed</span>}
    >
      <ol className="nodes">
        {handshake ? (
          <>
            {turns.includes('private') && <PrivateKeys {...handshake} />}
            {turns.includes('public') && <PublicKeys {...handshake} />}
            {turns.includes('secret') && <Secrets handshake={handshake} />}
          </>
        ) : (
          <li className="waiting">
            <p className="empty">{running ? 'Both nodes are computing their keys…' : 'No keys.'}</p>
          </li>
        )}
        {/* It stays during a run, so that typing is never interrupted. */}
        {turns.includes('message') && <Message />}
      </ol>
    </Pane>
  );
}
