import { expect, test } from '@playwright/test';
import { toIntelHex } from '../../src/toolchain/hex';
import { assemble } from '../support/assembly';
import { BROKEN, PLAIN } from '../support/works';
import { expectAccessibleAndUnscrolled, expectEveryTabToFit, PHONE } from './layout';
import { button, downloaded, HYBRID5, pane, sentence, verified } from './page';
import {
  checkText,
  drop,
  editor,
  fillStorage,
  linkTo,
  open,
  stored,
  typeAtTop,
  verdict,
} from './workbench';

test('checks an edit, and sets it against the last attempt, the start and our best', async ({
  page,
}) => {
  await open(page);
  await verified(page);
  await expect(
    page.locator('.cycles-gutter').getByText('800', { exact: true }).first(),
  ).toBeAttached();
  await checkText(page, PLAIN.replace('clr     r1', 'clr r1 $ nop'));
  await expect(pane(page, 'Cost')).toContainText(
    /Last attempt.*1 more.*Start plain.*1 more.*Our best karatsuba2,042/,
  );
});

test('points at a lost carry, and opens it in Explore', async ({ page }) => {
  await open(page, linkTo(BROKEN.result));
  const line =
    BROKEN.result.split('\n').findIndex((text) => text.includes('add     HIGH, NIL')) + 1;
  await expect(verdict(page).getByRole('listitem')).toHaveText([
    new RegExp(`Line ${line - 1} .*carry`),
    new RegExp(`Line ${line} `),
  ]);
  await button(page, `Line ${line}`).click();
  await expect(page.locator('.cm-activeLine')).toContainText('add     HIGH, NIL');
  await expect(page.locator('.cm-lint-marker-error')).toHaveCount(2);
  await button(page, 'Open in Explore').click();
  await expect(page.getByText('✗ Wrong')).toBeVisible();
  await expect(sentence(page).locator('code')).toHaveText(/^add r[01], /);
  await expect(sentence(page)).toContainText('overwritten, and never added');
  await page.reload();
  await expect(pane(page, 'Pipeline')).toContainText('of 400');
});

test('opens a fault in Explore, where the run stops', async ({ page }) => {
  await open(page, linkTo(BROKEN.fault));
  await page.getByRole('heading', { name: 'Fault' }).getByRole('button').click();
  await expect(sentence(page)).toContainText('r[40], but r has 40 bytes');
});

test('goes to an error inside an included file', async ({ page }) => {
  await open(page, `#/edit?v=1&start=${HYBRID5}`);
  await page.getByLabel('File').selectOption('lib/abi.inc');
  await typeAtTop(page, 'ldi r0, 1');
  await page.getByLabel('File').selectOption('int160/mul-hybrid5.S');
  await button(page, 'Check').click();
  await expect(page.getByLabel('File')).toHaveValue('lib/abi.inc');
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('ldi');
  await editor(page).press('ControlOrMeta+z');
  await button(page, 'Check').click();
  await verified(page);
});

test('keeps a draft through a reload, a crash of the worker and a link', async ({ page }) => {
  await open(page);
  await typeAtTop(page, '; mine');
  await page.reload();
  await verified(page);
  await expect(editor(page)).toContainText('; mine');

  page.removeAllListeners('pageerror');
  await page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('crash');
      }),
  );
  await button(page, 'Check').click();
  await expect(page.locator('.notice')).toContainText('The simulator stopped');
  await button(page, 'Check').click();
  await verified(page);

  await page.goto(linkTo(`; theirs\n${PLAIN}`));
  await expect(editor(page)).toContainText('; theirs');
  await typeAtTop(page, '; changed');
  expect(await stored(page)).toEqual(['; changed', '; mine']);
  await page.goBack();
  await expect(editor(page)).toContainText('; mine');
  expect(await downloaded(page, button(page, 'Download'))).toBe(`; mine\n${PLAIN}`);
});

test('keeps both versions when two tabs change one draft', async ({ page, context }) => {
  await open(page);
  await typeAtTop(page, '; shared');
  const other = await context.newPage();
  await open(other);
  await typeAtTop(other, '; second tab');
  await expect.poll(() => stored(page)).toEqual(['; second tab']);
  await typeAtTop(page, '; first tab');
  await expect(page.locator('.notice')).toContainText('both are kept');
  expect(await stored(page)).toEqual(['; first tab', '; second tab']);
  await other.reload();
  await expect(editor(other)).toContainText('; second tab');
});

test('says when storage is full, and saves again when there is room', async ({ page }) => {
  await open(page);
  await fillStorage(page);
  await typeAtTop(page, '; precious');
  await expect(page.locator('.notice')).toContainText('storage is full');
  expect(await downloaded(page, page.locator('.notice').getByRole('button'))).toContain(
    '; precious',
  );
  page.once('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(editor(page)).toContainText('; precious');
  await page.evaluate(() => localStorage.clear());
  await typeAtTop(page, '; saved');
  await expect(page.locator('.notice')).toHaveCount(0);
  expect(await stored(page)).toEqual(['; saved']);
});

test('takes dropped files, and an include that comes later', async ({ page }) => {
  await open(page);
  await drop(page, { 'main.S': '#include "inc/body.inc"\r\n' });
  await expect(verdict(page)).toContainText('Drop that file');
  await drop(page, { 'body.inc': PLAIN });
  await verified(page);
  await expect(page.getByLabel('File').locator('option')).toHaveText(['main.S', 'body.inc']);
  await drop(page, { 'photo.jpg': '\0\0' });
  await expect(page.getByText('photo.jpg cannot be opened')).toBeVisible();
  await verified(page);
});

test('takes picked Intel HEX, with an entry address', async ({ page }) => {
  await open(page);
  await button(page, 'Open…').click();
  const buffer = Buffer.from(toIntelHex(assemble('a.S', new Map([['a.S', `ret\n${PLAIN}`]]))));
  await page
    .getByLabel('Your files')
    .setInputFiles({ name: 'a.hex', mimeType: 'text/plain', buffer });
  await expect(verdict(page)).toContainText('Wrong result');
  await page.getByLabel('Entry address').fill('0x2');
  await page.getByLabel('Entry address').press('Enter');
  await verified(page);
  await page.getByLabel('File', { exact: true }).selectOption('a.hex.lst');
  await button(page, 'Check').click();
  await expect(page.locator('.cm-activeLine')).toContainText('0x0002');
});

test('hands work on as a link, and joins a comparison that reproduces', async ({
  page,
  browser,
}) => {
  await open(page);
  await typeAtTop(page, '; <b>handed in</b>');
  await button(page, 'Share…').click();
  const teacher = await (await browser.newContext()).newPage();
  await open(teacher, await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(editor(teacher)).toContainText('; <b>handed in</b>');
  await button(teacher, 'Compare').click();
  await expect(pane(teacher, 'Measured').getByRole('link')).toHaveText([
    /own-mul-plain/,
    /plain/,
    /karatsuba/,
  ]);
  await page.goto(teacher.url());
  await expect(page.getByText('✓ Reproduced')).toBeVisible();
  await page.getByRole('link', { name: 'own-mul-plain' }).click();
  await expect(pane(page, 'Inputs')).toContainText('Your own code');
  await verified(page);
  await teacher.context().close();
});

for (const [colorScheme, text] of [
  ['light', PLAIN],
  ['dark', BROKEN.result],
] as const) {
  test(`fits a projector and a phone, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, linkTo(text));
    await expectAccessibleAndUnscrolled(page);
    await page.setViewportSize(PHONE);
    await expect(page.getByRole('group', { name: 'Pane' })).toBeVisible();
    await expectEveryTabToFit(page);
  });
}
