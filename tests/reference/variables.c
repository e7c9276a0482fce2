/* Uses every kind of variable, and no library. */
#include <avr/pgmspace.h>
#include <stdint.h>

static uint8_t seen[5];
uint8_t common[3];
uint8_t zeroed = 0;
uint16_t total = 0x1234;
const uint8_t steps[3] = {1, 2, 3};
const char *greeting = "h;i\"/*\n";
const uint8_t in_flash[3] PROGMEM = {40, 50, 60};

static __attribute__((noinline)) uint8_t twice(uint8_t x)
{
    static uint8_t calls;
    volatile uint8_t pair[2] = {x, x};
    return pair[0] + pair[1] + calls++;
}

uint8_t (*hook)(uint8_t) = twice;

void mix(uint8_t r[4], const uint8_t a[4])
{
    total += steps[a[0]] + seen[a[1]]++ + common[a[0]]++ + zeroed++;
    r[0] = total;
    r[1] = hook(a[2]) + twice(a[3]);
    r[2] = pgm_read_byte(&in_flash[a[1]]);
    r[3] = greeting[a[0]];
}
