import { protocolsOn } from '../operations/ecdsa';
import { element } from './field-operations';
import { secp160r1 } from './math/curve';

export const { ecdh, sign, verify } = protocolsOn(secp160r1, element);
