import { expect, test, type Page } from '@playwright/test';
import { writeLessonLink } from '../../src/formats/lesson-link';
import { LESSONS } from '../../src/ui/learn/lessons';
import { hiddenParts, smallTexts } from './legibility';
import { heading, openLesson, walk, words } from './lessons';
import { button } from './page';

const LEAST_PIXELS = 18;

async function present(page: Page, lesson: string, step?: string) {
  await openLesson(page, lesson, step);
  await button(page, 'Present').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
}

for (const [index, lesson] of LESSONS.entries()) {
  test(`presents "${lesson.title}" by Page Down, legibly`, async ({ page }) => {
    test.slow();
    await present(page, lesson.id);
    expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
    await walk(page, lesson, async ({ name, point }) => {
      const faults = async () => [
        ...(await hiddenParts(page, `.stage ${point}`)),
        ...(await smallTexts(page, '.stage .pane-body', LEAST_PIXELS)),
      ];
      await expect(page.locator('.stage :is(.figure, .plot):empty')).toHaveCount(0);
      await expect.poll(faults, name).toEqual([]);
      expect(await smallTexts(page, '.top-bar > .outcome', LEAST_PIXELS), name).toEqual([]);
      await expect(words(page)).toHaveCSS('font-size', '24px');
      await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
    });
    const next = LESSONS.at(index + 1);
    await expect(page.locator(next ? '.lesson-title' : '.contents')).toContainText(
      (next ?? lesson).title,
    );
    await page.keyboard.press('Escape');
    await expect(page.locator('html')).not.toHaveAttribute('data-presenting');
  });
}

test('Present keeps the line that a step points at in view', async ({ page }) => {
  await openLesson(page, 'carries', 'broken');
  await expect(page.locator('.cm-activeLine')).toBeInViewport();
  await button(page, 'Present').click();
  await expect(page.locator('.cm-editor')).toHaveCSS('font-size', `${LEAST_PIXELS}px`);
  await expect.poll(() => hiddenParts(page, '.cm-activeLine')).toEqual([]);
});

test('the measure of legibility finds what is scrolled away, cut off or small', async ({
  page,
}) => {
  await page.setContent(`
    <div style="height: 30px; overflow: auto"><p id="away" style="margin-top: 99px">away</p></div>
    <p id="cut" style="width: 20px; overflow: hidden">unbreakable</p>
    <svg width="100" height="50" viewBox="0 0 200 100"><text y="50" font-size="30">half</text></svg>`);
  expect(await hiddenParts(page, '#away')).not.toEqual([]);
  expect(await hiddenParts(page, '#cut')).not.toEqual([]);
  expect(await hiddenParts(page, 'text')).toEqual([]);
  expect(await smallTexts(page, 'svg', LEAST_PIXELS)).toEqual(['"half" is 15 px']);
});

test.describe('a clicker turns the step', () => {
  test('after "Explore freely", and the way back resumes presenting', async ({ page }) => {
    await present(page, 'carries', 'parked');
    await button(page, 'Explore freely').click();
    await expect(page.locator('.narration')).toBeVisible();
    await expect(page.locator('html')).not.toHaveAttribute('data-presenting');
    await page.getByRole('link', { name: '↩ Lesson' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-presenting');
    await button(page, 'Explore freely').click();
    await expect(page.locator('.narration')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toHaveText('A parked carry comes back');
    await expect(button(page, 'Stop presenting')).toBeVisible();
  });

  test('outside a lecture only on the page that "Explore freely" opened', async ({ page }) => {
    await openLesson(page, 'carries', 'parked');
    await button(page, 'Explore freely').click();
    await expect(page.locator('.narration')).toBeVisible();
    await page.keyboard.press('PageUp');
    await expect(heading(page)).toHaveText('The first chain ends securely');
    await page.getByRole('link', { name: 'Edit' }).click();
    await expect(page.locator('.cm-editor')).toBeVisible();
    await page.keyboard.press('PageDown');
    expect(await page.evaluate(() => location.hash)).toContain('#/edit');
  });

  test('from the editor, a field and a slider', async ({ page }) => {
    for (const [lesson, step, control, next] of [
      ['carries', 'broken', '.cm-activeLine', 'exercise'],
      ['handshake', 'message', '.nodes input', 'timeline'],
      ['curves', 'chord', 'input[type=range]', 'tangent'],
    ]) {
      await openLesson(page, lesson, step);
      await page.locator(control).first().click();
      await page.keyboard.press('PageDown');
      await expect(page).toHaveURL(new RegExp(`lesson=${lesson}&step=${next}$`));
    }
  });

  test('with a dialog open, which it closes', async ({ page }) => {
    await openLesson(page, 'carries', 'room');
    await button(page, 'Share…').click();
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toHaveText('A high byte has room');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.locator('.registers').click();
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.locator('.sum-figure')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('while a scene is still running', async ({ page }) => {
    await page.route('**/asm/**', () => undefined);
    await openLesson(page, 'curves', 'reduction');
    await expect(page.getByText('Running on the simulated chip…')).toBeVisible();
    await page.keyboard.press('PageUp');
    await expect(page.locator('.curve .sum')).toBeVisible();
  });

  test('past either end, through the list of lessons', async ({ page }) => {
    const [first, last] = [LESSONS[0], LESSONS[LESSONS.length - 1]];
    await present(page, first.id);
    for (const [key, shown] of [
      ['PageUp', 'From one byte to a signature'],
      ['PageUp', last.steps[last.steps.length - 1].title],
      ['PageDown', 'From one byte to a signature'],
      ['PageDown', first.steps[0].title],
    ]) {
      await page.keyboard.press(key);
      await expect(page.getByRole('heading', { name: shown })).toBeVisible();
      await expect(button(page, 'Stop presenting')).toBeVisible();
    }
  });

  test('once for each of several quick presses', async ({ page }) => {
    await openLesson(page, 'curves', 'chord');
    await expect(heading(page)).toBeVisible();
    const fragment = await page.evaluate(() => {
      for (const key of ['PageDown', 'PageDown'])
        dispatchEvent(new KeyboardEvent('keydown', { key }));
      return location.hash;
    });
    expect(fragment).toBe(writeLessonLink({ lesson: 'curves', step: 'modulo' }));
  });
});

test('Space after Present goes on presenting, and plays the run', async ({ page }) => {
  await present(page, 'curves', 'chord');
  await page.keyboard.press('Space');
  await button(page, 'Stop presenting').click();
  await openLesson(page, 'carries', 'parked');
  await expect(page.locator('.sum-figure')).toBeVisible();
  await button(page, 'Present').press('Enter');
  await page.keyboard.press('Space');
  await expect(page.locator('.sentence')).not.toContainText('Park the carry');
  await expect(button(page, 'Stop presenting')).toBeVisible();
});

test('an answered question stays answered, until the next lecture', async ({ page }) => {
  await openLesson(page, 'carries', 'room');
  await button(page, 'FE, or 254').click();
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toHaveText('Multiply first, add afterwards');
  await page.keyboard.press('PageUp');
  await expect(words(page)).toContainText('✓ FE, or 254.');
  await page.keyboard.press('PageUp');
  await expect(heading(page)).toHaveText('The textbook answer: UV');
  await button(page, 'Present').click();
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toHaveText('Your guess');
});
