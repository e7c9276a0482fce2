import { verify } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { keyPair } from '../support/keys';
import { button, chooseRoutine, field, open, pane, sentence } from './page';

test('signs with a pasted PEM key, and says that the key goes into the link', async ({ page }) => {
  const { d, privatePem, publicKey } = keyPair('page');
  await open(page, 'secp160r1/sign/fast');
  await field(page, 'd').fill(privatePem);
  await field(page, 'message').fill('<b>a & b</b>');
  await expect(page.locator('#reading-d')).toContainText('goes into the link');
  await button(page, 'Run').click();
  await expect(page).toHaveURL(new RegExp(`d=0x${d}`));
  await page.reload();
  await expect(field(page, 'message')).toHaveValue('<b>a & b</b>');
  const der = await pane(page, 'Result').locator('dt:text-is("der") + dd').first().textContent();
  expect(verify('sha256', Buffer.from('<b>a & b</b>'), publicKey, Buffer.from(der!, 'hex'))).toBe(
    true,
  );
});

test('shows where two runs part, and that a constant-time routine has one path', async ({
  page,
}) => {
  await open(page, 'secp160r1/fadd/paper', 'at=0&view=timing');
  await expect(pane(page, 'Spread of cycles')).toContainText('the timing depends on a and b');
  await button(page, 'Go there').click();
  await expect(sentence(page)).toContainText('Branch if');
  await chooseRoutine(page, 'secp160r1/fadd/fast');
  await expect(pane(page, 'Spread of cycles')).toContainText('executed the same instructions');
});

test('exports the chosen routines as a zip', async ({ page }) => {
  await open(page);
  await button(page, 'Export…').click();
  await page.getByRole('checkbox', { name: 'secp160r1/fmul/fast' }).check();
  await page.getByRole('dialog').getByLabel('Chip').selectOption('atmega328p');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files).sort()).toEqual([
    'carrylab-example.c',
    'carrylab.S',
    'carrylab.h',
    'carrylab.hex',
  ]);
  expect(strFromU8(files['carrylab.h'])).toMatch(
    /int160_mul_hybrid5[^]*Timing: +constant[^]*secp160r1_fmul_fast/,
  );
  expect(strFromU8(files['carrylab.h'])).toContain('measured on a simulated ATmega328P');
});

test('downloads the Arduino library as one folder, as the IDE wants it', async ({ page }) => {
  await open(page);
  await button(page, 'Export…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Arduino library').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files).filter((name) => !name.startsWith('Carrylab/'))).toEqual([]);
  expect(strFromU8(files['Carrylab/library.properties'])).toContain('architectures=avr');
  expect(Object.keys(files).filter((name) => name.endsWith('.ino'))).toHaveLength(3);
});

test("exports for the run's chip, refuses what does not fit it, and keeps the choice for another", async ({
  page,
}) => {
  await open(page, 'secp160r1/fmul/fast@atmega328p');
  await button(page, 'Export…').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Chip')).toHaveValue('atmega328p');
  await dialog.getByRole('checkbox', { name: 'secp160r1/gmul/fast' }).check();
  await button(page, 'Download').click();
  await expect(dialog.getByRole('alert')).toContainText('more than the ATmega328P has');
  await dialog.getByLabel('Chip').selectOption('atmega2560');
  await expect(dialog.getByRole('alert')).toBeEmpty();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(strFromU8(unzipSync(readFileSync(await download.path()))['carrylab.h'])).toMatch(
    /simulated ATmega2560[^]*secp160r1_fmul_fast[^]*secp160r1_gmul_fast/,
  );
});
