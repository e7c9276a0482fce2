import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { HYBRID5, open, PMUL } from './page';

const SCENES = [
  [HYBRID5, 'at=0&view=summary'],
  [HYBRID5, 'at=1402&view=inside'],
  [HYBRID5, 'at=1386&view=inside'],
  ['secp160r1/fmul/paper', 'at=3150&view=inside'],
  [PMUL, 'at=3000000&view=calls'],
  ['secp160r1/fadd/paper', 'at=100&view=timing'],
  ['secp160r1/verify/fast', 'at=0&view=summary'],
];

async function expectAccessibleAndUnscrolled(page: Page) {
  await expect(page.locator('[aria-label^=Spread] .empty')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    grave.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
    ),
  ).toEqual([]);

  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, .explore, .pane-body, .pane > header, .top-bar, footer')]
      .filter(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.matches('html, .explore') && box.scrollHeight > box.clientHeight),
      )
      .map((box) => `${box.tagName} ${box.closest('.pane')?.ariaLabel}`),
  );
  expect(overflowing).toEqual([]);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    for (const [routine, rest] of SCENES) {
      test(`${routine} ${rest} on a projector`, async ({ page }) => {
        await open(page, routine, rest);
        await expectAccessibleAndUnscrolled(page);
      });
    }

    for (const [routine, rest] of [SCENES[0], SCENES[1], SCENES[4], SCENES[5]]) {
      test(`${routine} ${rest} on a phone, in every tab`, async ({ page }) => {
        await page.setViewportSize({ width: 390, height: 844 });
        await open(page, routine, rest);
        await expect(page.locator('.pane .empty')).toHaveCount(0);
        const tabs = await page.getByRole('group', { name: 'Pane' }).getByRole('button').all();
        expect(tabs.length).toBeGreaterThan(2);
        for (const tab of tabs) {
          await tab.click();
          await expectAccessibleAndUnscrolled(page);
        }
      });
    }
  });
}
