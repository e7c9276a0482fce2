import { expect, test } from '@playwright/test';
import { SOURCE_PAPERS } from '../../src/catalog/literature/sources';
import { writePaperLink } from '../../src/formats/paper-link';
import { expectAccessibleAndUnscrolled, PHONE } from './layout';
import { button, open, pane, picker, verified } from './page';

for (const [index, { id, name, corrections, presets }] of SOURCE_PAPERS.entries()) {
  test(`sets a table of ${name} beside ours, and opens a row in Explore`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await open(page);
    await page.getByRole('link', { name: 'Papers' }).click();
    await page.getByRole('link', { name }).click();
    await expect(page).toHaveURL(new RegExp(`paper=${id}$`));
    await expect(pane(page, 'The paper').getByRole('term')).toHaveCount(corrections.length);
    const tables = page.getByRole('navigation', { name: 'Tables' }).getByRole('link');
    await expect(tables).toHaveCount(presets.length);
    await expect(page.getByText('All match BigInt')).toBeVisible({ timeout: 60_000 });
    await expect(page.locator('.beside-paper')).not.toContainText(/…|NaN/);
    await expectAccessibleAndUnscrolled(page);

    const row = page.locator('.beside-paper a').last();
    const [, routine] = /^Open (\S+)/.exec((await row.getAttribute('title'))!)!;
    await row.click();
    await expect(picker(page)).toContainText(routine);
    await verified(page);
  });
}

test('claims nothing of a table until it is measured, on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(writePaperLink({ paper: 'uhsadel', table: 'uhsadel-5.1' }));
  await expect(page.getByText('All match BigInt')).toBeVisible();
  await expectAccessibleAndUnscrolled(page);
  await page.context().route('**/asm/secp160r1/**', () => {});
  await page.getByRole('link', { name: 'Table 6.2' }).click();
  await expect(page.getByRole('row', { name: /^k·P/ }).first()).toContainText('…');
  await expect(page.getByText('All match BigInt')).toHaveCount(0);
  await button(page, 'Paper').click();
  await expectAccessibleAndUnscrolled(page);
});

test('names what a bad link asks for, and opens the first paper', async ({ page }) => {
  await page.goto('#/papers?v=1&paper=<b>x');
  await expect(page.locator('.notice')).toContainText('no paper "<b>x"');
  await page.goto('#/papers?v=1&paper=kumar&table=uhsadel-5.1');
  await expect(page.locator('.notice')).toContainText('no table "uhsadel-5.1"');
  await expect(pane(page, 'The paper')).toContainText('Uhsadel');
});
