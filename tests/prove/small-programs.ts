// Right routines on one or two bytes, and seeded changes to them, of which some are harmless.
import type { Work } from '../../src/formats/work';
import type { Random } from '../../src/math/random';

interface Seed extends Omit<Work, 'files'> {
  /** a is in r18 and r19, and b in r20 and r21. Z points at r. Statements end at a `|`. */
  readonly body: string;
}

const SHIFT_AND_ADD = 'lsr r20|sbc r23, r23|and r23, r18|add r22, r23|ror r22|ror r19|';
const STORE = 'st Z, r18';

export const SEEDS: Record<string, Seed> = {
  'int8/sqr': { as: 'int8/sqr', body: 'mul r18, r18|st Z+, r0|st Z, r1|clr r1' },
  'int8/sqr by nibbles': {
    as: 'int8/sqr',
    body: 'mov r19, r18|swap r19|andi r19, 15|andi r18, 15|mul r19, r19|mov r23, r0|mul r18, r18|mov r22, r0|mul r18, r19|ldi r20, 32|mul r0, r20|add r22, r0|adc r23, r1|st Z+, r22|st Z, r23|clr r1',
  },
  'int8/mul by shifts': {
    as: 'int8/mul',
    body: `clr r22|clr r19|${SHIFT_AND_ADD.repeat(8)}st Z+, r19|st Z, r22`,
  },
  'int8/add': { as: 'int8/add', body: `add r18, r20|${STORE}|ldi r24, 0|adc r24, r1` },
  'fadd with a branch': {
    as: 'field/fadd',
    modulus: '61',
    body: `add r18, r20|cpi r18, 61|brlo 1f|subi r18, 61|1:|${STORE}`,
  },
  'fsub with a mask': {
    as: 'field/fsub',
    modulus: '53',
    body: `sub r18, r20|sbc r22, r22|andi r22, 53|add r18, r22|${STORE}`,
  },
  'Montgomery square': {
    as: 'field/fsqr',
    modulus: '251',
    montgomery: true,
    body: `mul r18, r18|movw r18, r0|ldi r22, 51|mul r18, r22|ldi r22, 251|mul r0, r22|sub r19, r1|sbc r23, r23|and r23, r22|add r19, r23|st Z, r19|clr r1`,
  },
  'int16/mul': {
    as: 'int16/mul',
    body: 'clr r26|mul r18, r20|movw r22, r0|mul r19, r21|movw r24, r0|mul r18, r21|add r23, r0|adc r24, r1|adc r25, r26|mul r19, r20|add r23, r0|adc r24, r1|adc r25, r26|st Z+, r22|st Z+, r23|st Z+, r24|st Z, r25|clr r1',
  },
  'int16/sub': {
    as: 'int16/sub',
    body: 'sub r18, r20|sbc r19, r21|st Z+, r18|st Z, r19|sbc r24, r24|neg r24',
  },
  'fadd on 16 bits': {
    as: 'field/fadd',
    modulus: '65521',
    body: 'add r18, r20|adc r19, r21|sbc r22, r22|subi r18, 0xf1|sbci r19, 0xff|sbc r22, r1|sbc r22, r22|mov r23, r22|andi r22, 0xf1|add r18, r22|adc r19, r23|st Z+, r18|st Z, r19',
  },
};

const REGISTERS = ['r0', 'r18', 'r19', 'r20', 'r21', 'r22', 'r23', 'r24', 'r25', 'r27'];
const OF_TWO = 'add adc sub sbc and or eor mov cp cpc'.split(' ');
const OF_ONE = 'com neg inc dec lsl lsr rol ror asr swap clr'.split(' ');
const WITH_CONSTANT = 'subi sbci andi ori cpi ldi'.split(' ');

function someLines(random: Random): string[] {
  const [x, y] = [random.pick(REGISTERS.slice(1)), random.pick(REGISTERS)];
  const constant = random.pick([0, 1, 0x7f, 0x80, 0xfe, 0xff, random.byte()]);
  const one = () =>
    random.pick([
      `${random.pick(OF_TWO)} ${x}, ${y}`,
      `${random.pick(OF_ONE)} ${x}`,
      `${random.pick(WITH_CONSTANT)} ${x}, ${constant}`,
      `${random.pick(['bst', 'bld'])} ${x}, ${random.byte() % 8}`,
      random.pick(['sec', 'clc', `in ${x}, 0x3f`]),
    ]);
  const condition = random.pick(['brne', 'breq', 'brcc', 'brcs', 'brge', 'brvs', 'brhc', 'brmi']);
  return random.pick([
    [one()],
    [one()],
    [one(), one()],
    [`cpi ${x}, ${constant}`, `${condition} 2f`, one(), '2:'],
    [`${random.pick(['sbrc', 'sbrs'])} ${x}, ${random.byte() % 8}`, one()],
    // These undo themselves, but for the flags.
    [`add ${x}, ${y}`, `sub ${x}, ${y}`],
    [`eor ${x}, ${y}`, `eor ${x}, ${y}`],
    [`subi ${x}, ${constant}`, `subi ${x}, ${-constant & 255}`],
    ...['com', 'neg', 'swap'].map((mnemonic) => [`${mnemonic} ${x}`, `${mnemonic} ${x}`]),
  ]);
}

/** With this many changes. */
export function smallProgram({ body, ...claim }: Seed, random: Random, changes: number): Work {
  const lines = body.split('|');
  for (let count = 0; count < changes; count++) {
    const at = Number(random.below(BigInt(lines.length)));
    const replaces = random.byte() < 50 && !lines[at].endsWith(':');
    lines.splice(at, Number(replaces), ...someLines(random));
  }
  const isWide = /16/.test(claim.as) || Number(claim.modulus) > 255;
  const load = (pointer: number, to: number) =>
    [`movw r26, r${pointer}`, `ld r${to}, X+`, ...(isWide ? [`ld r${to + 1}, X`] : [])].join('\n');
  const head = ['movw r30, r24', load(22, 18), claim.as.endsWith('sqr') ? '' : load(20, 20)];
  const text = ['.global mine', 'mine:', ...head, ...lines, 'ret', ''].join('\n');
  return { ...claim, files: [{ name: 'mine.S', text }] };
}
