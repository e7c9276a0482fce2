import { expect, test, type Page } from '@playwright/test';
import { LESSONS } from '../../src/ui/learn/lessons';
import { expectAccessibleAndUnscrolled, PHONE } from './layout';
import { hiddenParts } from './legibility';
import { openLesson, walk, walkBack, words } from './lessons';
import { button, chooseRoutine, pane } from './page';

const status = (page: Page) => page.locator('.exercise [role=status]');

for (const [index, lesson] of LESSONS.entries()) {
  test(`walks "${lesson.title}" forwards, backwards and after Reset`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    const said = new Map();
    await walk(page, lesson, async (step) => {
      said.set(step, await words(page).textContent());
      await expectAccessibleAndUnscrolled(page);
    });
    await walkBack(page, lesson, said);
  });
}

for (const lesson of LESSONS) {
  test(`walks "${lesson.title}" on a phone`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(PHONE);
    await walk(page, lesson, async ({ name, point }) => {
      await expect.poll(() => hiddenParts(page, `.stage ${point}`), name).toEqual([]);
      await expectAccessibleAndUnscrolled(page);
    });
  });
}

test('hides the run until a prediction is made', async ({ page }) => {
  await openLesson(page, 'registers', 'ten-against-five');
  await expect(page.locator('.guesses')).toBeVisible();
  await expect(page.locator('.pane')).toHaveCount(0);
  await button(page, 'Width 10').click();
  await expect(words(page)).toContainText(
    'You chose “Width 10”. The answer: Width 5. It takes 2,843 cycles against 3,113.',
  );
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
      const line = page.locator('.cm-line', { hasText: `; load ${load}` }).last();
      // As the step opens, the editor scrolls and is redrawn in colour, so a click can miss.
      await expect(page.locator('.cm-activeLine')).toBeInViewport();
      await expect(async () => {
        await line.click();
        await expect(line).toHaveClass(/cm-activeLine/, { timeout: 1000 });
      }).toPass();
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

  for (const [lesson, label, tooMany, right] of [
    ['battery', 'Exchanges a day', '930', '9,3'],
    ['words', 'Cycles', '9000', '4400'],
    ['security', 'Readings an hour', '16000', '810'],
  ]) {
    test(lesson, async ({ page }) => {
      await openLesson(page, lesson, 'exercise');
      for (const [answer, verdict] of [
        ['many', 'not a number'],
        [tooMany, 'too many'],
        [right, 'Solved'],
      ]) {
        await attempt(page, () => page.getByLabel(label, { exact: true }).fill(answer));
        await expect(status(page)).toContainText(verdict);
      }
    });
  }

  test('proof, which wants the mend proved', async ({ page }) => {
    await openLesson(page, 'proof', 'exercise');
    await expect(status(page)).toContainText('Not yet');
    await page.locator('.cm-activeLine').click();
    await page.keyboard.press('End');
    await page.keyboard.press('Shift+Home');
    await attempt(page, () => page.keyboard.insertText('add_signed_byte \\top, CHUNK, CARRIES'));
    await expect(status(page)).toContainText('Solved');
    await expect(pane(page, 'Verdict')).toContainText('Proved');
  });
});

test('keeps a typed answer through other steps and a reload', async ({ page }) => {
  await openLesson(page, 'timing', 'exercise');
  await page.getByLabel('The 8 bits').fill('0110');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/lesson=battery/);
  await page.keyboard.press('PageUp');
  await page.reload();
  await expect(page.getByLabel('The 8 bits')).toHaveValue('0110');
});

test.describe('Reset puts back', () => {
  test('a mended line', async ({ page }) => {
    await openLesson(page, 'carries', 'broken');
    await page.locator('.cm-activeLine').click();
    await page.keyboard.press('ControlOrMeta+Shift+k');
    await expect(page.getByText('BROKEN')).toHaveCount(0);
    await button(page, 'Reset').click();
    await expect(page.locator('.cm-activeLine')).toContainText('BROKEN');
    await page.reload();
    await expect(page.locator('.cm-activeLine')).toContainText('BROKEN');
  });

  test('the message, which otherwise outlasts a reload', async ({ page }) => {
    await openLesson(page, 'handshake', 'message');
    const message = page.getByLabel('Message', { exact: true });
    const given = await message.inputValue();
    await message.fill('Rehearsal');
    await page.reload();
    await expect(page.getByLabel('Read by B')).toHaveText('Rehearsal');
    await button(page, 'Reset').click();
    await expect(message).toHaveValue(given);
    await page.reload();
    await expect(page.getByLabel('Read by B')).toHaveText(given);
  });

  test("a pane's own choices", async ({ page }) => {
    await openLesson(page, 'carries', 'uv');
    await button(page, 'Source').click();
    await button(page, 'Reset').click();
    await expect(button(page, 'Expanded')).toHaveAttribute('aria-pressed', 'true');
  });
});

test('lists the lessons for a link to none', async ({ page }) => {
  await page.goto('#/learn?v=1&lesson=<b>x');
  await expect(page.locator('.notice')).toContainText('no lesson "<b>x"');
  await expect(page.locator('.contents li')).toHaveCount(LESSONS.length);
  await expect(page.getByRole('link', { name: 'the handshake' })).toHaveCSS(
    'text-decoration-line',
    'underline',
  );
  await expectAccessibleAndUnscrolled(page);
});
