import { type Box, newPen, pathOfBox, scaled, sizeOf } from '../geometry';
import { drawPieces, type PlacedPiece } from '../image/pieces';
import type { Layers } from '../layers';
import { LOOKS, type LookName } from '../looks';
import { drawBorders } from './borders';
import { type Courses, riversOf, roadsOf } from './courses';
import { type GroundPatch, runUnderUnknown } from './patch';
import type { Plate } from './plate';
import { drawEmblems, drawSymbols } from './symbols';
import { drawGrid, drawUnknown } from './veils';
import { drawTints, drawWashes } from './washes';
import { drawCoast, drawSea, seaOf } from './waters';
import { drawRivers, drawRoads } from './ways';

export interface Style {
  look: LookName;
  layers: Pick<Layers, 'grid' | 'borders' | 'tint'>;
  /** The canvas's pixels in a CSS pixel. */
  density: number;
}

/** All that is needed to draw one tile, so that the worker need know nothing of the map. */
export interface TileOrder extends Style {
  /** Whole pixels of the canvas, counted from the plane's origin. */
  pixels: Box;
  zoom: number;
  patch: GroundPatch;
  /** The GM's image under the tile, or null if the terrain is to be drawn. */
  pieces: PlacedPiece[] | null;
}

export async function engrave({ pixels, zoom, density, patch, pieces, layers, look }: TileOrder): Promise<ImageBitmap> {
  const scale = zoom * density;
  const pen = newPen(...sizeOf(pixels));
  const plate: Plate = { pen, patch, look: LOOKS[look], box: scaled(pixels, 1 / scale), zoom, density };
  pen.fillStyle = plate.look.sheet;
  pen.fillRect(0, 0, ...sizeOf(pixels));
  pen.translate(-pixels.left, -pixels.top);
  if (pieces) await drawPieces(pen, pieces);
  pen.scale(scale, scale);
  runUnderUnknown(patch);
  if (pieces) drawOverImage(plate, layers);
  else drawTerrain(plate, layers);
  drawUnknown(plate);
  if (layers.grid) drawGrid(plate, pieces !== null);
  return pen.canvas.transferToImageBitmap();
}

function drawTerrain(plate: Plate, layers: Style['layers']): void {
  const [rivers, roads] = waysOf(plate);
  const sea = seaOf(plate);
  if (plate.look.mottle > 0) drawWashes(plate);
  drawSea(plate, sea);
  drawSymbols(plate, [rivers, roads]);
  if (layers.borders) drawBorders(plate, false);
  drawCoast(plate, sea);
  drawRivers(plate, rivers, sea);
  drawRoads(plate, roads, rivers);
}

function drawOverImage(plate: Plate, layers: Style['layers']): void {
  // The image may have margins, which the grid does not cover.
  plate.pen.save();
  plate.pen.clip(pathOfBox(plate.patch.extent));
  if (layers.tint) {
    const [rivers, roads] = waysOf(plate);
    drawTints(plate);
    drawEmblems(plate);
    drawRivers(plate, rivers);
    drawRoads(plate, roads, rivers);
  }
  if (layers.borders) drawBorders(plate, true);
  plate.pen.restore();
}

function waysOf({ patch, zoom }: Plate): [rivers: Courses, roads: Courses] {
  const pieces = zoom < 6 ? 4 : zoom < 40 ? 12 : 24;
  return [riversOf(patch, pieces), roadsOf(patch, pieces)];
}
