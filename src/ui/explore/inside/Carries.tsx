import type { ReactElement } from 'react';
import { formatCount } from '../../../formats/units';
import type { BufferCell, CarryLife } from '../../../analysis/pictures/buffers';
import type { Detail } from '../../../lab/inspect/detail';
import type { Moment } from '../../../lab/inspect/moment';
import { hex } from '../../components/hex';
import { Pane } from '../../components/Pane';
import { seek } from '../cursor';
import { productInHex } from './units';
import './Carries.css';

/** The note on secure carry adds takes the room of two rows. */
const [MOST_ROWS, MOST_ROWS_WITH_NOTE] = [5, 3];

interface Buffer {
  readonly register: string;
  /** What is there now. */
  readonly cell?: BufferCell;
  /** The latest carry that waits there; in an empty buffer, the nearest in time. */
  readonly carry: CarryLife;
}

/** The buffers that hold something, the present one first, and then the empty ones that are nearest. */
function buffersAt(carries: readonly CarryLife[], { buffers, cycle }: Moment): Buffer[] {
  const full = buffers
    .flatMap((cell) =>
      cell.place ? { register: cell.place, cell, carry: carries[cell.carry] } : [],
    )
    .sort((x, y) => Number(y.cell.present) - Number(x.cell.present));
  const unused = new Set(carries.map(({ register }) => register));
  for (const { register } of full) unused.delete(register);
  const distance = ({ carry }: Buffer): number => Math.abs(carry.parked - cycle);
  const empty = [...unused].flatMap((register) => {
    const own = carries.filter((carry) => carry.register === register);
    const carry =
      own.find(({ parked }) => parked > cycle) ?? own.findLast(({ until }) => until <= cycle);
    return carry ? { register, carry } : [];
  });
  return [...full, ...empty.sort((x, y) => distance(x) - distance(y))];
}

const byName = (x: Buffer, y: Buffer): number =>
  x.register.localeCompare(y.register, 'en', { numeric: true });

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

function Row({ buffer, cycle }: { buffer: Buffer; cycle: number }): ReactElement {
  const { register, cell, carry } = buffer;
  const { born, bornOf, parked, until, into, secure } = carry;
  return (
    <tr className={cell ? '' : 'soft'} data-tone="carry" aria-current={parked === cycle}>
      <th className="left mono">
        {register}
        {cell?.bit !== undefined && <span className="note"> bit {cell.bit}</span>}
      </th>
      <td>
        {cell ? <b className="parked mono">{cell.value}</b> : parked > cycle ? 'next:' : 'last:'}
      </td>
      <td>{(cell ?? carry).weight ?? '·'}</td>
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

function SecureNote({ word: { name, bytes } }: Pick<Detail, 'word'>): ReactElement {
  const most = 2 ** (8 * bytes) - 1;
  return (
    <p className="note">
      <span className="secure">secure</span>: {hex(most, bytes)}·{hex(most, bytes)} ={' '}
      {productInHex([most, most], bytes)}, so a high {name} is at most {hex(most - 1, bytes)} and
      has room for one carry.
    </p>
  );
}

export function Carries({ detail, moment }: { detail: Detail; moment: Moment }): ReactElement {
  const { carries, word } = detail;
  const hasNote = carries.some(({ secure }) => secure);
  const buffers = buffersAt(carries, moment);
  const shown = buffers.slice(0, hasNote ? MOST_ROWS_WITH_NOTE : MOST_ROWS).sort(byName);
  const hidden = buffers
    .slice(shown.length)
    .flatMap(({ cell, register }) => (cell ? register : []));
  const others = hidden.length > 0 ? `more wait in ${hidden.join(', ')} · ` : '';
  return (
    <Pane
      title="Carry buffers"
      className="carries"
      aside={`${others}${carries.length} parked in this call`}
    >
      <table className={shown.length > MOST_ROWS_WITH_NOTE ? 'dense' : ''}>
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
          {shown.map((buffer) => (
            <Row key={buffer.register} buffer={buffer} cycle={moment.cycle} />
          ))}
        </tbody>
      </table>
      {hasNote && <SecureNote word={word} />}
    </Pane>
  );
}
