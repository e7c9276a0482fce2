// How long each page takes to show what it opens on, against Explore, measured in Chromium.
import { chromium, type Browser } from '@playwright/test';
import { launchOptions, PAGE_OPTIONS } from '../chromium';
import { withSite } from '../site';
import type { Measurement } from './measurement';
import { median } from './meters';

const ROUNDS = 9;
/** For the last page's process to end, and the next one's to start. */
const SETTLE_MS = 500;

/** An element, and a text that it holds. */
type Sign = readonly [selector: string, text: string];

const VERDICT: Sign = ['.outcome', 'Matches BigInt'];
const FIRST_ROW: Sign = ['.results [data-column=wrong_samples]', 'matches'];
const WHOLE_COMPARISON: readonly Sign[] = [
  ['.outcome', 'All match BigInt'],
  ['.plot svg', ''],
];

/** Runs in the page. Marks when each sign is first there, with no polling to take up a core. */
function watchFor(signs: readonly Sign[]): void {
  const awaited = new Set(signs);
  new MutationObserver(() => {
    for (const sign of awaited) {
      const [selector, text] = sign;
      const elements = [...document.querySelectorAll(selector)];
      if (!elements.some(({ textContent }) => textContent.includes(text))) continue;
      awaited.delete(sign);
      performance.mark(sign.join());
      if (awaited.size === 0) console.info('opened');
    }
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** The milliseconds from navigation to each sign, in a profile with nothing cached. */
async function coldLoad(browser: Browser, url: string, signs: readonly Sign[]): Promise<number[]> {
  const page = await browser.newPage(PAGE_OPTIONS);
  await page.addInitScript(watchFor, signs);
  await page.waitForTimeout(SETTLE_MS);
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'opened'),
    page.goto(url),
  ]);
  const times = await page.evaluate(
    (names) => names.map((name) => performance.getEntriesByName(name)[0].startTime),
    signs.map((sign) => sign.join()),
  );
  await page.close();
  return times;
}

export function measureOpening(): Promise<Measurement[]> {
  return withSite(async (site) => {
    const browser = await chromium.launch(launchOptions());
    const rounds: Record<'explore' | 'rows' | 'comparison' | 'handshake', number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [explore] = await coldLoad(browser, site, [VERDICT]);
      const [rows, ...whole] = await coldLoad(browser, `${site}#/compare`, [
        FIRST_ROW,
        ...WHOLE_COMPARISON,
      ]);
      const [handshake] = await coldLoad(browser, `${site}#/handshake`, [VERDICT]);
      rounds.push({ explore, rows, comparison: Math.max(...whole), handshake });
    }
    await browser.close();
    const explore = median(rounds.map((round) => round.explore));
    const ratio = (key: keyof (typeof rounds)[number]): number =>
      median(rounds.map((round) => round[key])) / explore;
    return [
      { name: "Explore's first verdict, ms", value: explore },
      { name: "Compare's first rows, as a multiple of that", value: ratio('rows'), atMost: 1.3 },
      { name: "All of Compare's opening comparison", value: ratio('comparison'), atMost: 2 },
      { name: 'The handshake', value: ratio('handshake'), atMost: 2 },
    ];
  });
}
