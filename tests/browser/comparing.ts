import { expect, type Page } from '@playwright/test';
import { button, downloaded } from './page';
import { findMisplacedText } from './svg-text';

const TRADE_OFFS = ['Flash', 'Gates', 'Security'];

export const plot = (page: Page) => page.locator('.plot > svg');
export const plotTabs = (page: Page) =>
  page.getByRole('group', { name: 'Plot', exact: true }).getByRole('button');
export const exporter = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

/** Whether a run counts as long depends on how busy the machine is, so the page may ask first. */
export async function finished(page: Page) {
  const [done, goOn] = [page.getByText('All match BigInt'), button(page, 'Run it')];
  await expect(done.or(goOn)).toBeVisible({ timeout: 60_000 });
  if (await goOn.isVisible()) await goOn.click();
  await expect(done).toBeVisible({ timeout: 60_000 });
}

/** A plot is drawn in an effect, after its pane has been measured. */
async function expectPlotToFit(page: Page, where: string) {
  const width = (await page.locator('.plot').boundingBox())!.width;
  await expect
    .poll(async () => Math.abs(Number(await plot(page).getAttribute('width')) - width))
    .toBeLessThan(1);
  expect.soft(await plot(page).evaluate(findMisplacedText), where).toEqual([]);
}

export async function expectEveryPlotToFit(page: Page, screen: string) {
  await expect(plot(page)).toBeVisible();
  for (const tab of await plotTabs(page).all()) {
    await tab.click();
    await expectPlotToFit(page, `${await tab.textContent()} on ${screen}`);
  }
}

/** Opens each plot's file by itself, and gives the texts in it, by the plot's name. */
export async function checkedSvgFiles(page: Page): Promise<Record<string, string[]>> {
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
