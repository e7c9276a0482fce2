// The library as its users meet it: in sketches, on boards with their timer running, against OpenSSL.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { exportedByCommand } from '../../support/exports';
import { scratchFolder } from '../../support/scratch';
import { BOARDS, buildSketch, MEGA, runSketch, shell, shellLinesOf, UNO } from './boards';

let libraries: string;

beforeAll(async () => {
  libraries = await exportedByCommand(['--arduino']);
});

const exampleAt = (name: string) => join(libraries, 'Carrylab/examples', name, `${name}.ino`);

function expectRoomAndInterrupts({ spareBytes, interrupts }) {
  expect(spareBytes).toBeGreaterThanOrEqual(400);
  expect(interrupts).toBeGreaterThan(100);
}

describe.each(BOARDS)('on the $name', (board) => {
  it('AgreeOnAKey reaches the secret that its lines for OpenSSL give', () => {
    const [folder, sketch] = [scratchFolder(), exampleAt('AgreeOnAKey')];
    const [makeKey, derive] = shellLinesOf(sketch);
    const { elf, flashBytes } = buildSketch(sketch, libraries, board);
    const replies = [`${'0'.repeat(64)}\n`, 'abc\r\n', `${shell(makeKey, folder)}\r\n`];
    const run = runSketch(elf, board, 'Milliseconds', 2, replies);
    const [BOARD] = run.all('Public key');
    expect(run.all('Refused')).toHaveLength(1);
    expect(run.all('Shared secret')[1]).toBe(shell(derive, folder, { BOARD }));
    expect(Number(run.all('Milliseconds')[0])).toBeLessThan(1000);
    expectRoomAndInterrupts(run);
    if (board === UNO) expect(flashBytes).toBeLessThanOrEqual(12_000);
  });

  it('SignAReading makes a signature that OpenSSL accepts', () => {
    const [folder, sketch] = [scratchFolder(), exampleAt('SignAReading')];
    const run = runSketch(buildSketch(sketch, libraries, board).elf, board, 'Milliseconds', 1);
    const [[BOARD], [READING], [SIGNATURE]] = ['Public key', 'Reading', 'Signature'].map(run.all);
    const [verify] = shellLinesOf(sketch);
    expect(shell(verify, folder, { BOARD, READING, SIGNATURE })).toBe('Verified OK');
    expect(() => shell(verify, folder, { BOARD, READING: `2${READING}`, SIGNATURE })).toThrow();
    expectRoomAndInterrupts(run);
  });

  it('VerifyACommand obeys its built-in command', () => {
    const { elf } = buildSketch(exampleAt('VerifyACommand'), libraries, board);
    const run = runSketch(elf, board, 'Milliseconds', 1);
    expect(run.all('Obeyed')).toEqual(['1 on']);
    expectRoomAndInterrupts(run);
  });

  it("VerifyACommand obeys a new owner's OpenSSL, and each command just once", () => {
    const [folder, example] = [scratchFolder(), exampleAt('VerifyACommand')];
    const [makeKey, sign] = shellLinesOf(example);
    const sketch = join(folder, 'Owned.ino');
    const owner = shell(makeKey, folder);
    writeFileSync(
      sketch,
      readFileSync(example, 'utf8').replace(/(?<=owner\[32\] = \{)[^}]+/, owner),
    );
    const line = `${shell(sign, folder)}\n`;
    const { elf } = buildSketch(sketch, libraries, board);
    const run = runSketch(elf, board, 'Milliseconds', 4, [line.replace('off', 'on'), line, line]);
    expect(run.all('Obeyed')).toEqual(['2 off']);
    expect(run.all('Refused').join()).toMatch(/^(.*did not sign.*){2}is old\.$/);
  });
});

const ALGORITHMS = { x25519: 'X25519', ed25519: 'Ed25519', p256: 'EC -pkeyopt group:P-256' };

/** Makes both sides' keys in a folder, and gives what the board is to be told. */
function givenByOpenssl(folder: string) {
  const hex = (script: string) => shell(`${script} | xxd -p -c 256`, folder);
  for (const [name, algorithm] of Object.entries(ALGORITHMS))
    for (const side of ['board', 'peer'])
      shell(`openssl genpkey -algorithm ${algorithm} -out ${name}-${side}.pem`, folder);
  shell("printf 'open the valve' > message", folder);
  const publicKey = (name, bytes, form = '') =>
    hex(`openssl pkey -in ${name}.pem -pubout -outform DER ${form} | tail -c ${bytes}`);
  const given = {
    X25519_SECRET: hex('openssl pkey -in x25519-board.pem -outform DER | tail -c 32'),
    X25519_PEER: publicKey('x25519-peer', 32),
    ED25519_SEED: hex('openssl pkey -in ed25519-board.pem -outform DER | tail -c 32'),
    ED25519_PEER: publicKey('ed25519-peer', 32),
    ED25519_SIGNATURE: hex('openssl pkeyutl -sign -inkey ed25519-peer.pem -rawin -in message'),
    P256_SECRET: hex('openssl ec -in p256-board.pem -outform DER').slice(14, 78),
    P256_PEER: publicKey('p256-peer', 33, '-ec_conv_form compressed'),
    P256_SIGNATURE: hex('openssl dgst -sha256 -sign p256-peer.pem message'),
  };
  const shared = (name) =>
    hex(
      `openssl pkey -in ${name}-board.pem -pubout | openssl pkeyutl -derive -inkey ${name}-peer.pem -peerkey /dev/stdin`,
    );
  const curve25519 = {
    'x25519 public': publicKey('x25519-board', 32),
    'x25519 shared': shared('x25519'),
    'ed25519 public': publicKey('ed25519-board', 32),
    'ed25519 signature': hex('openssl pkeyutl -sign -inkey ed25519-board.pem -rawin -in message'),
    'ed25519 valid': '01',
    'ed25519 altered': '00',
  };
  const p256 = {
    'p256 public': publicKey('p256-board', 65),
    'p256 compressed': publicKey('p256-board', 33, '-ec_conv_form compressed'),
    'p256 shared': shared('p256'),
    'p256 valid': '01',
    'p256 altered': '00',
  };
  return { given, answers: { curve25519, p256 } };
}

it.each([
  ['an Uno, for 25519', UNO, ['curve25519'], '', 24_000],
  ['an Uno, for P-256', UNO, ['p256'], '', 24_000],
  ['a Mega', MEGA, ['curve25519', 'p256'], '', 150_000],
  ['a Mega that asks for the small variant', MEGA, ['curve25519', 'p256'], 'SMALL', 44_000],
])("gives OpenSSL's answers on %s", (_, board, curves, variant, mostFlash) => {
  const folder = scratchFolder();
  cpSync(new URL('KnownAnswers', import.meta.url), folder, { recursive: true });
  const { given, answers } = givenByOpenssl(folder);
  const header = [
    '#include <Arduino.h>',
    variant && `#define CARRYLAB_${variant}`,
    ...Object.keys(answers).map(
      (name) => `#define WITH_${name.toUpperCase()} ${curves.includes(name)}`,
    ),
    ...Object.entries(given).map(
      ([name, hex]) => `const uint8_t ${name}[] PROGMEM = {${hex.replace(/../g, '0x$&,')}};`,
    ),
  ].join('\n');
  writeFileSync(join(folder, 'given.h'), header);
  const { elf, flashBytes } = buildSketch(join(folder, 'KnownAnswers.ino'), libraries, board);
  const run = runSketch(elf, board, 'Done', 1);

  for (const [label, answer] of curves.flatMap((name) => Object.entries(answers[name])))
    expect(run.all(label).join().toLowerCase(), `${label}, given\n${header}`).toBe(answer);
  if (curves.includes('p256')) {
    const verify =
      'echo $SIGNATURE | xxd -r -p > sig; openssl dgst -sha256 -prverify p256-board.pem -signature sig message';
    expect(shell(verify, folder, { SIGNATURE: run.all('p256 signature') })).toBe('Verified OK');
  }
  expect(run.interrupts).toBeGreaterThan(100);
  expect(flashBytes).toBeLessThanOrEqual(mostFlash);
});
