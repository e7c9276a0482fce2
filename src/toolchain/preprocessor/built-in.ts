// The macros that avr-gcc predefines for the ATmega128, and the common names of <avr/io.h>.
// Each is written as it would follow #define.

const words = (text: string): string[] => text.trim().split(/\s+/);

export const PREDEFINED: readonly string[] = [
  ...words(`
    AVR __AVR __AVR__ __ASSEMBLER__ __ELF__ __AVR_ATmega128__ __AVR_MEGA__ __AVR_ENHANCED__
    __AVR_2_BYTE_PC__ __AVR_HAVE_MUL__ __AVR_HAVE_MOVW__ __AVR_HAVE_LPMX__ __AVR_HAVE_ELPM__
    __AVR_HAVE_ELPMX__ __AVR_HAVE_RAMPZ__ __AVR_HAVE_JMP_CALL__ __AVR_HAVE_SPH__
    __AVR_HAVE_16BIT_SP__`).map((name) => `${name} 1`),
  '__AVR_ARCH__ 51',
  '__AVR_SFR_OFFSET__ 0x20',
  '__AVR_DEVICE_NAME__ atmega128',
  '__GNUC__ 5',
  '__GNUC_MINOR__ 4',
  '__USER_LABEL_PREFIX__',
];

export function isBuiltInHeader(name: string): boolean {
  return /^avr\/(io|iom128|common|sfr_defs|interrupt|pgmspace)\.h$/.test(name);
}

/** The datasheet's I/O registers, from port 0 up. */
const PORTS = words(`
  PINF PINE DDRE PORTE ADCL ADCH ADCSRA ADMUX ACSR UBRR0L UCSR0B UCSR0A UDR0 SPCR SPSR SPDR
  PIND DDRD PORTD PINC DDRC PORTC PINB DDRB PORTB PINA DDRA PORTA EECR EEDR EEARL EEARH
  SFIOR WDTCR OCDR OCR2 TCNT2 TCCR2 ICR1L ICR1H OCR1BL OCR1BH OCR1AL OCR1AH TCNT1L TCNT1H TCCR1B TCCR1A
  ASSR OCR0 TCNT0 TCCR0 MCUCSR MCUCR TIFR TIMSK EIFR EIMSK EICRB RAMPZ XDIV SPL SPH SREG`);

const numbered = (names: readonly string[]): string[] => names.map((name, i) => `${name} ${i}`);
const bitsOf = (prefix: string): string[] => numbered([...'01234567'].map((bit) => prefix + bit));

export const IO_NAMES: readonly string[] = [
  '__SFR_OFFSET 0x20',
  '_SFR_IO8(port) ((port) + __SFR_OFFSET)',
  '_SFR_IO16(port) ((port) + __SFR_OFFSET)',
  '_SFR_MEM8(address) (address)',
  '_SFR_MEM16(address) (address)',
  '_SFR_IO_ADDR(name) ((name) - __SFR_OFFSET)',
  '_SFR_MEM_ADDR(name) (name)',
  '_SFR_ADDR(name) (name)',
  '_SFR_IO_REG_P(name) ((name) < 0x40 + __SFR_OFFSET)',
  '_BV(bit) (1 << (bit))',
  '_VECTOR(number) __vector_ ## number',
  'RAMSTART 0x100',
  'RAMEND 0x10FF',
  'XRAMEND 0xFFFF',
  'FLASHEND 0x1FFFF',
  'E2END 0xFFF',
  'SPM_PAGESIZE 256',
  'SP SPL',
  'AVR_STATUS_REG SREG',
  'AVR_STATUS_ADDR _SFR_IO_ADDR(SREG)',
  'AVR_STACK_POINTER_LO_ADDR _SFR_IO_ADDR(SPL)',
  'AVR_STACK_POINTER_HI_ADDR _SFR_IO_ADDR(SPH)',
  'RAMPZ0 0',
  ...PORTS.map((name, port) => `${name} _SFR_IO8(${port})`),
  ...words('DDRF PORTF PING DDRG PORTG').map((name, index) => `${name} ${0x61 + index}`),
  ...words('XL XH YL YH ZL ZH').map((name, index) => `${name} r${26 + index}`),
  ...numbered([...'CZNVSHTI'].map((flag) => `SREG_${flag}`)),
  ...[...'ABCDEF'].flatMap((port) =>
    ['P', 'PORT', 'PIN', 'DD'].flatMap((kind) => bitsOf(kind + port)),
  ),
];
