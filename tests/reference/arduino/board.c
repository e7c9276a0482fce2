/* Runs a sketch on simavr at 16 MHz, with its timers and serial port.
 *
 *     board CHIP ELF HEAP_START LAST_LINE COUNT [REPLY...]
 *
 * Prints what the sketch does, until COUNT lines have begun with LAST_LINE. After each line that begins
 * with "Send", it types the next REPLY. Its own last line says how many bytes of RAM were never
 * touched, from HEAP_START up, and how many interrupts were taken. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

enum { PAINT = 0xC5, CYCLES_PER_CHARACTER = 20000, VECTORS_END = 0x68 };
static const avr_cycle_count_t MOST_CYCLES = 600000000;

static char line[400], **replies;
static const char *last_line, *typing = "";
static size_t length;
static int lines_left;

static void print(avr_irq_t *irq, uint32_t character, void *unused)
{
    if (character == '\r')
        return;
    if (character != '\n') {
        if (length < sizeof line - 1)
            line[length++] = character;
        return;
    }
    line[length] = 0;
    length = 0;
    puts(line);
    lines_left -= strncmp(line, last_line, strlen(last_line)) == 0;
    if (strncmp(line, "Send", 4) == 0 && *replies && !*typing)
        typing = *replies++;
}

static void quiet(avr_t *avr, const int level, const char *format, va_list values) {}

int main(int argc, char **argv)
{
    elf_firmware_t firmware = {0};
    avr_global_logger_set(quiet);
    avr_t *avr = argc < 6 ? NULL : avr_make_mcu_by_name(argv[1]);
    if (!avr || elf_read_firmware(argv[2], &firmware) != 0 || avr_init(avr) != 0)
        return 2;
    firmware.frequency = 16000000;
    avr_load_firmware(avr, &firmware);
    int heap_start = atoi(argv[3]);
    last_line = argv[4];
    lines_left = atoi(argv[5]);
    replies = argv + 6;
    memset(avr->data + heap_start, PAINT, avr->ramend + 1 - heap_start);

    uint32_t no_echo_or_sleep = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_echo_or_sleep);
    avr_irq_t *port = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(port + UART_IRQ_OUTPUT, print, NULL);

    long interrupts = 0;
    for (avr_cycle_count_t next_key = 0; lines_left > 0 && avr->cycle < MOST_CYCLES;) {
        if (avr_run(avr) != cpu_Running)
            return 1;
        interrupts += avr->pc > 0 && avr->pc < VECTORS_END;
        if (*typing && avr->cycle >= next_key) {
            avr_raise_irq(port + UART_IRQ_INPUT, *typing++);
            next_key = avr->cycle + CYCLES_PER_CHARACTER;
        }
    }

    int spare = 0;
    while (avr->data[heap_start + spare] == PAINT)
        spare++;
    printf("%d %ld\n", spare, interrupts);
    return 0;
}
