import { expect, test, type Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { PRESETS } from '../../src/catalog/literature';
import { writeCompareLink, type CompareLink } from '../../src/formats/compare-link';
import { workOf } from '../support/works';
import { checkedSvgFiles, expectEveryPlotToFit, exporter, plot, plotTabs } from './comparing';
import { button, downloaded, HYBRID5, pane } from './page';
import { scanQrCodes } from './qr-scanner';
import { findMisplacedText } from './svg-text';

const KARATSUBA = 'int160/mul/karatsuba';
const IDLE = 'int160/mul/own-idle';
const own = { [IDLE]: workOf('.global idle\nidle: ret\n', 'idle.S') };

async function open(page: Page, link: Pick<CompareLink, 'routines'> & Partial<CompareLink>) {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await page.goto(writeCompareLink({ samples: 1, seed: '1', ...link }));
  await expect(
    pane(page, 'Measured').locator('[data-column=cycles_mean]', { hasText: /\d/ }),
  ).toHaveCount(link.routines.length, { timeout: 80_000 });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}

test('the check of a drawing finds clipped and overprinted text', async ({ page }) => {
  await page.setContent(`<svg viewBox="0 0 100 60" width="200" font-size="10">
    <text x="90" y="10">edge</text><text y="25">under</text><text x="9" y="30">over</text>
    <text y="50">name</text><circle cx="9" cy="47" r="3"><title>k</title></circle></svg>`);
  expect(await page.locator('svg').evaluate(findMisplacedText)).toEqual([
    '"edge" is clipped',
    '"under" covers "over"',
    '"name" covers the dot of k',
  ]);
});

test('a long label stays inside the SVG files', async ({ page }) => {
  const label = `n ≤ 160, τ and 中文 🔓 ${'W'.repeat(170)}`;
  await open(page, { routines: [HYBRID5], label, seed: label });
  await expectEveryPlotToFit(page, 'a projector');
  await button(page, 'Export…').click();
  const { Flash } = await checkedSvgFiles(page);
  expect(Flash.join('')).toContain(label);
});

test('the exported table follows the sort', async ({ page }) => {
  await open(page, { routines: [HYBRID5, KARATSUBA, 'int160/mul/plain'] });
  for (const first of [KARATSUBA, 'int160/mul/plain']) {
    await button(page, 'Mean cycles').click();
    await button(page, 'Export…').click();
    const rows = csvParse(await downloaded(page, exporter(page, 'CSV')));
    expect(rows.map(({ id }) => id).slice(0, 2)).toEqual([first, HYBRID5]);
    await button(page, 'Close').click();
  }
});

test('wrong code is named beside each plot, and has no mark in it', async ({ page }) => {
  await open(page, { routines: [IDLE, HYBRID5, KARATSUBA], own });
  await expect(plot(page)).toBeVisible();
  for (const tab of await plotTabs(page).all()) {
    await tab.click();
    await expect(page.getByText('Wrong, so not plotted: own-idle')).toBeVisible();
    await expect(plot(page)).toContainText('karatsuba');
    await expect(plot(page)).not.toContainText('own-idle');
  }
  await button(page, 'Export…').click();
  const files = Object.values(await checkedSvgFiles(page));
  expect(files).toHaveLength(3);
  for (const texts of files) {
    expect(texts).toContain('Wrong, so not plotted: own-idle');
    expect(texts).not.toContain('own-idle');
    expect(texts.join(' ')).not.toContain('Every result matched');
  }
});

test('nothing is plotted when all the code is wrong', async ({ page }) => {
  await open(page, { routines: [IDLE], own });
  await expect(page.getByText('Wrong, so not plotted: own-idle')).toBeVisible();
  await expect(plot(page)).toHaveCount(0);
  await button(page, 'Export…').click();
  await expect(exporter(page, 'Flash')).toBeDisabled();
  expect(await downloaded(page, exporter(page, 'Markdown'))).not.toContain('matched BigInt');
});

for (const [colorScheme, routines] of [
  ['light', [HYBRID5]],
  ['dark', PRESETS.find(({ id }) => id === 'liu-1')!.routines],
] as const) {
  test(`the QR code of ${routines.length} routines scans as their link, ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, { routines: [...routines] });
    await button(page, 'Share…').click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(await scanQrCodes(await page.getByRole('dialog').screenshot())).toEqual([link]);
  });
}
