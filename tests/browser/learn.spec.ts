import { expect, test, type Page } from '@playwright/test';
import { LESSONS } from '../../src/ui/learn/lessons';
import { expectAccessibleAndUnscrolled, PHONE } from './layout';
import { openLesson, walk, words } from './lessons';
import { button, chooseRoutine, HYBRID5, pane } from './page';

const status = (page: Page) => page.locator('.exercise [role=status]');

for (const [index, lesson] of LESSONS.entries()) {
  test(`walks "${lesson.title}"`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await walk(page, lesson, () => expectAccessibleAndUnscrolled(page));
  });
}

for (const lesson of LESSONS.slice(0, 2)) {
  test(`walks "${lesson.title}" on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await walk(page, lesson, () => expectAccessibleAndUnscrolled(page));
  });
}

test('presents with large words, two panes at most and a QR code', async ({ page }) => {
  await openLesson(page, 'carries');
  await button(page, 'Present').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await walk(page, LESSONS[2], async () => {
    const size = await words(page).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
    expect(size).toBeGreaterThanOrEqual(24);
    expect(await page.locator('.pane').count()).toBeLessThanOrEqual(2);
    await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  });
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeVisible();
});

test('hides the run until a prediction is made', async ({ page }) => {
  await openLesson(page, 'registers', 'ten-against-five');
  await expect(page.locator('.guesses')).toBeVisible();
  await expect(page.locator('.pane')).toHaveCount(0);
  await button(page, 'Width 10').click();
  await expect(words(page)).toContainText('No: Width 5. It takes 2,843 cycles against 3,113.');
});

test('lets the reader leave the rails, and come back', async ({ page }) => {
  await openLesson(page, 'carries', 'parked');
  const sentence = page.locator('.lesson-footer .sentence');
  await expect(sentence).toContainText('Park the carry');
  await page.keyboard.press('ArrowRight');
  await expect(sentence).not.toContainText('Park the carry');
  await button(page, 'Reset').click();
  await expect(sentence).toContainText('Park the carry');
  await button(page, 'Explore freely').click();
  await expect(page.locator('.narration')).toContainText('Park the carry');
  await chooseRoutine(page, 'int160/mul/karatsuba');
  await expect(page).toHaveURL(/karatsuba/);
  await page.getByRole('link', { name: '↩ Lesson' }).click();
  await expect(sentence).toContainText('Park the carry');
});

test.describe('checks the exercise of', () => {
  async function attempt(page: Page, edit: () => Promise<void>) {
    await edit();
    await button(page, 'Check').click();
  }

  test('long multiplication, and keeps the answer', async ({ page }) => {
    await openLesson(page, 'long-multiplication', 'exercise');
    await expect(status(page)).toContainText('Not yet');
    await page.getByText('Write the last EIB here').click();
    await page.keyboard.press('End');
    await attempt(page, () =>
      page.keyboard.insertText('\nmul A1, B1\nadd SUM2, PRODUCT_LOW\nadc SUM3, PRODUCT_HIGH'),
    );
    await expect(status(page)).toContainText('Solved');
    await page.reload();
    await expect(status(page)).toContainText('Solved');
    await button(page, 'Start again').click();
    await expect(status(page)).toContainText('Not yet');
  });

  test('registers', async ({ page }) => {
    await openLesson(page, 'registers', 'exercise');
    for (const [load, verdict] of [
      ['b[0]', 'are enough'],
      ['a[1]', 'are enough'],
      ['b[1]', 'Solved'],
    ]) {
      await page
        .locator('.cm-line', { hasText: `; load ${load}` })
        .last()
        .click();
      await attempt(page, () => page.keyboard.press('ControlOrMeta+Shift+k'));
      await expect(status(page)).toContainText(verdict);
    }
  });

  test('carries', async ({ page }) => {
    await openLesson(page, 'carries', 'exercise');
    await expect(pane(page, 'Verdict')).toContainText('A carry is lost');
    await page.locator('.cm-activeLine').click();
    await page.keyboard.press('End');
    await attempt(page, () => page.keyboard.insertText('\nadc HIGH, NIL'));
    await expect(status(page)).toContainText('Solved');
  });

  test('curves', async ({ page }) => {
    await openLesson(page, 'curves', 'exercise');
    for (let presses = 0; presses < 5; presses++) await button(page, 'Double').click();
    await expect(status(page)).toContainText('Not yet');
    await button(page, 'Back to G').click();
    for (const key of 'DADDADA') await button(page, key === 'D' ? 'Double' : 'Add G').click();
    await expect(status(page)).toContainText('Solved');
  });

  test('timing, from the bars alone', async ({ page }) => {
    await openLesson(page, 'timing', 'exercise');
    const label = await page.locator('.stopwatch svg').getAttribute('aria-label');
    const bars = label!.match(/\d+/g)!.map((cycles) => (Number(cycles) > 33_000 ? 'A' : 'D'));
    const bits = bars.join('').replaceAll('DA', '1').replaceAll('D', '0').slice(0, 8);
    for (const [answer, verdict] of [
      ['012', 'must be 8 digits'],
      ['00000000', 'Look again'],
      [` ${bits.slice(0, 4)} ${bits.slice(4)}`, 'Solved'],
    ]) {
      await attempt(page, () => page.getByLabel('The 8 bits').fill(answer));
      await expect(status(page)).toContainText(verdict);
    }
  });

  test('the battery', async ({ page }) => {
    await openLesson(page, 'battery', 'exercise');
    for (const [answer, verdict] of [
      ['many', 'not a number'],
      ['930', 'too many'],
      ['9,3', 'Solved'],
    ]) {
      await attempt(page, () => page.getByLabel('Exchanges a day').fill(answer));
      await expect(status(page)).toContainText(verdict);
    }
  });
});

test('embeds one pane in another page', async ({ page, baseURL }) => {
  await openLesson(page, 'carries', 'parked');
  await button(page, 'Share…').click();
  const ofStep = await page.getByLabel('HTML to embed').inputValue();
  const frame = (pane: string) =>
    `<iframe width=500 height=400 src="${baseURL}#/embed?v=1&pane=${pane}&of=/explore?v=1&routine=${HYBRID5}&at=527&view=inside"></iframe>`;
  const body = ofStep + frame('products') + frame('nothing');
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('course.html');
  const [first, second, third] = [0, 1, 2].map((index) => page.frameLocator('iframe').nth(index));
  await expect(first.locator('.pane')).toHaveAttribute('aria-label', 'Pipeline');
  await expect(second.locator('.pane')).toHaveAttribute('aria-label', 'Byte products');
  await second.getByLabel('Next instruction').click();
  await expect(second.locator('.sentence')).toContainText('Cycle 528');
  await expect(third.getByText('There is no pane "nothing"')).toBeVisible();
});

test('lists the lessons for a link to none', async ({ page }) => {
  await page.goto('#/learn?v=1&lesson=<b>x');
  await expect(page.locator('.notice')).toContainText('no lesson "<b>x"');
  await expect(page.locator('.contents li')).toHaveCount(LESSONS.length);
  await expectAccessibleAndUnscrolled(page);
});
