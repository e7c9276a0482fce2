// What the page downloads, and how long it holds the main thread, measured in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { Random } from '../../src/math/random';
import { launchOptions, PAGE_OPTIONS } from '../chromium';
import { withSite } from '../site';
import type { Measurement } from './measurement';

const PLAY_MS = 2500;
/** For the browser's own start-up, which competes for the cores. */
const SETTLE_MS = 1000;
const SEEKS = 200;
const PAINT_MS = 80;
const LARGEST_CIRCUIT = 'w524287/pmul/paper@asic';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly args: { readonly name?: string };
}

async function firstLoadKilobytes(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(PAGE_OPTIONS);
  const scripts = new Set<string>();
  page.on('request', (request) => scripts.add(new URL(request.url()).pathname));
  await page.goto(url);
  await page.getByText('Matches BigInt').waitFor();
  for (const worker of page.workers()) scripts.add(new URL(worker.url()).pathname);
  await page.close();
  const paths = [...scripts].filter((path) => path.endsWith('.js'));
  return (
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site${path}`)).length, 0) / 1000
  );
}

/** From the page's request to the worker's answer, for seeks all over the run. */
async function slowestSeek(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(PAGE_OPTIONS);
  await page.goto(url);
  // Playwright loads its script for this kind of wait on first use, which must not fall in a seek.
  await page.waitForFunction(() => document.querySelector('.activity svg') !== null);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on each port
    const post = MessagePort.prototype.postMessage as (this: MessagePort, message: unknown) => void;
    MessagePort.prototype.postMessage = function (message: unknown) {
      const start = performance.now();
      this.addEventListener(
        'message',
        ({ timeStamp: end }) => performance.measure('seek', { start, end }),
        { once: true },
      );
      post.call(this, message);
    };
  });
  const scrubber = page.getByLabel('Cycle', { exact: true });
  const cycles = BigInt((await scrubber.getAttribute('max')) ?? 0);
  const random = new Random('seeks');
  for (let seek = 1; seek <= SEEKS; seek++) {
    // The browser is still painting the last seek, on the cores that the worker needs.
    await page.waitForTimeout(PAINT_MS);
    await scrubber.fill(String(random.below(cycles)));
    await page.waitForFunction(
      (count) => performance.getEntriesByName('seek').length >= count,
      seek,
    );
  }
  const times = await page.evaluate(() =>
    performance.getEntriesByName('seek').map(({ duration }) => duration),
  );
  await page.close();
  return Math.max(...times);
}

async function longestTask(browser: Browser, url: string, speed: string): Promise<number> {
  const page = await browser.newPage(PAGE_OPTIONS);
  await page.goto(url);
  await page.getByText('Matches BigInt').waitFor();
  await page.getByLabel('Speed').selectOption(speed);
  await page.getByLabel('Speed').blur();
  await page.waitForTimeout(SETTLE_MS);
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await page.keyboard.press('Space');
  await page.waitForTimeout(PLAY_MS);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  await page.close();

  const main = traceEvents.filter(({ args }) => args.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name.endsWith('RunTask') && main.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

export function measurePage(id: string): Promise<Measurement[]> {
  return withSite(async (site) => {
    const browser = await chromium.launch(launchOptions());
    const link = (view: string, routine = id): string =>
      `${site}#/explore?v=1&routine=${routine}&at=1000000&view=${view}`;
    const seek = await slowestSeek(browser, link('calls'));
    const circuitSeek = await slowestSeek(browser, link('inside', LARGEST_CIRCUIT));
    let longest = 0;
    for (const view of ['inside', 'calls']) {
      for (const speed of ['60', '10000', '300000']) {
        longest = Math.max(longest, await longestTask(browser, link(view), speed));
      }
    }
    const kilobytes = await firstLoadKilobytes(browser, site);
    await browser.close();
    return [
      { name: `Slowest of ${SEEKS} random seeks, ms`, value: seek, atMost: 50 },
      { name: 'The same in the largest circuit, ms', value: circuitSeek, atMost: 100 },
      { name: 'Longest main-thread task in playback, ms', value: longest, atMost: 50 },
      { name: 'Gzipped JavaScript before the first result, KB', value: kilobytes, atMost: 200 },
    ];
  });
}
