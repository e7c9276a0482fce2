import { expect, test } from '@playwright/test';
import {
  button,
  chooseRoutine,
  cycleOf,
  field,
  HYBRID5,
  open,
  pane,
  PMUL,
  sentence,
  verified,
} from './page';

test('holds routine, inputs, cursor and view through a reload and Back', async ({ page }) => {
  await open(page);
  await field(page, 'a').fill('0xabc');
  await field(page, 'a').press('Enter');
  await expect(page).toHaveURL(/v=1&routine=int160\/mul\/hybrid5&a=0x0+abc&/);
  await button(page, 'See inside').click();
  await button(page, 'Next EIB').click();
  await expect(sentence(page)).toContainText('a[1]·b[0] = 0A');
  const cycle = await cycleOf(page);
  await expect(page).toHaveURL(new RegExp(`at=${cycle}&view=inside$`));

  await page.reload();
  await expect(sentence(page)).toContainText('a[1]·b[0] = 0A');
  await chooseRoutine(page, PMUL);
  await expect(page).toHaveURL(/pmul/);
  await page.goBack();
  await expect(pane(page, 'Pipeline')).toContainText('EIB 2 of 400');
  await page.goBack();
  await expect(field(page, 'a')).toHaveValue(/abc$/);
  await page.goBack();
  await expect(field(page, 'a')).not.toHaveValue(/abc$/);
  await page.goForward();
  await expect(field(page, 'a')).toHaveValue(/abc$/);
});

for (const [query, reason] of [
  [`v=1&routine=${HYBRID5}&a=0x12`, 'cut short'],
  [`v=9&routine=${HYBRID5}&at=0&view=summary`, 'newer Carrylab'],
  ['v=1&routine=<img src=x>&at=0&view=summary', 'no routine "<img src=x>"'],
  [`v=1&routine=${HYBRID5}&a=zz&at=0&view=summary`, 'a: is not a number'],
]) {
  test(`says "${reason}" of a link, and shows a working page`, async ({ page }) => {
    await page.goto(`#/explore?${query}`);
    await expect(page.locator('.notice')).toContainText(reason);
    await verified(page);
  });
}
