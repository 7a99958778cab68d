import { MappedWar } from '@warledger/shared/testing/mapped-war';
import { clickHex, dragBetweenHexes, pixelOfHex, pointAtHex } from './harness/hexes';
import { expect, test } from './harness/test';

test('columns are ordered by mouse and keyboard, meet on the map, and are seen again in a replay', async ({ app }) => {
  const game = new MappedWar(['pppppppppppp', 'pppppppppppp', 'pppppppppppp', 'pppppppppppp', 'wwpppppppppp']);
  game.unit('Spears', '0102', 2);
  game.unit('Scouts', '0102', 2);
  game.unit('Ghouls', '0502', 2, { polity: game.foe });
  game.days(7);
  await app.openCampaign(game);
  await app.go('/map');
  const { page } = app;
  const { keyboard, mouse } = page;
  const main = page.getByRole('main');
  const pointed = page.getByRole('status', { name: 'Under the cursor' });
  const saved = page.getByText(/^Saved: /);
  const goTo = async (typed: string): Promise<void> => {
    await keyboard.press('g');
    await keyboard.type(typed);
    await expect(page.getByRole('option', { name: typed })).toBeVisible();
    await keyboard.press('Enter');
  };
  await page.locator('[data-drawn]').waitFor();

  await test.step('a drag is previewed, and neither Escape nor a slip orders anything', async () => {
    await dragBetweenHexes(page, '0102', '0105');
    await expect(main).toContainText('cannot enter hex 0105, which is water');
    await pointAtHex(page, '0502');
    await expect(main).toContainText('10 Seedtime 1000, in 2 days');
    await expect(main).toContainText('Hostile units stand at hex 0502: Ghouls.');
    await keyboard.press('Escape');
    await mouse.up();
    const { x, y } = await pixelOfHex(page, '0102');
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + 6, y);
    await mouse.up();
    await expect(page.getByRole('heading', { name: 'Hex 0102' })).toBeVisible();
    await expect(saved).toHaveCount(0);
  });

  await test.step('part of a stack marches off, and its route takes a waypoint', async () => {
    await page.getByRole('checkbox', { name: 'Tick Spears' }).uncheck();
    await dragBetweenHexes(page, '0102', '0104');
    await mouse.up();
    await expect(main).toContainText('Column of 1');
    await dragBetweenHexes(page, '0103', '0303');
    await mouse.up();
    await expect(page.getByRole('button', { name: 'Remove the waypoint at hex 0303' })).toBeVisible();
    await app.expectAccessible();
    await page.getByRole('button', { name: 'Halt here' }).click();
    await expect(saved).toContainText('Halt Scouts');
  });

  await test.step('the keyboard marches a unit into the enemy, and time stops at the meeting', async () => {
    await clickHex(page, '0201');
    await goTo('Spears');
    await expect(pointed).toContainText('Hex 0102');
    for (const key of ['Space', 'Shift+ArrowRight', 'ArrowLeft', 'Space']) await keyboard.press(key);
    await expect(saved).toContainText('March to hex 0502');
    await page.getByRole('button', { name: 'Next event' }).click();
    await expect(page.getByRole('heading', { name: 'Meeting at hex 0502' })).toBeVisible();
    await expect(pointed).toContainText('A meeting. Spears of Aldmark');
  });

  await test.step('in the smallest window the whole map is clear of the tools, and the right button pans', async () => {
    await page.setViewportSize({ width: 960, height: 600 });
    await page.getByRole('button', { name: 'Show the whole map' }).click();
    await expect(page.getByRole('button', { name: 'Let them pass' })).toBeInViewport({ ratio: 1 });
    const tool = await page.getByRole('button', { name: 'Paint' }).boundingBox();
    const before = await pixelOfHex(page, '0103');
    expect(before.x).toBeGreaterThan((tool?.x ?? 0) + (tool?.width ?? 0) + 15);
    await keyboard.press('b');
    await mouse.move(before.x, before.y);
    await mouse.down({ button: 'right' });
    await mouse.move(before.x + 60, before.y, { steps: 2 });
    await mouse.up({ button: 'right' });
    await expect.poll(async () => Math.round((await pixelOfHex(page, '0103')).x - before.x)).toBe(60);
    await keyboard.press('Escape');
    await goTo('Ghouls');
  });

  await test.step('the replay shows the past, and then today', async () => {
    await page.getByRole('button', { name: 'Replay the war' }).click();
    await expect(main).toContainText('Before week 1');
    await expect(pointed).toHaveText('Hex 0502. Plains. Ghouls of Gravemarch.');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(pointed).toContainText('A meeting.');
    await app.expectAccessible();
  });
});
