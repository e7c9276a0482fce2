import { execFileSync } from 'node:child_process';
import { expect, test, type Page } from '@playwright/test';
import { PRESETS } from '../../src/catalog/literature';
import { readCompareLink, writeCompareLink } from '../../src/formats/compare-link';
import { finished } from './comparing';
import { button, downloaded, HYBRID5, pane, PMUL } from './page';

const FADD = 'secp160r1/fadd/paper';
const FINV = 'secp160r1/finv/paper';

const carrylab = (...words: string[]) =>
  JSON.parse(execFileSync('node', ['dist/cli/main.js', ...words, '--json'], { encoding: 'utf8' }));
const linkFor = (routines: string[], samples = 5) =>
  writeCompareLink({ routines, samples, seed: '1' });
const measured = (page: Page) => pane(page, 'Measured');

async function open(page: Page, fragment = '#/compare') {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await page.goto(fragment);
  await finished(page);
}

test('opens on the multipliers, sorts them, and opens a row in Explore', async ({ page }) => {
  await open(page);
  await expect(measured(page).locator('tbody tr')).toHaveCount(PRESETS[0].routines.length);
  await expect(pane(page, 'Against')).toContainText(/micro-ecc.*2,457peer.*e4d264b.*2026-12-25/);
  await button(page, 'Mean cycles').click();
  await expect(measured(page).getByRole('link').first()).toHaveText('int160/mul/karatsuba');
  await button(page, 'Each other').click();
  await page.getByLabel('First routine').selectOption(HYBRID5);
  await expect(pane(page, 'Against').getByRole('row', { name: /^mul / })).toHaveText(
    'mul800450−350',
  );

  await measured(page).getByRole('link', { name: HYBRID5, exact: true }).click();
  await expect(page.locator('.outcome')).toContainText('2,843 cycles');
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(measured(page).getByRole('link').first()).toHaveText('int160/mul/karatsuba');
});

test("a page's link reproduces in a fresh profile and in the command", async ({
  page,
  browser,
}) => {
  await open(page, linkFor([HYBRID5]));
  await button(page, '1 routine…').click();
  await page.getByLabel('Search').fill('binary inv');
  await page.getByLabel(FINV).check();
  await button(page, 'Close').click();
  await page.getByLabel('Samples').fill(' 30 ');
  await page.getByLabel('Seed').fill('héllo & co');
  await page.getByLabel('Seed').press('Enter');
  await expect(measured(page)).toContainText('30 samples');
  await finished(page);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share…').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect(url).toBe(page.url());

  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(url);
  await expect(stranger.getByText('✓ Reproduced')).toBeVisible();
  expect(await measured(stranger).textContent()).toBe(await measured(page).textContent());
  await stranger.context().close();
  for (const workers of ['1', '3'])
    expect(carrylab('reproduce', url, '--workers', workers).reproduced).toBe(true);
});

for (const cores of [1, 5]) {
  test(`the command's link reproduces in a page with ${cores} cores`, async ({ page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      cores,
    );
    await open(page, carrylab('bench', FINV, FADD, 'secp160r1/sign/fast', '--samples', '20').link);
    await expect(page.getByText('✓ Reproduced')).toBeVisible();
    expect(page.workers()).toHaveLength(cores);
  });
}

test('shows both figures when a routine has changed', async ({ page }) => {
  const { link } = carrylab('bench', HYBRID5);
  await page.context().route('**/mul-hybrid5.S', async (route) => {
    const source = await (await route.fetch()).text();
    await route.fulfill({ body: source.replace(/^\s+ret\b/m, '\nnop\nret') });
  });
  await open(page, link);
  await expect(page.getByText('✗ Differs')).toBeVisible();
  await expect(page.locator('.sentence')).toContainText('binary has changed');
  await expect(pane(page, 'Against').getByRole('row', { name: 'mean cycles' })).toContainText(
    '2,8432,844',
  );
  expect(page.url()).toContain(link);
});

test("asks before a long run, shows none of the link's figures, and can be cancelled", async ({
  page,
}) => {
  const link = readCompareLink(carrylab('bench', PMUL, '--samples', '1').link)!;
  await page.goto(writeCompareLink({ ...link, samples: 10_000 }));
  await expect(page.getByRole('dialog')).toContainText(/will take about \d+ minutes/);
  await button(page, 'Run it').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('td[data-column]')).toHaveCount(0);
  await button(page, 'Cancel').click();
  await page.getByLabel('Samples').fill('2');
  await button(page, 'Run').click();
  await finished(page);
});

for (const [link, reason] of [
  [linkFor([HYBRID5]).slice(0, -12), 'cut short'],
  [linkFor([HYBRID5]).replace('&d=', '&d=A'), 'edited'],
  [linkFor([HYBRID5]).replace('v=1', 'v=2'), 'newer Carrylab'],
  [linkFor([HYBRID5], 1e9), 'from 1 to 100,000'],
]) {
  test(`says "${reason}" of a link, and shows a working page`, async ({ page }) => {
    await open(page, link);
    await expect(page.locator('.notice')).toContainText(reason);
  });
}

test('reports and replaces a worker that dies', async ({ page }) => {
  await open(page, linkFor([FINV]));
  await page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('out of luck');
      }),
  );
  page.removeAllListeners('pageerror');
  await page.getByLabel('Samples').fill('200');
  await button(page, 'Run').click();
  await expect(page.locator('.notice')).toContainText(/A worker died.*out of luck/);
  await expect(measured(page)).toContainText('200 samples');
  await finished(page);
  expect(carrylab('reproduce', page.url()).reproduced).toBe(true);
});

test('recomputes time and energy for another platform, and keeps it in the link', async ({
  page,
}) => {
  await open(page, linkFor([HYBRID5]));
  await page.getByTitle('Clock and energy').click();
  await page.getByLabel('MICA2').check();
  await expect(measured(page)).toContainText('711 µs9.81 µJ688M');
  await page.getByLabel('Usable battery').fill('6,750');
  await expect(page.getByRole('dialog')).toContainText('could be 6750 or 6.750');
  await page.getByLabel('Usable battery').fill('13,5 J');
  await page.reload();
  await expect(measured(page)).toContainText('711 µs9.81 µJ1.38M');
});

test('exports every format, with a label that stays text', async ({ page }) => {
  const label = '<script>alert(1)</script> & \\input{x}';
  await open(page, linkFor([HYBRID5, FADD]));
  const { hash } = carrylab('bench', HYBRID5).results[0];
  await button(page, 'Export…').click();
  await page.getByLabel('Label').fill(label);
  await expect(page.locator('.sentence')).toContainText(label);
  for (const name of [
    'CSV',
    'JSON',
    'Markdown',
    'LaTeX',
    'Categories',
    'Flash',
    'Spread',
    'Profile for speedscope',
  ]) {
    const text = await downloaded(page, page.getByRole('dialog').getByRole('button', { name }));
    for (const stated of [hash, '0.1.0', 'seed', 'first instruction'])
      expect(text, name).toContain(stated);
    if (!text.startsWith('<svg')) continue;
    const parsed = await page.evaluate((svg) => {
      const { documentElement: root } = new DOMParser().parseFromString(svg, 'image/svg+xml');
      return [root.querySelector('script, parsererror'), root.querySelector('text')!.textContent];
    }, text);
    expect(parsed).toEqual([null, label]);
    expect(text).not.toContain('var(');
  }
});
