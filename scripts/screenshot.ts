// Takes the README's picture, and the one for shared links, from the built site.
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';
import { withSite } from './site';

await withSite(async (site) => {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, locale: 'en-US' });
  await page.goto(`${site}#/explore?v=1&routine=int160/mul/hybrid5&at=1402&view=inside`, {
    waitUntil: 'networkidle',
  });
  await page.locator('.activity svg').waitFor();
  await page.screenshot({ path: 'docs/images/inside.png' });
  await page.setViewportSize({ width: 1280, height: 670 });
  await page.waitForTimeout(500);
  await page.screenshot({ path: 'public/preview.png' });
  await browser.close();
});
