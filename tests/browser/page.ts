import { expect, type Page } from '@playwright/test';

export const HYBRID5 = 'int160/mul/hybrid5';
export const PMUL = 'secp160r1/pmul/paper';

export const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const field = (page: Page, name: string) => page.locator(`textarea[name=${name}]`);

export async function verified(page: Page) {
  await expect(page.getByText('Matches BigInt')).toBeVisible();
}

export async function open(page: Page, routine?: string, rest = 'at=0&view=summary') {
  await page.goto(routine ? `#/explore?v=1&routine=${routine}&${rest}` : '');
  await verified(page);
}
