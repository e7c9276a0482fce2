import { expect, type Page } from '@playwright/test';
import { writeLessonLink } from '../../src/formats/lesson-link';
import type { Lesson, Step } from '../../src/ui/learn/lesson';
import { button } from './page';

export const heading = (page: Page) => page.locator('.words h2');
export const words = (page: Page) => page.locator('.words > div > p');

export async function openLesson(page: Page, lesson: string, step?: string) {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  page.on('console', (message) => expect.soft(message.type(), message.text()).not.toBe('error'));
  await page.goto(page.url().replace(/#.*|^about:blank$/, '') + writeLessonLink({ lesson, step }));
}

async function expectStep(page: Page, step: Step) {
  await expect(heading(page)).toHaveText(step.title);
  await expect(page.locator('.stage')).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.stage').locator(step.point).first(), step.name).toBeInViewport();
  await expect(words(page)).not.toContainText(/undefined|NaN|\*\*|[`$]/);
}

/** Goes through every step with a clicker's key, and finds what each points at. */
export async function walk(page: Page, lesson: Lesson, atEachStep?: (step: Step) => Promise<void>) {
  await openLesson(page, lesson.id);
  for (const step of lesson.steps) {
    if (step.predict) {
      await expect(page.locator('.guesses button')).toHaveText([...step.predict.choices]);
      await page.keyboard.press('PageDown');
    }
    await expectStep(page, step);
    await atEachStep?.(step);
    await page.keyboard.press('PageDown');
  }
}

/** After `walk`: each step must say again what it said then, and once more after Reset. */
export async function walkBack(page: Page, lesson: Lesson, said: ReadonlyMap<Step, string>) {
  for (const step of lesson.steps.toReversed()) {
    async function expectAsBefore() {
      await expectStep(page, step);
      await expect(words(page)).toHaveText(said.get(step)!);
    }
    await page.keyboard.press('PageUp');
    await expectAsBefore();
    // An exercise has no Reset, which would lose the answer.
    if (step.exercise) continue;
    await page.keyboard.press('ArrowRight');
    const stage = (await page.locator('.stage').elementHandle())!;
    await button(page, 'Reset').click();
    await stage.waitForElementState('hidden');
    await expectAsBefore();
  }
}
