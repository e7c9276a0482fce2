import { expect, test, type Page } from '@playwright/test';
import { writeEditLink, type Work } from '../../src/formats/work';
import { byteMultiplier, HIDING_A_FAULT, PLAIN, workOf } from '../support/works';

const PROOF = { timeout: 30_000 };
const pane = (page: Page) => page.locator('.verdict-pane');
const edit = (page: Page, work: Work) => page.goto(`./${writeEditLink({ work })}`);

/** Its loops end only with its data, so the prover follows paths up to its limit. */
const SLOW_TO_PROVE = PLAIN.replace(
  /^int160_mul_plain:/m,
  '$&\n movw r30, r22\n ld r18, Z+\n ld r19, Z\n1: dec r18\n brne 1b\n1: dec r19\n brne 1b',
);

test('Edit proves code that passes its tests, and says what it assumes', async ({ page }) => {
  await edit(page, workOf(PLAIN));
  await pane(page).getByText('Proved right for all inputs, and constant-time.').click(PROOF);
  await expect(pane(page)).toContainText('r, a and b lie at');
  await page.locator('.cm-content').pressSequentially('nop\n');
  await expect(pane(page)).not.toContainText('Proved');
});

test('a fault that no test finds is refuted, and opens in Explore', async ({ page }) => {
  await edit(page, workOf(HIDING_A_FAULT));
  await expect(pane(page)).toContainText('the prover found an input that breaks it', PROOF);
  await expect(page.locator('.verdict')).toContainText('Fails');
  await expect(pane(page).locator('dl.example')).toContainText(/0badc0de/i);
  await pane(page).getByRole('button', { name: 'Open in Explore' }).click();
  await expect(page).toHaveURL(/#\/explore.*0badc0de/i);
  await expect(page.locator('.verdict')).not.toContainText('Matches');
});

test('a proof can be cancelled, and typing does not wait for one', async ({ page }) => {
  await edit(page, workOf(SLOW_TO_PROVE));
  await pane(page).getByRole('button', { name: 'Cancel' }).click(PROOF);
  await expect(pane(page)).toContainText('The proof was cancelled');
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(pane(page)).toContainText('Proving it', PROOF);
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(PLAIN);
  await expect(pane(page)).not.toContainText('Proving it');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(pane(page)).toContainText('Proved right', PROOF);
});

test('the rule is met by a proof, and not by what is unknown', async ({ page }) => {
  const rule = page.locator('.rules li', { hasText: 'Proved right for all inputs' });
  const under = (text: string) => ({ ...workOf(text), as: 'int8/mul', rules: { proved: true } });
  await edit(page, under(byteMultiplier()));
  await expect(rule.getByRole('img', { name: 'met', exact: true })).toBeVisible(PROOF);
  await edit(page, under(byteMultiplier().replace('clr r1', 'clr r1\nin r0, 0x16')));
  await expect(rule).toContainText('is a port', PROOF);
  await expect(page.locator('.verdict')).toContainText('Breaks a rule');
});

test('Explore marks a proved routine, repeats its proof, and offers one on another chip', async ({
  page,
}) => {
  for (const [id, button] of [
    ['secp160r1/fadd/fast', 'Proved for all inputs…'],
    ['secp160r1/fadd/fast@atmega328p', 'Prove…'],
  ]) {
    await page.goto(`./#/explore?v=1&routine=${id}&at=0&view=summary`);
    await page.getByRole('button', { name: button, exact: true }).click();
    const dialog = page.getByRole('dialog', { name: 'Proof' });
    await expect(dialog).toContainText('r = a + b mod p for every valid input', PROOF);
    await dialog.getByRole('button', { name: 'Close' }).click();
  }
  await page.goto('./#/explore?v=1&routine=secp160r1/finv/fast&at=0&view=summary');
  await expect(page.getByText('From BigInt')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Prove/ })).toHaveCount(0);
});

test('Explore says why a dropped carry is always 0', async ({ page }) => {
  await page.goto(`./#/explore?v=1&routine=int160/mul/hybrid5&at=125&view=inside`);
  await expect(page.locator('.narration')).toContainText(
    "a product's high byte is at most FE",
    PROOF,
  );
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.why-no-carry')).toHaveCount(0);
});

test('Compare marks the proved routines', async ({ page }) => {
  await page.goto('./#/compare');
  await expect(page.locator('tr[data-routine="int160/mul/karatsuba"] .proved-mark')).toBeVisible(
    PROOF,
  );
});
