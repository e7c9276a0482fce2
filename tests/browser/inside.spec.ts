// The families' pictures and "See inside". tests/pictures/ checks what they claim.
import { expect, test, type Page } from '@playwright/test';
import { writeEditLink, type Work } from '../../src/formats/work';
import { workFrom } from '../../src/lab/work/starts';
import { library } from '../support/library';
import { expectAccessibleAndUnscrolled, expectEveryTabToFit, PHONE } from './layout';
import { button, cycleOf, open, pane } from './page';
import { open as openEdit } from './workbench';

async function seeInside(page: Page, title: string) {
  await button(page, 'See inside').click();
  await expect(pane(page, title)).toBeVisible();
  await expect(page.locator('.pane .empty')).toHaveCount(0);
}

const SCENES = [
  ['sect163r2/fadd/paper', 'Exclusive ors', 'light'],
  ['sect163r2/fsqr/paper', 'Spreading and folding', 'dark'],
  ['sect163r2/reduce/paper', 'Folding the high bits', 'light'],
  ['sect163r2/finv/paper', 'Powers of a', 'dark'],
  ['sect163k1/fmul/fast', 'The comb', 'light'],
  ['sect163k1/finv/fast', 'Euclid’s algorithm', 'light'],
  ['opf256/finv/paper@atmega2560', 'Euclid’s algorithm', 'dark'],
  ['ed8191/fmul/dft', 'Reduction rounds', 'dark'],
  ['secp160r1/finv/fast', 'The stack', 'light'],
] as const;

for (const [routine, title, colorScheme] of SCENES) {
  test(`${routine} opens on ${title}, which fits a projector and a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, routine);
    await seeInside(page, title);
    await expectAccessibleAndUnscrolled(page);
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: colorScheme === 'dark' ? 'light' : 'dark' });
    await expect(page.getByRole('group', { name: 'Pane' })).toBeVisible();
    await expect(pane(page, title)).toBeVisible();
    await expectEveryTabToFit(page);
  });
}

for (const routine of ['secp160r1/sign/fast', 'secp160r1/verify/fast', 'mont160/pmul/fast']) {
  test(`See inside opens ${routine} on a multiplication`, async ({ page }) => {
    await open(page, routine);
    await seeInside(page, 'Pipeline');
    await expect(page).toHaveURL(/view=inside/);
  });
}

test('steps through a sum by its button, and says in words what it draws', async ({ page }) => {
  await open(page, 'sect163r2/fadd/paper', 'a=0x0ff0&b=0x3c3c&at=0&view=inside');
  const picture = pane(page, 'Exclusive ors');
  await button(page, 'Next byte').click();
  await expect(picture).toContainText('F0 ⊕ 3C = CC');
  const first = await cycleOf(page);
  await button(page, 'Next byte').click();
  await expect(picture).toContainText('0F ⊕ 3C = 33');
  expect(await cycleOf(page)).toBeGreaterThan(first);
  await expect(picture.getByRole('img')).toHaveAccessibleName(/r: 0+33CC$/);
});

async function exploreAsOwn(page: Page, work: Work) {
  await openEdit(page, writeEditLink({ work }));
  await button(page, 'Open in Explore').click();
  await expect(page).toHaveURL(/own-/);
  await button(page, 'Summary').click();
}

for (const [routine, title] of [
  ['sect163r2/fmul/paper', 'The comb'],
  ['ed8191/fmul/dft', 'Reduction rounds'],
]) {
  test(`${routine} keeps its picture as a user's code`, async ({ page }) => {
    await exploreAsOwn(page, await workFrom(library, routine));
    await seeInside(page, title);
  });
}

test('says why a stale declaration is not drawn', async ({ page }) => {
  const work = await workFrom(library, 'ed8191/fmul/dft');
  const files = work.files.map(({ name, text }) => ({
    name,
    text: text.replace('; @picture rounds\ned8191_round_12', '\ned8191_round_12'),
  }));
  await exploreAsOwn(page, { ...work, files });
  await seeInside(page, 'A declared picture is not drawn');
  await expect(page.locator('.refusals')).toContainText(/rounds\.S:\d+ .* passes it 12 times/);
  await expect(pane(page, 'Reduction rounds')).toHaveCount(0);
  await expectAccessibleAndUnscrolled(page);
});
