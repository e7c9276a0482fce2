import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { folderOf } from '../support/folders';
import { KARATSUBA_256, LOSING_A_CARRY, LOST_AT_LINE } from '../support/karatsuba256';
import { button, downloaded, pane, sentence } from './page';
import { drop, editor, open, verdict } from './workbench';

test("a paper's files load by the suggestion alone, and a lost carry is pointed at", async ({
  page,
}) => {
  await open(page);
  await drop(page, KARATSUBA_256);
  await expect(verdict(page)).toContainText('This looks like int256/mul with r=Z, a=X, b=Y');
  await page.getByRole('button', { name: 'Check it as that' }).click();
  await expect(verdict(page)).toContainText('It keeps its declared convention');
  await page.reload();
  await expect(verdict(page)).toContainText('It keeps its declared convention');

  await drop(page, { 'combine.S': LOSING_A_CARRY['combine.S'] });
  await expect(verdict(page)).toContainText(`combine.S:${LOST_AT_LINE}`);
  await verdict(page).getByRole('button', { name: 'Open in Explore' }).click();
  await expect(page).toHaveURL(/#\/explore.*int256/);
  await expect(sentence(page)).toContainText('never added');
});

test("an assignment goes from the lecturer's link to a hand-in to the CSV", async ({
  page,
  browser,
}) => {
  const share = async (from = page) => {
    await button(from, 'Share…').click();
    return from.getByLabel('Link', { exact: true }).inputValue();
  };
  await open(page, '#/edit?v=1&start=int16/mul/plain');
  await page.getByRole('button', { name: 'Assignment…' }).click();
  await page.getByLabel('Most cycles').fill('44');
  await page.getByLabel('Constant time').check();
  const rules = await downloaded(page, button(page, 'Download the rules'));
  await page.getByRole('button', { name: 'Apply' }).click();
  const assignment = await share();

  const student = await browser.newPage();
  await open(student, assignment);
  const unmet = pane(student, 'Rules').getByRole('img', { name: 'not met' });
  await expect(unmet).toHaveCount(1);
  await editor(student).press('ControlOrMeta+a');
  await student.keyboard.insertText(
    `.global mul16
mul16: movw r30, r22\nld r18, Z\nldd r19, Z+1\nmovw r30, r20\nld r20, Z\nldd r21, Z+1
movw r30, r24\nclr r26\nmul r18, r20\nmovw r22, r0\nmul r19, r21\nmovw r24, r0
mul r18, r21\nadd r23, r0\nadc r24, r1\nadc r25, r26
mul r19, r20\nadd r23, r0\nadc r24, r1\nadc r25, r26
st Z+, r22\nst Z+, r23\nst Z+, r24\nst Z, r25\nclr r1\nret\n`,
  );
  const met = pane(student, 'Rules').getByRole('img', { name: 'met', exact: true });
  await expect(met).toHaveCount(3);

  const handIns = folderOf({ 'a/link.txt': await share(student), 'b/link.txt': assignment });
  const path = join(folderOf({ 'rules.json': rules }), 'rules.json');
  const words = ['check', handIns, '--rules', path, '--seed', 'unseen', '--csv'];
  const { stdout } = spawnSync('node', ['dist/cli/main.js', ...words], { encoding: 'utf8' });
  const [worked, idle] = csvParse(stdout);
  expect(worked).toMatchObject({ passed: 'true', constant_time: 'true' });
  expect(idle.problems).toMatch('At most 44 cycles: not met');
  await student.close();
});
