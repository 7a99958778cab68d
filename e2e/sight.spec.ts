import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { hex } from '@warledger/shared/testing/mapped-war';
import { WatchedWar } from '@warledger/shared/testing/watched-war';
import type { Page } from 'playwright/test';
import { hashOf } from '../electron/src/files/attachments';
import { grainyPng } from '../scripts/bench/map/image';
import { clickHex } from './harness/hexes';
import { expect, test } from './harness/test';

interface Pyramid {
  width: number;
  height: number;
  levels: { file: Blob; part: { left: number; top: number } }[][];
}

const GRID = { top: 'flat', offset: 'even', columns: 14, rows: 8 } as const;
const [WIDTH, HEIGHT, SCALE] = [860, 590, 40];

/** Whether the middle of a hex has a pixel in the image that was last sent over the display's channel. */
function isSent(display: Page, name: string): Promise<boolean> {
  const { x, y } = centreOf(GRID, hex(name));
  return display.evaluate(
    async ([x, y]) => {
      const { width, height, levels } = Reflect.get(window, 'sent') as Pyramid;
      const pen = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
      for (const { file, part } of levels[0] ?? []) {
        pen.drawImage(await createImageBitmap(file), part.left * width, part.top * height);
      }
      return pen.getImageData(x, y, 1, 1).data.some(Boolean);
    },
    [x * SCALE, y * SCALE] as const,
  );
}

test('a GM reveals hexes, plants a rumour and prints the players’ map, and no other pixel is sent', async ({ app }) => {
  const png = grainyPng(WIDTH, HEIGHT);
  const game = new WatchedWar([]);
  const fit = { x: 0, y: 0, scaleX: SCALE, scaleY: SCALE };
  const image = { attachment: hashOf(png), type: 'image/png', width: WIDTH, height: HEIGHT, fit } as const;
  game.act('map.create', { grid: GRID, image });
  game.town('Ford', game.home, '0304');
  game.town('Sunkenhall', game.foe, '1307');
  game.enemy('Wolf Riders', '0404');
  game.open();
  await app.openCampaign(game, [png]);
  const { page } = app;

  await page.getByRole('button', { name: 'Table display' }).first().click();
  const display = await app.openedWindow(() => page.getByRole('button', { name: 'Open the players’ window' }).click());
  await page.keyboard.press('Escape');
  await display.waitForLoadState();
  await display.evaluate(() => {
    const channel = new BroadcastChannel('warledger-table');
    Reflect.set(window, 'sent', { width: 1, height: 1, levels: [] });
    channel.onmessage = ({ data }) => data.view?.map?.image && Reflect.set(window, 'sent', data.view.map.image.pyramid);
    channel.postMessage({ type: 'watching' });
  });
  await expect.poll(() => isSent(display, '0304')).toBe(true);
  expect(await isSent(display, '0704')).toBe(false);

  await page.bringToFront();
  await app.go('/map');
  await page.getByRole('button', { name: 'What the players know', exact: true }).click();
  const sightings = page.getByRole('region', { name: 'Sightings' });
  await expect(sightings).toContainText('about 100 foot, near Ford, today');
  await clickHex(page, '0704');
  await expect.poll(() => isSent(display, '0704')).toBe(true);
  expect(await isSent(display, '1307')).toBe(false);

  await page.getByText('Sighting', { exact: true }).click();
  await clickHex(page, '0807');
  await page.getByLabel('Your own words').fill('grey riders');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Plant', exact: true }).click();
  await expect(sightings).toContainText('about 500 grey riders, in hex 0807, today');
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Print the players’ map' }).click();
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('list', { name: 'Legend' })).toBeVisible();
  const pdf = await app.savedPdf(() => page.getByRole('button', { name: 'Save as PDF' }).click());
  expect(pdf.pages.map((text) => text.includes('about 500 grey riders'))).toEqual([false, true]);
  expect(pdf.text).not.toMatch(/Sunkenhall|Wolf Riders/);
});
