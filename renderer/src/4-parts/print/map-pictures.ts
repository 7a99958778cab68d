import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import type { MapBlock, Printout } from '@warledger/shared/5-papers/reports/printout';
import { withExploredImage } from '../map/image/explored-image';
import { type LegendLine, legendOf } from '../map/legend';
import { framingOf, type Picture, pictureOf } from '../map/picture';
import { shotOfKnown } from '../map/shot';

interface MapPictures {
  map: Picture;
  legend: LegendLine[];
}

/** In CSS pixels: what either paper leaves beside the title and the legend, a strip among other blocks, and a newspaper's picture. */
const ROOMS = {
  portrait: { x: 680, y: 740 },
  landscape: { x: 790, y: 590 },
  inset: { x: 676, y: 210 },
  broadsheet: { x: 680, y: 400 },
};
/** The zoom of a part of the map, at which the hexes have room for their names. */
const CLOSE_ZOOM = 21;
/** 384 dots to the inch. */
const DENSITY = 4;

const drawn = new WeakMap<MapBlock, MapPictures>();

/** A printout is ready for paper only once its maps have been drawn. */
export async function withMapsDrawn(printout: Printout): Promise<Printout> {
  const room = printout.broadsheet ? 'broadsheet' : (printout.page ?? 'inset');
  for (const block of printout.blocks) if (block.type === 'map') await drawMap(block, room);
  return printout;
}

export async function drawMap(block: MapBlock, room: keyof typeof ROOMS): Promise<MapBlock> {
  const { around, grid } = block;
  const view = await withExploredImage(block.view, block.uncut);
  const close = around === undefined ? undefined : { middle: centreOf(view.ground.grid, around), zoom: CLOSE_ZOOM };
  const framing = framingOf(view, ROOMS[room], room === 'broadsheet' ? shotOfKnown(view, ROOMS[room]) : close);
  const layers = { grid, numbers: grid && room !== 'inset', supply: true };
  const map = await pictureOf(view, framing, { look: 'paper', density: DENSITY, layers });
  drawn.set(block, { map, legend: room === 'inset' ? [] : await legendOf(view, framing, DENSITY) });
  return block;
}

export function picturesOf(block: MapBlock): MapPictures | undefined {
  return drawn.get(block);
}
