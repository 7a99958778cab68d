import { BorderWar, row } from '@warledger/shared/testing/border-war';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('the display fits thirty a side, and turns to the map when the GM points at it', async ({ app }) => {
  const game = new BorderWar({ columns: 9 });
  game.ours(PIKES, { place: game.keep });
  game.theirs(LEVY, { place: row(2) });
  const host = (side: string) =>
    Array.from({ length: 29 }, (_, place) => ({
      ...LEVY,
      name: `${side} Wardens of the Long Marches, `.repeat(3).slice(0, 76) + place,
    }));
  const battle = game.act('battle.plan', {
    sides: [
      { units: [game.ours(PIKES)], throwaways: host('Old') },
      { units: [game.theirs(LEVY)], throwaways: host('New') },
    ],
  });
  game.act('battle.begin', { battle, trials: 0 }, { overrule: true });
  game.act('battle.reveal', { battle, units: [...Array(60).keys()], revealed: 'scouted' });
  await app.openCampaign(game);
  const { page } = app;

  await app.go('/map');
  await page.getByRole('button', { name: /^Point on the table display/ }).click();
  const display = await app.openedWindow(() => page.getByRole('button', { name: 'Open the players’ window' }).click());
  await expect(display.getByRole('img', { name: / hp$/ })).toHaveCount(60);
  await app.settle(display);
  const spilling = await display
    .getByRole('listitem')
    .evaluateAll((cells) =>
      cells
        .filter(
          (cell) => cell.scrollHeight > cell.clientHeight + 2 || cell.getBoundingClientRect().bottom > innerHeight,
        )
        .map((cell) => cell.textContent),
    );
  expect(spilling).toEqual([]);

  await page.getByRole('application', { name: 'The map' }).press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(display.getByRole('img', { name: 'The players’ map' }).locator('[data-pointed]')).toHaveCount(1);
  await expect(display.getByText(/foot, near Keep, today/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'What the players see' })).toContainText('near Keep');
  expect(await display.content()).not.toMatch(/Barrow|Ford/);
  await app.expectAccessible(display);
  await app.expectAccessible();
});
