// Whether a program fits the ATmega128.
import { InputError } from '../../formats/input-error';
import { FLASH_BYTES, SRAM_BYTES } from '../image';

export function checkFits(flashBytes: number, staticBytes: number): void {
  if (flashBytes > FLASH_BYTES) {
    throw new InputError(`the program takes ${flashBytes} bytes, beyond the 128 KB of flash`);
  }
  if (staticBytes > SRAM_BYTES) {
    throw new InputError(`the variables take ${staticBytes} bytes, but the SRAM has ${SRAM_BYTES}`);
  }
}
