import type { ReactElement } from 'react';
import { formatCount } from '../../../formats/units';
import type { CarryLife } from '../../../lab/inspect/detail';
import { Pane } from '../../components/Pane';
import { seek } from '../cursor';

const MOST_BUFFERS = 3;

interface Buffer {
  /** The latest carry that waits there; in an empty buffer, the nearest in time. */
  readonly carry: CarryLife;
  readonly waiting: readonly CarryLife[];
  readonly distance: number;
}

function buffersAt(carries: readonly CarryLife[], cycle: number): Buffer[] {
  const buffers = [...new Set(carries.map(({ register }) => register))].map((register): Buffer => {
    const own = carries.filter((carry) => carry.register === register);
    const waiting = own.filter(({ parked, until }) => parked <= cycle && cycle <= until);
    const carry = waiting.at(-1) ?? own.find(({ parked }) => parked > cycle) ?? own[own.length - 1];
    return { carry, waiting, distance: waiting.length > 0 ? 0 : Math.abs(carry.parked - cycle) };
  });
  return buffers
    .sort((x, y) => x.distance - y.distance)
    .slice(0, MOST_BUFFERS)
    .sort((x, y) => x.carry.register - y.carry.register);
}

function Place({ cycle, what }: { cycle: number; what: string }): ReactElement {
  return (
    <button
      className="plain"
      title={`Go to cycle ${formatCount(cycle)}`}
      onClick={() => seek(cycle)}
    >
      {what.replace(/^the /, '')}
    </button>
  );
}

function Row({
  buffer: { carry, waiting },
  cycle,
}: {
  buffer: Buffer;
  cycle: number;
}): ReactElement {
  const { register, weight, born, bornOf, until, into, secure } = carry;
  const value = waiting.reduce((sum, each) => sum + each.value, 0);
  return (
    <tr
      className={waiting.length > 0 ? '' : 'soft'}
      data-tone="carry"
      aria-current={carry.parked === cycle}
    >
      <th className="mono">r{register}</th>
      <td>
        {waiting.length > 0 ? (
          <b className="parked mono">{value}</b>
        ) : until < cycle ? (
          'last:'
        ) : (
          'next:'
        )}
      </td>
      <td>{Math.floor(weight)}</td>
      <td className="left">
        <Place cycle={born} what={bornOf} />
      </td>
      <td className="left">
        {into ? <Place cycle={until} what={into} /> : 'is never added'}
        {secure && <span className="secure"> secure</span>}
      </td>
    </tr>
  );
}

export function Carries({
  carries,
  cycle,
}: {
  carries: readonly CarryLife[];
  cycle: number;
}): ReactElement {
  return (
    <Pane
      title="Carry buffers"
      className="carries"
      aside={carries.length > 0 && `${carries.length} parked in this call`}
    >
      {carries.length === 0 ? (
        <p className="empty">No carry waits in a register here.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th className="left">In</th>
              <th>Value</th>
              <th>Weight</th>
              <th className="left">Born of</th>
              <th className="left">Re-enters at</th>
            </tr>
          </thead>
          <tbody>
            {buffersAt(carries, cycle).map((buffer) => (
              <Row key={buffer.carry.register} buffer={buffer} cycle={cycle} />
            ))}
          </tbody>
        </table>
      )}
      {carries.some(({ secure }) => secure) && (
        <p className="note">
          <span className="secure">secure</span>: FF·FF = FE01, so a high byte is at most FE and has
          room for one carry.
        </p>
      )}
    </Pane>
  );
}
