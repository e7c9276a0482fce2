// From Ctrl+Enter in the editor to the verdict on the page, in Chromium.
import { readFileSync } from 'node:fs';
import { chromium, type Browser, type Page } from '@playwright/test';
import { launchOptions, PAGE_OPTIONS } from '../chromium';
import { withSite } from '../site';
import type { Measurement } from './measurement';

const ROUNDS = 5;
const SETTLE_MS = 1500;

/** The text is new in every round, so that nothing could be cached. */
export async function slowestVerdict(
  page: Page,
  url: string,
  text: string,
  verdict: string,
  where = '.verdict',
): Promise<number> {
  await page.goto(url);
  await page.getByText('Matches BigInt').waitFor();
  await page.waitForTimeout(SETTLE_MS);
  let slowest = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator('.cm-content').press('ControlOrMeta+a');
    await page.keyboard.insertText(`${text}; round ${round}\n`);
    await page.getByText('Not checked yet').waitFor();
    const timing = await page.evaluateHandle(
      ([wanted, where]) => ({
        milliseconds: new Promise<number>((resolve) => {
          let start = 0;
          addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), true);
          new MutationObserver(() => {
            if (document.querySelector(where)?.textContent.includes(wanted))
              resolve(performance.now() - start);
          }).observe(document.body, { childList: true, subtree: true });
        }),
      }),
      [verdict, where],
    );
    await page.keyboard.press('ControlOrMeta+Enter');
    slowest = Math.max(slowest, await timing.evaluate(({ milliseconds }) => milliseconds));
  }
  return slowest;
}

/** The slower of the plain multiplier as it is, and with a lost carry. */
async function plainVerdict(browser: Browser, site: string, bits: number): Promise<number> {
  const source = readFileSync('public/asm/any/mul-plain.S', 'utf8').replace(
    'BYTES, 32',
    `BYTES, ${bits / 8}`,
  );
  const url = `${site}#/edit?v=1&start=int${bits}/mul/plain`;
  let slowest = 0;
  for (const [text, verdict] of [
    [source, 'Matches'],
    [source.replace(/^ +adc/m, 'add'), 'Fails'],
  ]) {
    const page = await browser.newPage(PAGE_OPTIONS);
    slowest = Math.max(slowest, await slowestVerdict(page, url, text, verdict));
    await page.close();
  }
  return slowest;
}

export function measureEdit(): Promise<Measurement[]> {
  return withSite(async (site) => {
    const browser = await chromium.launch(launchOptions());
    const times: number[] = [];
    for (const [variant, lostCarry] of [
      ['plain', true],
      ['plain', false],
      ['hybrid5', false],
      ['karatsuba', false],
    ] as const) {
      const source = readFileSync(`public/asm/int160/mul-${variant}.S`, 'utf8');
      const page = await browser.newPage(PAGE_OPTIONS);
      const url = `${site}#/edit?v=1&start=int160/mul/${variant}`;
      const text = lostCarry ? source.replace(/^ +adc/m, 'add') : source;
      times.push(await slowestVerdict(page, url, text, lostCarry ? 'Fails' : 'Matches'));
      await page.close();
    }
    const [at160, at256, at2048] = [
      await plainVerdict(browser, site, 160),
      await plainVerdict(browser, site, 256),
      await plainVerdict(browser, site, 2048),
    ];
    await browser.close();
    return [
      {
        name: 'Edit to verdict for a 160-bit multiplier, ms',
        value: Math.max(...times),
        atMost: 500,
      },
      { name: 'At 256 bits, as a multiple of that at 160', value: at256 / at160, atMost: 3 },
      { name: 'At 2,048 bits, ms', value: at2048, atMost: 5000 },
    ];
  });
}
