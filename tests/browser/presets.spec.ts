// Every ready-made comparison, on the screen and on paper.
import { mkdirSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { PRESETS } from '../../src/catalog/literature';
import { writeCompareLink } from '../../src/formats/compare-link';
import { typesetArticle } from '../support/latex';
import { checkedSvgFiles, expectEveryPlotToFit, exporter, finished } from './comparing';
import { expectAccessibleAndUnscrolled, expectEveryTabToFit, PHONE } from './layout';
import { button, downloaded, HYBRID5 } from './page';

async function expectLatexToPrintEveryRow(page: Page, folder: string) {
  mkdirSync(folder, { recursive: true });
  const printed = typesetArticle(await downloaded(page, exporter(page, 'LaTeX')), folder);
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
}

for (const [index, { id, title, question }] of PRESETS.entries()) {
  test(`${id} fits a projector, a phone, its SVG files and a LaTeX page`, async ({ page }, {
    outputDir,
  }) => {
    test.slow();
    page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
    // Each in one theme, as colours do not depend on the figures.
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await page.goto(writeCompareLink({ routines: [HYBRID5], samples: 1, seed: '1' }));
    await finished(page);
    // On a slow machine, the longest of them asks first.
    await page.addLocatorHandler(button(page, 'Run it'), (runIt) => runIt.click());
    await page.getByLabel('Ready-made comparison').selectOption(id);
    await expect(page.locator('.sentence')).toHaveText(question, { timeout: 60_000 });
    await finished(page);
    await page.removeLocatorHandler(button(page, 'Run it'));
    await expectAccessibleAndUnscrolled(page);
    await expectEveryPlotToFit(page, 'a projector');

    await button(page, 'Export…').click();
    await page.getByLabel('Label').fill(title);
    await checkedSvgFiles(page);
    await expectLatexToPrintEveryRow(page, outputDir);
    await button(page, 'Close').click();

    await page.setViewportSize(PHONE);
    await expect(page.getByRole('group', { name: 'Pane' })).toBeVisible();
    await expectEveryTabToFit(page);
    await button(page, 'Plots').click();
    await expectEveryPlotToFit(page, 'a phone');
  });
}
