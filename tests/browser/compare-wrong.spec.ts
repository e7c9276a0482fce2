// Wrong code is marked wherever Compare shows it, and never ranked.
import { expect, test, type Page } from '@playwright/test';
import { writeCompareLink } from '../../src/formats/compare-link';
import { BROKEN, RARELY_WRONG, workOf } from '../support/works';
import { expectAccessibleAndUnscrolled, expectEveryTabToFit, PHONE } from './layout';
import { button, HYBRID5, pane } from './page';

const own = (name: string) => `int160/mul/own-${name}`;

async function open(page: Page, texts: Record<string, string>, shipped = [HYBRID5]) {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  const works = Object.entries(texts).map(([name, text]) => [own(name), workOf(text)] as const);
  const routines = [...works.map(([id]) => id), ...shipped];
  await page.goto(
    writeCompareLink({ routines, own: Object.fromEntries(works), samples: 4, seed: '1' }),
  );
}

test('tells wrong results, faults and breaches apart, and ranks none of them', async ({ page }) => {
  const texts = { ret: 'ret', abi: BROKEN.abi, fault: BROKEN.fault };
  await open(page, texts, ['int160/mul/plain', HYBRID5]);
  await expect(page.locator('.verdict')).toHaveText('✗ 2 routines wrong, 1 breaks convention');
  await button(page, 'Mean cycles').click();
  await expect(pane(page, 'Measured').locator('tbody th')).toHaveText([
    `${HYBRID5}proved`,
    'int160/mul/plainproved',
    `${own('ret')}✗ wrong`,
    `${own('abi')}✗ breaks convention`,
    `${own('fault')}✗ faults`,
  ]);
  await expect(page.locator('.outside .ours th')).toHaveText('hybrid5');
  await expectAccessibleAndUnscrolled(page);

  await button(page, 'Each other').click();
  await expect(page.getByLabel('Second routine')).toHaveValue(HYBRID5);
  await page.getByLabel('Second routine').selectOption(own('ret'));
  await expect(page.locator('.pair .flaw-mark')).toHaveText('✗ wrong');
  await expect(page.locator('.pair [data-line=all]')).toHaveText('all6,8384–');
  await expect(page.locator('.pair .change span')).toHaveCount(0);
  await page.setViewportSize(PHONE);
  await expect(page.getByRole('group', { name: 'Pane' })).toBeVisible();
  await expectEveryTabToFit(page);
});

test("fails code that only the checker catches, and opens the checker's case", async ({ page }) => {
  await open(page, { rare: RARELY_WRONG });
  await expect(page.locator('.verdict')).toHaveText('✗ 1 routine wrong');
  await expect(page.locator('.sentence')).toContainText("is WRONG on the checker's inputs");
  await page.getByRole('link', { name: own('rare') }).click();
  await expect(page).toHaveURL(/#\/explore/);
  await expect(page.locator('.verdict.wrong')).toBeVisible();
});

test("sets no wrong figure beside a paper's", async ({ page }) => {
  await page.context().route('**/mul-hybrid5.S', async (route) => {
    const source = await (await route.fetch()).text();
    await route.fulfill({ body: source.replace(/^routine .*$/m, '$&\nret') });
  });
  const routines = ['int160/mul/hybrid10', HYBRID5, 'secp160r1/pmul/paper'];
  await page.goto(writeCompareLink({ routines, samples: 1, seed: '1', preset: 'uhsadel-6.2' }));
  const line = page.locator('.beside-paper').getByRole('row', { name: 'a·b, d = 5' });
  await expect(line.locator('.flaw-mark')).toHaveText(['✗ wrong', '✗ wrong']);
});

test('names code that does not assemble, until the form asks for something else', async ({
  page,
}) => {
  await open(page, { typo: BROKEN.syntax });
  await expect(page.locator('.sentence')).toContainText(/could not be run.*own-typo: mine\.S:\d+/);
  await expect(page.locator('.verdict')).toHaveCount(0);
  await page.getByLabel('Seed').fill('2');
  await expect(page.locator('.sentence')).toContainText('Press Run');
});
