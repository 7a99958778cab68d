import type { Layout } from '@warledger/shared/1-core/hexes/grid';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { hex } from '@warledger/shared/testing/mapped-war';
import type { Page } from 'playwright/test';

/** The layout of a `MappedWar`. */
const USUAL: Layout = { top: 'flat', offset: 'even' };

/** Where the middle of a hex is in the window, on the Map screen. */
export function pixelOfHex(page: Page, name: string, layout = USUAL): Promise<Point> {
  const overlay = page.getByRole('application', { name: 'The map' }).locator('canvas + svg > g').last();
  return overlay.evaluate(
    (group: SVGGElement, centre) => {
      const { x, y } = DOMPoint.fromPoint(centre).matrixTransform(group.getScreenCTM() ?? undefined);
      return { x, y };
    },
    centreOf(layout, hex(name)),
  );
}

export async function pointAtHex(page: Page, name: string, layout = USUAL): Promise<void> {
  const { x, y } = await pixelOfHex(page, name, layout);
  await page.mouse.move(x, y, { steps: 3 });
}

export async function clickHex(page: Page, name: string, layout = USUAL): Promise<void> {
  const { x, y } = await pixelOfHex(page, name, layout);
  await page.mouse.click(x, y);
}

/** Leaves the button down. */
export async function dragBetweenHexes(page: Page, from: string, to: string, layout = USUAL): Promise<void> {
  await pointAtHex(page, from, layout);
  await page.mouse.down();
  await pointAtHex(page, to, layout);
}
