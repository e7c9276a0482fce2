import MemoryMap from 'nrf-intel-hex';
import type { Image } from './image';

export function toIntelHex(image: Image): string {
  return `${new MemoryMap([[0, image.bytes]]).asHexString()}\n`;
}
