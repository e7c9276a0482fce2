import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessibleAndUnscrolled, expectEveryTabToFit, PHONE } from './layout';
import {
  button,
  chooseRoutine,
  cycleOf,
  downloaded,
  field,
  HYBRID5,
  open,
  pane,
  sentence,
  verified,
} from './page';

const [DAM, TINY, FREQUENCY] = [
  'sect163r2/fmul/dam6@asic',
  'sect113r1/pmul/tiny-r@asic',
  'w8191/pmul/paper@asic',
];
const presentLine = (page) => pane(page, 'Verilog').locator('[aria-current]');

test('a k·P is walked by clock, command and digit, and its link returns there', async ({
  page,
}) => {
  await open(page, TINY, 'k=2^112-1&at=1&view=inside');
  await page.keyboard.press('c');
  await expect(page.locator('.circuit-timeline')).toContainText('k[112] = 0');
  await page.keyboard.press('c');
  await expect(page.locator('.circuit-timeline')).toContainText('k[111] = 1');
  await expect(presentLine(page)).toContainText('LADDER + 0');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(sentence(page)).toContainText(/R ← x2·x1.*Bit 112 of x1/);
  await page.keyboard.press('ArrowRight');
  await expect(sentence(page)).toContainText('Bit 111 of x1');
  await expect(presentLine(page)).toBeInViewport();
  await expect(page).toHaveURL(new RegExp(`at=${await cycleOf(page)}&`));
  await page.reload();
  await expect(sentence(page)).toContainText('Bit 111 of x1');
  await page.keyboard.press('End');
  await expect(presentLine(page)).toContainText('MEND + 3');
});

test('circuits and processors take turns, and changed inputs hide the old run', async ({
  page,
}) => {
  await open(page, DAM, 'at=5&view=inside');
  await chooseRoutine(page, HYBRID5);
  await expect(pane(page, 'Listing')).toBeVisible();
  await page.goBack();
  await expect(sentence(page)).toContainText('Digit 4 of 28');
  await page.keyboard.press('ArrowRight');
  await expect(sentence(page)).toContainText('Digit 5 of 28');
  await button(page, 'Summary').click();
  await field(page, 'b').fill('1');
  await expect(page.getByText('Not run')).toBeVisible();
  await expect(field(page, 'b')).toBeFocused();
  await button(page, 'See inside').click();
  await expect(sentence(page)).toContainText('is 000000, so no shifted copies');
});

test('a long run shows progress, and can be cancelled and run again', async ({ page }) => {
  await page.goto('#/explore?v=1&routine=w524287/pmul/paper@asic&at=0&view=summary');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Not run')).toBeVisible();
  await button(page, 'Run').click();
  await expect(page.getByText('Matches BigInt')).toBeVisible({ timeout: 60_000 });
});

test('the Verilog and a stretch of waves download', async ({ page }) => {
  await open(page, DAM, 'at=5&view=calls');
  const vcd = await downloaded(page, button(page, 'the whole run'));
  expect(vcd).toContain('$var wire 6');
  expect(vcd.match(/^1c$/gm)).toHaveLength(30);
  await button(page, 'Summary').click();
  await button(page, 'Export…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files['carrylab.v'])).toContain('module carrylab_dam6');
  expect(strFromU8(files['carrylab_tb.v'])).toContain('check("clocks", 29)');
});

test('a circuit can be embedded', async ({ page }) => {
  await page.goto(`#/embed?v=1&pane=pipeline&of=/explore?v=1&routine=${DAM}&at=5&view=inside`);
  await expect(pane(page, 'Circuit')).toContainText('AND rows 3–5');
  await button(page, 'Next clock').click();
  await expect(page.locator('.sentence')).toContainText('Digit 5 of 28');
});

test("Compare draws the thesis's four figures, and says which digit wins", async ({ page }) => {
  await page.goto('#/compare');
  await page.locator('select').first().selectOption('kumar-6');
  await expect(page.locator('.finding')).toContainText('D = 3 takes 7% more time than D = 4');
  const figure = page.getByLabel('Figure', { exact: true });
  for (const [name, dots] of [
    ['6.10', 4],
    ['6.11', 4],
    ['6.12', 6],
    ['6.13', 6],
  ] as const) {
    await figure.selectOption(`Figure ${name}`);
    await expect(page.locator('.plot circle')).toHaveCount(dots);
  }
  await page.getByRole('group', { name: 'Plot' }).getByText('Area').click();
  await expect(page.locator('.plot')).toContainText('Shortest time');
});

for (const [id, colorScheme] of [
  [DAM, 'light'],
  [TINY, 'dark'],
  [FREQUENCY, 'light'],
] as const) {
  test(`${id} fits a desk and a phone in the ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await open(page, id);
    await expectAccessibleAndUnscrolled(page);
    await button(page, 'See inside').click();
    await expect(pane(page, 'Circuit')).toBeVisible();
    await expectAccessibleAndUnscrolled(page);
    await button(page, 'Waves').click();
    await expectAccessibleAndUnscrolled(page);
    await page.setViewportSize(PHONE);
    await expectEveryTabToFit(page);
    await button(page, 'Inside').click();
    await expectEveryTabToFit(page);
    await verified(page);
  });
}
