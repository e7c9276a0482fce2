import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Loading axe takes half as long as running it, so a page gets it once. */
async function violationsOn(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  return page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
}

export async function expectAccessibleAndUnscrolled(page: Page) {
  await expect(page.locator('[aria-label^=Spread] .empty')).toHaveCount(0);
  const violations = await violationsOn(page);
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    grave.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
    ),
  ).toEqual([]);

  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, .page, .pane-body, .pane > header, .top-bar, footer')]
      .filter(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.matches('html, .page') && box.scrollHeight > box.clientHeight),
      )
      .map((box) => `${box.tagName} ${box.closest('.pane')?.ariaLabel}`),
  );
  expect(overflowing).toEqual([]);
}

export const PHONE = { width: 390, height: 844 };

export async function expectEveryTabToFit(page: Page) {
  const tabs = await page.getByRole('group', { name: 'Pane' }).getByRole('button').all();
  expect(tabs.length).toBeGreaterThan(1);
  for (const tab of tabs) {
    await tab.click();
    await expectAccessibleAndUnscrolled(page);
  }
}
