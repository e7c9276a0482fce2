import { expect, test, type Page } from '@playwright/test';
import { CURVES } from '../../src/lab/handshake/choices';
import { expectAccessibleAndUnscrolled, PHONE } from './layout';
import { openLesson } from './lessons';
import { button, pane } from './page';

const MESSAGE = '<b>Door 7</b> is open 🔓';
const ON_SECP160R1 = '#/handshake?v=1&routine=secp160r1/ecdh/fast&seed=1&transit=untouched';
const outcome = (page: Page) => page.locator('.top-bar .outcome');
const choose = (page: Page, label: string, value: string) =>
  page.getByRole('combobox', { name: label }).selectOption(value);

test('passes a typed message on every curve that has ecdh', async ({ page }) => {
  await page.goto('#/learn');
  await page.getByRole('link', { name: 'the handshake' }).click();
  await page.getByLabel('Message').fill(MESSAGE);
  await choose(page, 'B is', 'chip');
  for (const { id } of CURVES) {
    await choose(page, 'Curve', id);
    await expect(pane(page, 'Time and energy').getByTitle(id).first()).toBeVisible();
    await expect(outcome(page)).toHaveText('✓ Same secret✓ Matches BigInt');
    await expect(page.getByLabel('Read by B')).toHaveText(MESSAGE);
    const secret = await page.locator('[data-stage=secret] [data-who=a] code').innerText();
    const seen = (await page.locator('[data-who=gateway]').allInnerTexts()).join();
    expect(seen).not.toContain(secret);
    expect(seen).not.toContain('Door');
    await expect(pane(page, 'Time and energy').locator('tbody tr')).toHaveText([
      /s.*mJ$/,
      /s.*mJ$/,
    ]);
    await expectAccessibleAndUnscrolled(page);
  }
});

test("opens on X25519 against the browser's own, also from an Uno", async ({ page }) => {
  await page.goto('#/handshake');
  for (const [chip, id] of [
    ['atmega128', 'x25519/ecdh/fast'],
    ['atmega328p', 'x25519/ecdh/small@atmega328p'],
  ]) {
    await choose(page, 'Chip of A', chip);
    await expect(pane(page, 'Time and energy').getByTitle(id).first()).toBeVisible();
    await expect(outcome(page)).toHaveText('✓ Same secret✓ Matches BigInt');
    await expect(page.locator('[data-stage=private] [data-who=b]')).toContainText('WebCrypto');
    await expect(pane(page, 'Time and energy').locator('tbody tr')).toHaveCount(1);
    await expectAccessibleAndUnscrolled(page);
  }
});

test('shows the refusal of a changed key, and keeps it in the address', async ({ page }) => {
  await page.goto(ON_SECP160R1);
  await page.getByLabel('Message').fill(MESSAGE);
  await choose(page, 'Gateway', 'flipped');
  await expect(page).toHaveURL(/transit=flipped/);
  await page.reload();
  await expect(outcome(page)).toHaveText('✗ Key refused✓ Matches BigInt');
  await expect(page.locator('[data-who=gateway] mark')).toHaveCount(1);
  await expect(pane(page, 'Time and energy')).toContainText('refused after');
  await expect(page.getByLabel('Read by B')).toHaveCount(0);
  await expectAccessibleAndUnscrolled(page);

  await choose(page, 'Gateway', 'replaced');
  await expect(page.getByLabel('Read by the gateway')).toHaveText(MESSAGE);
  await expect(page.getByLabel('Read by B')).toHaveCount(0);
});

test('keeps a message that is too long, and says so', async ({ page }) => {
  await page.goto('#/handshake');
  await page.getByLabel('Message').fill('x'.repeat(2001));
  await expect(page.getByText('2,000 characters at most')).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('x'.repeat(2001));
});

test('fits a phone, and opens the first example for a bad link', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/handshake?v=1&routine=int160/mul/plain&seed=1&transit=untouched');
  await expect(page.locator('.notice')).toContainText('agrees on no key');
  await expect(outcome(page)).toContainText('Same secret');
  await expectAccessibleAndUnscrolled(page);
  await button(page, 'Timeline').click();
  await expectAccessibleAndUnscrolled(page);
});

test("checks the lesson's exercise", async ({ page }) => {
  const status = page.locator('.exercise [role=status]');
  await openLesson(page, 'handshake', 'exercise');
  await expect(status).toContainText('B reads it');
  await choose(page, 'Gateway', 'flipped');
  await expect(status).toContainText('A refuses');
  await choose(page, 'Curve', 'mont160/ecdh/fast');
  await expect(status).toContainText('Solved');
  await page.getByRole('combobox', { name: 'Curve' }).press('PageUp');
  await expect(page).toHaveURL(/step=replaced/);
});

test('shows no result of the last request while the next one runs', async ({ page }) => {
  await page.goto('#/handshake');
  await expect(outcome(page)).toContainText('Same secret');
  await page.context().route('**/asm/oef239/**', () => {});
  await choose(page, 'Curve', 'oef239/ecdh/paper');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('.pane code, .pane tbody, .verdict')).toHaveCount(0);
  await expect(page.getByLabel('Message')).toBeEditable();
  expect(page.url()).toContain('routine=oef239/ecdh/paper');
});

test('ends on the last of several quick choices', async ({ page }) => {
  await page.goto(ON_SECP160R1);
  await choose(page, 'Gateway', 'replaced');
  await choose(page, 'Gateway', 'flipped');
  await expect(outcome(page)).toHaveText('✗ Key refused✓ Matches BigInt');
});

for (const message of [MESSAGE, 'x'.repeat(2001)]) {
  test(`keeps ${message.length} characters through a quick reload and a lesson`, async ({
    page,
  }) => {
    await page.goto('#/handshake');
    await page.getByLabel('Message').fill(message);
    await page.reload();
    await expect(page.getByLabel('Message')).toHaveValue(message);
    await page.getByLabel('Message').fill(`${message}!`);
    await openLesson(page, 'handshake', 'replaced');
    await expect(page.locator('.words h2')).toBeVisible();
    await expect(page.locator('.guesses, .stage').first()).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel('Message')).toHaveValue(`${message}!`);
    await expect(outcome(page)).toContainText('Same secret');
  });
}
