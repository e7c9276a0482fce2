import { expect, test, type Page } from '@playwright/test';
import { expectAccessibleAndUnscrolled, PHONE } from './layout';
import { button, chooseRoutine, HYBRID5, open, picker, tabTo, verified } from './page';

const panel = (page: Page) => page.getByRole('dialog', { name: 'Choose a routine' });
const search = (page: Page) => page.getByRole('combobox', { name: 'Search' });
const rows = (page: Page) => panel(page).getByRole('listbox').getByRole('option');
const active = (page: Page) => rows(page).and(page.locator('[aria-selected=true]'));

async function expectActive(page: Page, id: string) {
  await expect(active(page).locator('.mono')).toHaveText(id);
  await expect(active(page)).toBeInViewport({ ratio: 0.95 });
  const rowId = await active(page).getAttribute('id');
  await expect(search(page)).toHaveAttribute('aria-activedescendant', rowId!);
}

test('searches as one types, and says when nothing matches', async ({ page }) => {
  await open(page);
  await picker(page).click();
  await search(page).fill('Constant time KOBLITZ squar');
  await expect(rows(page)).toHaveText([/^sect163k1\/fsqr\/fast Squaring.*constant time/]);
  await expect(
    panel(page).getByRole('group', { name: 'Binary fields: Field squaring' }),
  ).toBeVisible();
  await search(page).fill('koblitz rsa');
  await expect(panel(page)).toContainText('No routine matches “koblitz rsa”');
  await expectAccessibleAndUnscrolled(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await search(page).fill(' int160/mul/hybrid10 ');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/routine=int160\/mul\/hybrid10&/);
  await verified(page);
});

test('leads with what is wanted, and chooses it on the wished chip', async ({ page }) => {
  const wish = (label: string) => panel(page).getByRole('combobox', { name: label, exact: true });
  await open(page);
  await picker(page).click();
  await wish('I want to').selectOption('agree on a key');
  await wish('on').selectOption({ index: 2 });
  await wish('showing').selectOption('the smallest');
  await expectActive(page, 'x25519/ecdh/small');
  await expect(active(page)).toContainText(/cycles, [\d,]+ B/);
  await expect(rows(page).filter({ hasText: 'x25519/ecdh/fast' })).toHaveCount(0);
  await expectAccessibleAndUnscrolled(page);
  await search(page).fill('koblitz squar');
  await expect(panel(page)).toContainText('No routine has all of that');
  await search(page).fill('curve25519');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/routine=x25519\/ecdh\/small(@|%40)atmega328p&/);
  await verified(page);
});

test('works by keyboard alone, and gives the focus back', async ({ page }) => {
  await open(page);
  await tabTo(page, picker(page));
  await page.keyboard.press('Enter');
  await expectActive(page, HYBRID5);
  await page.keyboard.press('ArrowDown');
  await expectActive(page, 'int160/mul/hybrid5-looped');
  await page.keyboard.press('Escape');
  await expect(panel(page)).toBeHidden();
  await expect(picker(page)).toBeFocused();
  await expect(picker(page)).toHaveText(HYBRID5);

  await page.keyboard.press('/');
  await expect(search(page)).toHaveValue('');
  for (const key of ['PageUp', 'PageUp', 'ArrowUp']) await page.keyboard.press(key);
  await expectActive(page, 'int160/mul/plain');
  await tabTo(page, panel(page).getByRole('button', { name: 'GLV curves' }));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowDown');
  await expectActive(page, 'glv192/pdouble/paper');
  await page.keyboard.press('Enter');
  await expect(picker(page)).toHaveText('glv192/pdouble/paper');
  await expect(panel(page)).toBeHidden();
  await expect(picker(page)).toBeFocused();
});

test('leaves Space to the player after a choice by mouse', async ({ page }) => {
  await open(page);
  await chooseRoutine(page, 'int160/mul/plain');
  await expect(page).toHaveURL(/plain/);
  await verified(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test.describe('with nothing cached', () => {
  test.use({ serviceWorkers: 'block' });

  test('keeps what is typed while the panel is on its way', async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/RoutinePanel/, (route) => released.then(() => route.continue()));
    await open(page);
    await page.keyboard.press('/');
    await page.keyboard.type('256 lad');
    await expect(panel(page)).toContainText('Fetching');
    release();
    await expectActive(page, 'mont256/pmul/paper');
    await page.keyboard.type('der');
    await expect(search(page)).toHaveValue('256 ladder');
  });

  test('obeys an Enter that comes before the panel', async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/RoutinePanel/, (route) => released.then(() => route.continue()));
    await open(page);
    await page.keyboard.press('/');
    await page.keyboard.type('oef239/fsqr\n');
    release();
    await expect(page).toHaveURL(/oef239\/fsqr\/paper/);
  });
});

test("chooses Edit's starting point without closing the dialog around it", async ({ page }) => {
  await page.goto('#/edit');
  await button(page, 'Open…').click();
  const opener = page.getByRole('button', { name: 'Starting point' });
  await opener.click();
  await expectActive(page, 'int160/mul/plain');
  await page.keyboard.press('Escape');
  await chooseRoutine(page, HYBRID5, opener);
  await button(page, 'Start').click();
  await expect(page.getByLabel('File')).toHaveValue('int160/mul-hybrid5.S');
});

for (const colorScheme of ['light', 'dark'] as const) {
  for (const viewport of [{ width: 1280, height: 720 }, PHONE]) {
    test(`opens at the present routine, and fits: ${colorScheme}, ${viewport.width} px`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await open(page, 'sect163r2/fmul/serial');
      await picker(page).click();
      await expectActive(page, 'sect163r2/fmul/serial');
      await expect(active(page)).toContainText('+hardware');
      await expect(panel(page)).toBeInViewport({ ratio: 1 });
      const list = page.getByRole('listbox');
      expect(await list.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await expectAccessibleAndUnscrolled(page);
    });
  }
}
