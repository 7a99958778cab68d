import { TestWar } from '@warledger/shared/testing/test-war';
import type { Locator } from 'playwright/test';
import { expect, test } from './harness/test';

/** Two separate clicks on one spot, which fall on whatever is there by then. */
async function clickTwice(control: Locator, gap: number): Promise<void> {
  await control.hover();
  const { mouse } = control.page();
  const clicks = [mouse.down(), mouse.up()];
  await new Promise((resolve) => setTimeout(resolve, gap));
  await Promise.all([...clicks, mouse.down(), mouse.up()]);
}

test('a hurried GM acts once, and a number is read as printed or refused', async ({ app }) => {
  const game = new TestWar();
  for (const text of ['First note', 'Second note', 'Third note']) game.act('note.add', { text });
  await app.openCampaign(game);
  const { page } = app;
  const status = page.getByRole('banner').getByRole('status');

  await test.step('a double click deletes one note, and Undo says what it undid', async () => {
    await app.go('/history');
    const remove = page.getByRole('button', { name: 'Delete the note' });
    await expect(remove).toHaveCount(3);
    await clickTwice(remove.first(), 120);
    await expect(page.getByText('Third note')).toBeHidden();
    await page.getByRole('button', { name: /^Undo/ }).dblclick();
    await expect(status).toHaveText(/^Undone: Delete/);
    await expect(remove).toHaveCount(3);
  });

  await app.go(`/polity/${game.home}`);
  const enter = page.getByRole('button', { name: 'Income or expense' });
  const amount = page.getByRole('dialog').getByLabel('BP');

  await test.step('a fraction or a foreign comma stops the form, and stays as typed', async () => {
    await enter.click();
    await page.getByLabel('What for').fill('Plunder');
    for (const [typed, fault] of [
      ['2.5', 'Enter a whole number'],
      ['2,5', '“2,5” is not a number'],
    ] as const) {
      await amount.clear();
      await amount.pressSequentially(typed);
      await amount.press('Enter');
      await expect(page.getByText(fault)).toBeVisible();
      await expect(amount).toHaveValue(typed);
    }
  });

  await test.step('thousands are read, and a second Enter does not open the form again', async () => {
    await amount.clear();
    await amount.pressSequentially('2,000');
    await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
    await expect(page.getByText('Net +2,020 BP')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
