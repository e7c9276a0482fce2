// Which shipped routines are proved, without proving them.
import found from './generated/proofs.json' with { type: 'json' };

export interface ShippedProof {
  /** The hash of the image that was proved. */
  readonly image: string;
  readonly constantTime: boolean;
}

/** By id. Written by `npm run prove`. The tests repeat every proof, and fail if an image has changed. */
export const PROOFS: Readonly<Partial<Record<string, ShippedProof>>> = found;
