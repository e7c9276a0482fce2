import { InputError } from '../../formats/input-error';
import { readPrivateKey } from '../../formats/keys';
import { readNumber } from '../../formats/number';
import { fromLittleEndian, toHex, toLittleEndian } from '../../math/bytes';
import type { PointGroup } from '../../math/curve';
import type { ValueType } from '../types';

interface IntegerSpec {
  readonly bytes: number;
  readonly description: string;
  /** Values stay below the domain's constant of this name. */
  readonly below?: 'p' | 'n';
  readonly modulus?: bigint;
  readonly nonzero?: boolean;
  /** A private key's file may be given for it. */
  readonly secret?: boolean;
  readonly edges?: readonly bigint[];
}

function hasKeyFiles(domain: object): domain is PointGroup {
  return 'coordinate' in domain;
}

/** An unsigned integer. People may write it in terms of the domain's p and n. */
export function integerType(
  domain: { readonly p?: bigint; readonly n?: bigint },
  spec: IntegerSpec,
): ValueType<bigint> {
  const { bytes, description, below, modulus, nonzero, secret, edges = [] } = spec;
  const capacity = 1n << BigInt(8 * bytes);
  const limit = (below && domain[below]) ?? capacity;
  const least = nonzero ? 1n : 0n;
  const constants = new Map<string, bigint>();
  if (domain.p) constants.set('p', domain.p);
  if (domain.n) constants.set('n', domain.n);
  return {
    bytes,
    description,
    modulus,
    limit,
    secret,
    read(text, options) {
      const key = secret && hasKeyFiles(domain) ? readPrivateKey(text, domain) : undefined;
      const reading = key ?? readNumber(text, { ...options, bytes, constants });
      if (nonzero && reading.value === 0n) throw new InputError('must not be 0');
      if (reading.value >= capacity) {
        const bits = reading.value.toString(2).length;
        throw new InputError(
          `is too wide: read as ${reading.how} it has ${bits} bits, and ${8 * bytes} fit`,
        );
      }
      if (reading.value >= limit)
        throw new InputError(`is not below ${below} = 0x${limit.toString(16)}`);
      return reading;
    },
    write: (value) => `0x${toHex(value, bytes)}`,
    toJson: (value) => toHex(value, bytes),
    toBytes: (value) => toLittleEndian(value, bytes),
    fromBytes: fromLittleEndian,
    agrees: (actual, expected) => actual === expected,
    random: (random) => least + random.below(limit - least),
    edges: () => [0n, 1n, 2n, limit - 2n, limit - 1n, ...edges].filter((edge) => edge >= least),
  };
}

type Group = Parameters<typeof integerType>[0] & { readonly n: bigint };

export function scalarType(group: Group, bytes: number, edges?: bigint[]): ValueType<bigint> {
  const description = 'a scalar, below n';
  return integerType(group, { bytes, description, below: 'n', secret: true, edges });
}

export function privateKeyType(group: Group, bytes: number, edges?: bigint[]): ValueType<bigint> {
  const description = 'a private key, from 1 to n − 1';
  return integerType(group, { bytes, description, below: 'n', secret: true, nonzero: true, edges });
}
