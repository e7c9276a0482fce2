// Compare's form is its request: what is shown, and the address, follow it.
import { expect, test, type Page } from '@playwright/test';
import { readCompareLink, writeCompareLink } from '../../src/formats/compare-link';
import { writeDraft } from '../../src/formats/draft';
import { writeEmbedLink } from '../../src/formats/lesson-link';
import { byteMultiplier } from '../support/works';
import { openLesson } from './lessons';
import { button, HYBRID5, pane, PMUL } from './page';

const PLAIN = 'int160/mul/plain';

const linkFor = (routines: string[], samples = 5) =>
  writeCompareLink({ routines, samples, seed: '1' });
const inAddress = (page: Page) => readCompareLink(new URL(page.url()).hash)!;
const finished = (page: Page) => expect(page.getByText('All match BigInt')).toBeVisible();
const means = (page: Page) => page.locator('td[data-column=cycles_mean]');
const visit = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function expectNoFigures(page: Page) {
  await expect(page.locator('.verdict, td[data-column], .plot, .pair, .outside')).toHaveCount(0);
  await expect(button(page, 'Export…')).toBeDisabled();
}

/** Keeps a run waiting for these sources, until the function that it gives is called. */
async function hold(page: Page, sources: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(sources, (route) => released.then(() => route.continue()));
  return release;
}

test.beforeEach(({ page }) => {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
});

test('shows figures only while the form asks for them, and the address follows', async ({
  page,
}) => {
  await page.goto(linkFor([HYBRID5]));
  await finished(page);
  await page.getByLabel('Seed').fill('2');
  await expectNoFigures(page);
  expect(inAddress(page)).toEqual({ routines: [HYBRID5], samples: 5, seed: '2' });
  await page.getByLabel('Seed').fill('1');
  await finished(page);
  expect(inAddress(page).seen).toHaveLength(1);

  await page.getByLabel('Samples').fill('7');
  await button(page, 'Run').click();
  await expect(pane(page, 'Measured')).toContainText('7 samples');
  await page.goBack();
  await expect(page.getByLabel('Samples')).toHaveValue('5');
  await expect(page.getByText('✓ Reproduced')).toBeVisible();
});

test('keeps text that is not valid through a reload, another page and a lesson', async ({
  page,
}) => {
  await page.goto(linkFor([HYBRID5]));
  await page.getByTitle('Clock and energy').click();
  await page.getByLabel('Usable battery').fill('lots');
  await button(page, 'Close').click();
  await page.getByLabel('Samples').fill('12x');
  await page.getByLabel('Seed').fill('mine');
  const detours = [
    () => page.reload(),
    () => visit(page, 'Explore').then(() => visit(page, 'Compare')),
    async () => {
      await openLesson(page, 'battery', 'karatsuba');
      await expect(page.locator('.guesses, .stage').first()).toBeVisible();
      await visit(page, 'Compare');
    },
  ];
  for (const detour of detours) {
    await detour();
    await expect(page.getByLabel('Samples')).toHaveValue('12x');
    await expect(page.getByLabel('Seed')).toHaveValue('mine');
    await expect(pane(page, 'Measured').locator('tbody th')).toHaveText([HYBRID5]);
    await expectNoFigures(page);
  }
  await page.getByTitle('Clock and energy').click();
  await expect(page.getByLabel('Usable battery')).toHaveValue('lots');
});

test('shows the frame and the first rows while the rest run, and keeps them on Cancel', async ({
  page,
}) => {
  await hold(page, '**/mul-hybrid5.S');
  await page.goto(linkFor(['int160/mul/karatsuba']));
  await finished(page);
  await page.goto(linkFor([PLAIN, HYBRID5]));
  await expect(means(page)).toHaveText(['6,838']);
  await expect(pane(page, 'Measured').locator('tbody th')).toHaveText([`${PLAIN}proved`, HYBRID5]);
  await button(page, 'Cancel').click();
  await expect(page.locator('.sentence')).toContainText('Cancelled, with 1 of 2');
  await expect(page.locator('.verdict')).toHaveCount(0);
  expect(inAddress(page)).toEqual({ routines: [PLAIN, HYBRID5], samples: 5, seed: '1' });
});

test('keeps a label and a platform that are set during a run', async ({ page }) => {
  const release = await hold(page, '**/mul-hybrid5.S');
  await page.goto(linkFor([HYBRID5]));
  await page.getByTitle('Clock and energy').click();
  await page.getByLabel('MICA2').check();
  await button(page, 'Close').click();
  await button(page, 'Share…').click();
  await page.getByLabel('Label').fill('Table 3');
  release();
  await finished(page);
  await button(page, 'Close').click();
  await expect(pane(page, 'Measured')).toContainText('711 µs');
  expect(inAddress(page)).toMatchObject({ label: 'Table 3', platform: { hertz: 4e6 } });

  // The label is of these routines alone.
  await button(page, '1 routine…').click();
  await page.getByLabel(PLAIN, { exact: true }).check();
  expect(inAddress(page).label).toBeUndefined();
  await page.getByLabel(PLAIN, { exact: true }).uncheck();
  expect(inAddress(page).label).toBe('Table 3');

  await button(page, 'Close').click();
  await button(page, 'Share…').click();
  await page.getByLabel('Label').fill('x'.repeat(201));
  await page.reload();
  await button(page, 'Share…').click();
  await expect(page.getByLabel('Label')).toHaveValue('x'.repeat(201));
});

test('keeps a run that ends while a lesson is making its own', async ({ page }) => {
  const release = await hold(page, '**/mul-plain.S');
  await page.goto(linkFor([PLAIN]));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await openLesson(page, 'battery', 'karatsuba');
  await expect(page.locator('.guesses, .stage').first()).toBeVisible();
  release();
  await visit(page, 'Compare');
  await expect(means(page)).toHaveText(['6,838']);

  await visit(page, 'Explore');
  await expect(page.getByText('Matches BigInt')).toBeVisible();
  await visit(page, 'Compare');
  await finished(page);
  // A second run, from the address, would say that it had reproduced the first.
  await expect(page.getByText('Reproduced')).toHaveCount(0);
});

test("says that the paper's table is not for the chosen platform", async ({ page }) => {
  await page.goto(
    writeCompareLink({
      routines: ['int160/mul/hybrid10', HYBRID5, PMUL],
      samples: 1,
      seed: '1',
      preset: 'uhsadel-6.2',
    }),
  );
  await finished(page);
  await expect(pane(page, 'Against')).not.toContainText('not for your');
  await page.getByTitle('Clock and energy').click();
  await page.getByLabel('MICA2').check();
  await expect(pane(page, 'Against')).toContainText('not for your 4 MHz, 3.45 nJ');
});

test('follows code that was sent to it before its first edit', async ({ page }) => {
  await page.goto('#/edit?v=1&start=int8/mul/plain');
  await button(page, 'Compare').click();
  await expect(means(page).first()).toHaveText('18');
  await visit(page, 'Edit');
  await page.locator('.cm-content').fill(byteMultiplier(2));
  await visit(page, 'Compare');
  await expect(means(page).first()).toHaveText('20');
});

test('follows a draft through edits and a reload, and drops it when it is deleted', async ({
  page,
}) => {
  const KEY = 'carrylab.draft.kept';
  const work = { as: 'int8/mul', files: [{ name: 'mine.S', text: byteMultiplier() }] };
  await page.goto('#/learn');
  await page.evaluate(
    ([key, draft]) => localStorage.setItem(key, draft),
    [KEY, writeDraft({ saved: 1, work })],
  );
  await page.goto('#/edit?v=1&draft=kept');
  await button(page, 'Compare').click();
  await expect(means(page).first()).toHaveText('18');

  await visit(page, 'Edit');
  await page.locator('.cm-content').fill(byteMultiplier(2));
  await visit(page, 'Compare');
  await expect(means(page).first()).toHaveText('20');
  await page.reload();
  await expect(means(page).first()).toHaveText('20');

  const other = await page.context().newPage();
  await other.goto('#/edit?v=1&draft=kept');
  await other.locator('.cm-content').fill(byteMultiplier(3));
  await expectNoFigures(page);
  await button(page, 'Run').click();
  await expect(means(page).first()).toHaveText('21');

  await page.getByRole('button', { name: /routines…/ }).click();
  await expect(page.getByLabel('int8/mul/own-mine')).toHaveCount(1);
  await other.evaluate((key) => localStorage.removeItem(key), KEY);
  await expect(page.getByLabel('int8/mul/own-mine')).toHaveCount(0);
  expect(inAddress(page).own).toBeUndefined();
});

test.describe('on a machine where every run seems long', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      let now = 0;
      Date.now = () => (now += 60_000);
    }),
  );

  test("a lesson's step does not ask", async ({ page }) => {
    await openLesson(page, 'battery', 'history');
    await expect(page.locator('.guesses, .stage').first()).toBeVisible({ timeout: 60_000 });
  });

  test("an embed of somebody's link asks", async ({ page }) => {
    await page.goto(writeEmbedLink({ pane: 'table', of: linkFor([PMUL], 40) }));
    await expect(page.getByRole('dialog', { name: 'This is a long run' })).toBeVisible();
  });
});

test("a lesson's step can be entered while another's run is under way", async ({ page }) => {
  await hold(page, '**/asm/secp160r1/**');
  await openLesson(page, 'battery', 'exchange');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await openLesson(page, 'battery', 'karatsuba');
  await expect(page.locator('.guesses, .stage').first()).toBeVisible();
});
