/* r = a * b, on little-endian bytes, one row of byte products at a time. */
#include <stdint.h>

void mul160(uint8_t r[40], const uint8_t a[20], const uint8_t b[20])
{
    uint8_t i, j;

    for (i = 0; i < 20; i++)
        r[i] = 0;
    for (i = 0; i < 20; i++) {
        uint8_t carry = 0;
        for (j = 0; j < 20; j++) {
            uint16_t sum = (uint16_t)a[i] * b[j] + r[i + j] + carry;
            r[i + j] = (uint8_t)sum;
            carry = sum >> 8;
        }
        r[i + 20] = carry;
    }
}
