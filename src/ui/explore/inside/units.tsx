// The multiplier and the carry flag, as boxes above a picture.
import type { ReactElement } from 'react';
import type { CarryFlag } from '../../../analysis/pictures/flag';
import type { GridCell } from '../../../lab/inspect/detail';
import { hex } from '../../components/hex';
import './units.css';

interface MultiplierProps {
  readonly product: Pick<GridCell, 'label' | 'factors' | 'multiplied'>;
  /** Of each factor. */
  readonly bytes: number;
  readonly cycle: number;
}

export function productInHex([left, right]: readonly number[], bytes: number): string {
  return hex(BigInt(left) * BigInt(right), 2 * bytes);
}

export function Multiplier({ product, bytes, cycle }: MultiplierProps): ReactElement {
  const { label, factors, multiplied } = product;
  return (
    <p className={`unit ${multiplied === cycle ? 'active' : ''}`} data-tone="multiply">
      <span className="note">{label}</span>
      <b className="mono">
        {hex(factors[0], bytes)} × {hex(factors[1], bytes)} ={' '}
        {multiplied > cycle ? '····'.repeat(bytes) : productInHex(factors, bytes)}
      </b>
    </p>
  );
}

function flagStatus({ isCarry, weight, destroyed }: CarryFlag): string {
  if (destroyed?.parkedIn) return `destroyed by ${destroyed.by}, but safe in ${destroyed.parkedIn}`;
  if (destroyed) return `destroyed by ${destroyed.by}`;
  if (weight !== undefined) return `a carry of weight ${weight}`;
  return isCarry ? 'a carry' : 'no carry of this sum';
}

/** Nothing, on a processor without the flag. */
export function FlagUnit({ carry }: { carry?: CarryFlag }): ReactElement | undefined {
  if (!carry) return undefined;
  const { name, value, isCarry, destroyed } = carry;
  return (
    <p
      className={`unit ${destroyed ? 'destroyed' : isCarry ? 'active' : 'idle'}`}
      data-tone="carry"
    >
      <span className="note">Carry flag: {flagStatus(carry)}</span>
      <b className="mono">
        {name} = {destroyed && <s>{destroyed.value}</s>}
        {destroyed ? ` ${value}, ${destroyed.cleared ? 'always' : 'from the product'}` : value}
      </b>
    </p>
  );
}
