// Simulated cycles are exact, so the manual's table is both their record and their pin. After a change
// that is meant to move them: npx vitest run --project reference tests/reference/arduino/costs -u
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { beforeAll, expect, it } from 'vitest';
import { outsideFigures } from '../../../src/catalog/literature';
import { formatCount } from '../../../src/formats/units';
import { BOARDS, UNO } from './boards';
import { libraryFor } from './calls';
import { typicalCalls } from './functions';

const CYCLES_PER_MILLISECOND = 16_000;
const MANUAL = '../../../docs/firmware.md';

/** In the table's order, each with the operation whose peers do the same work. */
const FUNCTIONS = {
  x25519_public: 'x25519/ecdh',
  x25519: 'x25519/ecdh',
  ed25519_keypair: 'ed25519/keygen',
  ed25519_sign: 'ed25519/sign',
  ed25519_verify: 'ed25519/verify',
  p256_public: 'secp256r1/gmul',
  p256_public_compressed: '',
  p256_ecdh: 'secp256r1/ecdh',
  p256_sign: 'secp256r1/sign',
  p256_verify: 'secp256r1/verify',
  p256_signature_to_der: '',
  p256_signature_from_der: '',
  sha256: '',
  sha512: '',
};
const PEERS = /Arduino|micro-ecc/;

const milliseconds = (cycles: number) => cycles / CYCLES_PER_MILLISECOND;
const written = (time: number) => (time < 10 ? time.toFixed(2) : formatCount(Math.round(time)));

const costs = new Map();

beforeAll(async () => {
  const { secretOnes, publicOnes } = typicalCalls('1');
  for (const board of BOARDS) {
    const link = await libraryFor(board.chip);
    const bare = link([]).flashBytes;
    for (const [name, args] of Object.entries({ ...secretOnes, ...publicOnes })) {
      const { call, flashBytes } = link([name]);
      const { cycles, stackBytes } = call(name, args).machine;
      const stack = stackBytes + board.chip.returnAddressBytes;
      costs.set(`${board.name} ${name}`, {
        time: milliseconds(cycles),
        flash: flashBytes - bare,
        stack,
      });
    }
  }
}, 120_000);

it("pins the manual's table", async () => {
  const rows = Object.entries(FUNCTIONS).map(([name, operation]) => {
    const cells = BOARDS.flatMap((board) => {
      const { time, flash, stack } = costs.get(`${board.name} ${name}`);
      return [written(time), formatCount(flash), formatCount(stack)];
    });
    const peer = outsideFigures([`${operation}/fast`]).find((figure) => PEERS.test(figure.name));
    return `| \`${name}\` | ${cells.join(' | ')} | ${peer ? written(milliseconds(peer.cycles)) : ''} |\n`;
  });
  const manual = readFileSync(new URL(MANUAL, import.meta.url), 'utf8');
  const table = /(?<=^\| `carrylab_…`.*\n\|.*\n)(\|.*\n)+/m;
  expect(manual).toMatch(table);
  const text = await format(manual.replace(table, rows.join('')), { parser: 'markdown' });
  await expect(text).toMatchFileSnapshot(MANUAL);
});

it.each([
  ['x25519_public', 1000],
  ['x25519', 1000],
  ['ed25519_sign', 400],
  ['p256_sign', 550],
])('keeps %s on an Uno under %i ms', (name, most) => {
  expect(costs.get(`${UNO.name} ${name}`).time).toBeLessThan(most);
});
