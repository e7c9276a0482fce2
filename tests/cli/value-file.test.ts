import { sign } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrylab } from '../support/command';
import { keyPair } from '../support/keys';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const { privateKey, publicKey, publicPem } = keyPair('files');

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return `@${join(folder, name)}`;
}

it.each([
  ['key.pem', publicPem],
  ['key.der', publicKey.export({ format: 'der', type: 'spki' })],
])(
  'verifies a binary DER signature with %s, on a message that starts with @',
  async (name, key) => {
    const sig = file('sig.der', sign('sha256', Buffer.from('@home'), privateKey));
    const { stdout } = await carrylab([
      'run',
      'secp160r1/verify/fast',
      `p=${file(name, key)}`,
      `sig=${sig}`,
      'message=@home',
      '--json',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ outputs: { valid: true }, verified: true });
  },
);

it.each([
  [`@${join(folder, 'absent')}`, 'a: cannot read'],
  [`@${folder}`, 'a: cannot read'],
  [file('huge', '1'.repeat(20_000)), 'over 10000 bytes'],
  [file('empty', ''), 'a: is empty'],
])('refuses a file that holds no value (%#)', async (value, cause) => {
  const { stderr } = await carrylab(['run', 'int160/mul/hybrid5', `a=${value}`]);
  expect(stderr).toContain(cause);
});
