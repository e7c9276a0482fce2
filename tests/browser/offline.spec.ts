import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { withSite } from '../../scripts/site';
import { LESSONS } from '../../src/ui/learn/lessons';
import { walk } from './lessons';
import { button, verified } from './page';

test.use({ serviceWorkers: 'allow' });

async function visit(page: Page, site: string) {
  await page.goto(site);
  await verified(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

test('after one visit, gives a lesson and a comparison with the server gone', async ({ page }) => {
  await withSite((site) => visit(page, site));
  await page.reload();
  await walk(page, LESSONS[0]);
  const fonts = await page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(fonts.join()).toMatch(/(?=.*KaTeX_Math)(?=.*Inter)(?=.*JetBrains)/);
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page.getByText('All match BigInt')).toBeVisible();
});

test('keeps the old version whole until the new one is taken', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'carrylab-'));
  cpSync('dist/site', folder, { recursive: true });
  const change = (path: string, from: RegExp, to: string) =>
    writeFileSync(join(folder, path), readFileSync(join(folder, path), 'utf8').replace(from, to));
  await withSite(async (site) => {
    await visit(page, site);
    change('asm/int160/mul-hybrid5.S', /^\s+ret\b/m, '\nnop\nret');
    change('sw.js', /(mul-hybrid5\.S",revision:")/, '$1new');
    await page.reload();
    await expect(page.locator('.update')).toContainText('A new version');
    await expect(page.locator('.outcome')).toContainText('2,843');
    await button(page, 'Reload').click();
    await expect(page.locator('.outcome')).toContainText('2,844');
  }, folder);
  rmSync(folder, { recursive: true });
});
