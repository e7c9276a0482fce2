import { useEffect, useState, type ReactElement } from 'react';
import { askProver } from '../../prover';

interface Props {
  readonly id: string;
  readonly code?: string;
  /** Of the instruction that has just run. */
  readonly address: number;
  readonly sentence: string;
}

interface Reasons extends Pick<Props, 'id' | 'code'> {
  readonly byAddress: ReadonlyMap<number, string>;
}

/** Going back to the start and stepping on should not prove it all again. */
let latest: Reasons | undefined;

/** The narration. Where a carry is dropped, the bound that a proof of this very code has found ends it. */
export function WhyNoCarry({ id, code, address, sentence }: Props): ReactElement {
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
  if (!reason) return <>{sentence}</>;
  return (
    <>
      {sentence.split(/(?<=\.) /)[0]} <em className="why-no-carry">{reason}</em>
    </>
  );
}
