import { TestWar } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('a polity is governed, and closing the week leads through its turn and an event', async ({ app }) => {
  const game = new TestWar({ players: true, treasury: 50, economy: 10, stability: 10, controlDc: 21 });
  await app.openCampaign(game);
  const button = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true });

  await app.go('/polity');
  await button('Govern…').click();
  await button('Govern').click();
  await expect(button('Economy 10')).toBeVisible();
  await app.page.getByRole('tab', { name: 'Offices' }).click();
  await app.page.getByLabel('Modifier of the Treasurer').fill('3');
  await app.page.getByRole('tab', { name: 'Turn' }).click();
  await button('Plan an event').click();
  await app.page.getByRole('dialog').getByLabel('Event', { exact: true }).selectOption('Bandit Activity');
  await button('Plan it').click();

  await app.go('/');
  await button('Close the week').click();
  await button('Close week 1').click();
  await expect(app.page.getByText('which passes 50% of the time')).toBeVisible();
  await app.page.getByLabel('Stability check to keep order').fill('11');
  await button('Check Stability').click();
  await expect(button('Pay Consumption')).toBeVisible();

  const page = await app.restart();
  await button('Play: Aldmark').click();
  for (const step of ['Pay Consumption', 'Fill magic item slots', 'Settle Unrest', 'Close the edicts'])
    await button(step).click();
  await page.getByLabel('Economy check for taxes').fill('17');
  await button('Collect taxes').click();
  await page.getByLabel('No event by chance this turn').check();
  await button('Roll for an event').click();
  await page.getByLabel('Stability check against Bandit Activity').fill('2');
  await page.getByLabel('Bandit Activity: BP').fill('4');
  await button('Roll, and see the result').click();
  await expect(page.getByText('The treasury loses 4 BP.')).toBeVisible();
  await app.expectAccessible();
  await button('Apply the event').click();
  await expect(page.getByText('57 BP', { exact: true })).toBeVisible();

  await app.go('/');
  await button('Close the week').click();
  await button('Close the turn').click();
  await button('Close week 1').click();
  await expect(button('Done')).toBeVisible();
});
