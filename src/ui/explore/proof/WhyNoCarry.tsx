import { useEffect, useState, type ReactElement } from 'react';
import { askProver } from '../../prover';

interface Props {
  readonly id: string;
  readonly code?: string;
  /** Of the instruction that has just run. */
  readonly address: number;
}

interface Reasons extends Omit<Props, 'address'> {
  readonly byAddress: ReadonlyMap<number, string>;
}

/** Going back to the start and stepping on should not prove it all again. */
let latest: Reasons | undefined;

/** At an addition whose carry is dropped: the bound that a proof of this very code has found. */
export function WhyNoCarry({ id, code, address }: Props): ReactElement | undefined {
  const [reasons, setReasons] = useState(latest);
  const isKnown = reasons?.id === id && reasons.code === code;
  useEffect(() => {
    if (isKnown) return;
    const keep = (byAddress: Reasons['byAddress']): void =>
      setReasons((latest = { id, code, byAddress }));
    return askProver(
      (prover) => prover.explainCarries(id, code),
      keep,
      () => keep(new Map()),
    );
  }, [id, code, isKnown]);
  const reason = isKnown ? reasons.byAddress.get(address) : undefined;
  return reason ? <em className="why-no-carry"> {reason}</em> : undefined;
}
