import { mkdirSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { PRESETS } from '../../src/catalog/literature';
import { writeCompareLink, type CompareLink } from '../../src/formats/compare-link';
import { typesetArticle } from '../support/latex';
import { workOf } from '../support/works';
import { PHONE } from './layout';
import { button, downloaded, HYBRID5, pane } from './page';
import { scanQrCodes } from './qr-scanner';
import { findMisplacedText } from './svg-text';

const KARATSUBA = 'int160/mul/karatsuba';
const IDLE = 'int160/mul/own-idle';
const TRADE_OFFS = ['Flash', 'Gates', 'Security'];
const own = { [IDLE]: workOf('.global idle\nidle: ret\n', 'idle.S') };

const plot = (page: Page) => page.locator('.plot > svg');
const plotTabs = (page: Page) =>
  page.getByRole('group', { name: 'Plot', exact: true }).getByRole('button');
const exporter = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

async function open(page: Page, link: Pick<CompareLink, 'routines'> & Partial<CompareLink>) {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await page.goto(writeCompareLink({ samples: 1, seed: '1', ...link }));
  await expect(
    pane(page, 'Measured').locator('[data-column=cycles_mean]', { hasText: /\d/ }),
  ).toHaveCount(link.routines.length, { timeout: 80_000 });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}

/** A plot is drawn in an effect, after its pane has been measured. */
async function expectPlotToFit(page: Page, where: string) {
  const width = (await page.locator('.plot').boundingBox())!.width;
  await expect
    .poll(async () => Math.abs(Number(await plot(page).getAttribute('width')) - width))
    .toBeLessThan(1);
  expect.soft(await plot(page).evaluate(findMisplacedText), where).toEqual([]);
}

async function expectEveryPlotToFit(page: Page, screen: string) {
  await expect(plot(page)).toBeVisible();
  for (const tab of await plotTabs(page).all()) {
    await tab.click();
    await expectPlotToFit(page, `${await tab.textContent()} on ${screen}`);
  }
}

/** Opens each plot's file by itself, and gives the texts in it, by the plot's name. */
async function checkedSvgFiles(page: Page): Promise<Record<string, string[]>> {
  await expect(
    page.getByRole('group', { name: 'A plot as SVG' }).getByRole('button'),
  ).not.toHaveCount(0);
  const viewer = await page.context().newPage();
  const texts: Record<string, string[]> = {};
  for (const choice of await page
    .getByRole('group', { name: 'A plot as SVG' })
    .getByRole('button')
    .all()) {
    const name = (await choice.textContent())!;
    const file = await downloaded(page, choice);
    await viewer.goto(`data:image/svg+xml;base64,${Buffer.from(file).toString('base64')}`);
    expect
      .soft(await viewer.locator(':root').evaluate(findMisplacedText), `the file of ${name}`)
      .toEqual([]);
    texts[name] = await viewer.locator('text').allTextContents();
    if (!TRADE_OFFS.includes(name)) continue;
    // Paper has no tooltips, so each routine is named, or counted as in "hybrid10 +3".
    const dots = await viewer.locator('circle > title').allTextContents();
    const routines = new Set(dots.flatMap((dot) => dot.split(', ')));
    const labelled = texts[name].map((text) => {
      const [, routine, more = 0] = /^(.*?)(?: \+(\d+))?$/.exec(text)!;
      return routines.has(routine) ? 1 + Number(more) : 0;
    });
    expect
      .soft(
        labelled.reduce((sum, count) => sum + count),
        `names in ${name}`,
      )
      .toBe(routines.size);
  }
  await viewer.close();
  return texts;
}

for (const { id, title, routines } of PRESETS) {
  test(`${id} fits the screen, its SVG files and a LaTeX page`, async ({ page }, { outputDir }) => {
    test.slow();
    // A second sample gives the spread its width, but takes long for a whole k·P.
    const samples = routines.some((routine) => routine.includes('/pmul/')) ? 1 : 3;
    await open(page, { routines: [...routines], samples, preset: id, label: title });
    await expectEveryPlotToFit(page, 'a projector');

    await button(page, 'Export…').click();
    await checkedSvgFiles(page);
    mkdirSync(outputDir, { recursive: true });
    const printed = typesetArticle(await downloaded(page, exporter(page, 'LaTeX')), outputDir);
    expect(printed).not.toContain('U+');
    for (const row of csvParse(await downloaded(page, exporter(page, 'CSV')))) {
      // A long name has its chip on the next line. A letter after it points to the note on hardware.
      const lines = printed
        .split('Measured by')[0]
        .replace(/^( *\S+)( .*)\n *(@\S+)$/gm, '$1$3$2')
        .match(new RegExp(`^ *${row.id} ?[a-c]? .*`, 'gm'));
      expect(lines, row.id).toEqual([
        expect.stringContaining(Number(row.cycles_max).toLocaleString('en-US')),
        expect.stringContaining(row.security_bits ? `${row.security_bits} bits` : '–'),
        ...('area' in row ? [expect.stringContaining(row.area ? ' ns' : '–')] : []),
      ]);
    }
    await button(page, 'Close').click();

    await page.setViewportSize(PHONE);
    await button(page, 'Plots').click();
    await expectEveryPlotToFit(page, 'a phone');
  });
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
