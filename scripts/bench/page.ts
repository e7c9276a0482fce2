// What the page downloads, and how long it holds the main thread, measured in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../chromium';
import { withSite } from '../site';
import type { Measurement } from './main';

const PLAY_MS = 2500;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly args: { readonly name?: string };
}

async function firstLoadKilobytes(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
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

async function longestTask(browser: Browser, url: string, speed: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-US' });
  await page.goto(url);
  await page.getByText('Matches BigInt').waitFor();
  await page.getByLabel('Speed').selectOption(speed);
  await page.getByLabel('Speed').blur();
  await page.waitForTimeout(1000);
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
    const browser = await chromium.launch(LAUNCH_OPTIONS);
    let longest = 0;
    for (const view of ['inside', 'calls']) {
      for (const speed of ['60', '10000', '300000']) {
        const url = `${site}#/explore?v=1&routine=${id}&at=1000000&view=${view}`;
        longest = Math.max(longest, await longestTask(browser, url, speed));
      }
    }
    const kilobytes = await firstLoadKilobytes(browser, site);
    await browser.close();
    return [
      { name: 'Longest main-thread task in playback, ms', value: longest, atMost: 50 },
      { name: 'Gzipped JavaScript before the first result, KB', value: kilobytes, atMost: 200 },
    ];
  });
}
