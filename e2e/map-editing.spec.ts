import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Grid, hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { columnOfHex, hexIn } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, cornersOf, extentOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { toImage } from '@warledger/shared/3-war/map-editing/image/picture';
import { TestWar } from '@warledger/shared/testing/test-war';
import type { Locator, Page } from 'playwright/test';
import { dragBetweenHexes } from './harness/hexes';
import { expect, test } from './harness/test';

const GRID: Grid = { top: 'pointy', offset: 'odd', columns: 14, rows: 9 };
const FIT = { x: 12, y: 10, scaleX: 40, scaleY: 41 };

/** A map as a GM might have it: sea in the three western columns, and land beyond. */
async function printedMap(page: Page): Promise<Buffer> {
  const hexes = Array.from({ length: GRID.columns * GRID.rows }, (_, cell) => {
    const hex = hexOfCell(GRID, cell);
    const corners = cornersOf(GRID, hex).map((corner) => toImage(FIT, corner));
    return {
      outline: `M${corners.map(({ x, y }) => `${x} ${y}`)}Z`,
      colour: columnOfHex(hex) <= 3 ? '#7fa8d0' : '#d5d398',
    };
  });
  const address = await page.evaluate(
    ([hexes, { x: width, y: height }]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
      for (const { outline, colour } of hexes) {
        pen.fillStyle = colour;
        pen.fill(new Path2D(outline));
      }
      pen.lineWidth = 2;
      for (const { outline } of hexes) pen.stroke(new Path2D(outline));
      return canvas.toDataURL();
    },
    [hexes, toImage(FIT, extentOf(GRID))] as const,
  );
  return Buffer.from(address.replace(/^.*,/, ''), 'base64');
}

function onScreen(layer: Locator, point: Point): Promise<[number, number]> {
  return layer.evaluate((element: SVGGElement, { x, y }) => {
    const shown = new DOMPoint(x, y).matrixTransform(element.getScreenCTM() ?? undefined);
    return [shown.x, shown.y];
  }, point);
}

test('a GM fits a grid to an image, paints it, has the rest proposed, and pins a place', async ({ app }) => {
  const game = new TestWar();
  game.act('place.add', { name: 'Ford', polity: game.home });
  await app.openCampaign(game);
  const { page } = app;
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name });
  const choose = async (name: string, bytes: Buffer): Promise<void> => {
    await writeFile(join(app.folder, name), bytes);
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(join(app.folder, name));
  };

  await app.go('/map');
  await button(/Add a map/).click();
  const image = await printedMap(page);
  await choose('torn.png', image.subarray(0, image.length / 2));
  await expect(page.getByRole('alert')).toContainText('torn.png is damaged or cut short');
  await choose('vale.jpg', image);

  const stage = page.getByRole('application');
  await expect(stage).toHaveAttribute('data-drawn');
  // Two hexes touch the first at a slant, and 0202 lies where an even grid has 0102.
  for (const hex of [hexIn(1, 1), hexIn(2, 2), hexIn(14, 9)]) {
    await page.mouse.click(...(await onScreen(stage.locator('svg > g > g'), toImage(FIT, centreOf(GRID, hex)))));
  }
  await expect(page.getByLabel('Last hex clicked')).toHaveValue('1409');
  await expect(page.getByLabel('Indented rows')).toHaveValue('odd');
  await expect(page.getByLabel('Columns')).toHaveAttribute('placeholder', '14');
  await app.expectAccessible();
  await button('Make the map').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button('Paint').click();
  const stroke = async (terrain: string, column: string): Promise<void> => {
    await page.getByRole('radio', { name: terrain }).click();
    await dragBetweenHexes(page, `${column}03`, `${column}07`, GRID);
    await page.mouse.up();
    await expect(page.getByText(new RegExp(`Painted so far:.* 5 ${terrain}`, 'i'))).toBeVisible();
  };
  await stroke('Water', '02');
  await stroke('Plains', '08');
  await button('Propose the rest').click();
  await expect(page.getByText('22 hexes would change: 22 water.')).toBeVisible();
  await button('Accept').click();

  await button('Pin places').click();
  await page.getByLabel('Hex of Ford').fill('0305');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Ford (0305) would stand in water.');
  await button('Cancel').click();
  await page.getByLabel('Hex of Ford').fill('0405');
  await page.keyboard.press('Enter');
  await expect(button('Unpin Ford')).toBeVisible();
});
