import { hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { TERRAIN_CODE, type Terrain } from '@warledger/shared/3-war/map/terrain';
import { gap, grown, holds, newPen, scaled, sizeOf } from '../geometry';
import { hash, noise, randomFrom } from './chance';
import type { Courses } from './courses';
import * as glyphs from './glyphs';
import { cellUnder, centreIn } from './patch';
import { boldnessAt, hairline, type Plate } from './plate';

/** How one kind of symbol is strewn over a terrain. Lengths are in the plane's units. */
interface Sowing {
  terrain: Terrain;
  /** Chosen by a number from -1 to 1 that drifts across the map, so that like grows by like. */
  glyph: (drift: number) => glyphs.Glyph;
  /** Half its width. */
  size: number;
  /** Between one and the next in a row, and between rows. */
  spacing: [number, number];
  /** The share of those places that are taken. */
  share: number;
  /** How far it keeps from other terrain. */
  aloof?: number;
  /** A hex may go without one. */
  sparse?: true;
}

const SOWINGS: Sowing[] = [
  {
    terrain: 'water',
    glyph: () => glyphs.ripple,
    size: 0.42,
    spacing: [3.4, 2.2],
    share: 0.45,
    aloof: 2,
    sparse: true,
  },
  { terrain: 'plains', glyph: () => glyphs.grass, size: 0.25, spacing: [1.3, 0.95], share: 0.27, sparse: true },
  { terrain: 'desert', glyph: () => glyphs.sand, size: 0.3, spacing: [0.52, 0.42], share: 0.85 },
  { terrain: 'desert', glyph: () => glyphs.dune, size: 0.5, spacing: [1.6, 1], share: 0.6, sparse: true },
  { terrain: 'marsh', glyph: () => glyphs.reeds, size: 0.29, spacing: [0.8, 0.5], share: 0.88 },
  {
    terrain: 'forest',
    glyph: (drift) => (drift > 0.2 ? glyphs.conifer : glyphs.broadleaf),
    size: 0.245,
    spacing: [0.52, 0.37],
    share: 0.92,
  },
  {
    terrain: 'jungle',
    glyph: (drift) => (drift > -0.1 ? glyphs.palm : glyphs.thicket),
    size: 0.29,
    spacing: [0.54, 0.4],
    share: 0.95,
  },
  { terrain: 'hills', glyph: () => glyphs.hill, size: 0.47, spacing: [1.05, 0.6], share: 0.92 },
  { terrain: 'mountains', glyph: () => glyphs.mountain, size: 0.74, spacing: [1.12, 0.68], share: 1 },
];

const VARIANTS = 14;
/** How far a symbol reaches from its place, in multiples of its size. */
const OVERHANG = 2.2;
const PROBES = [
  [1, 0.25],
  [-1, 0.25],
  [0, -1],
  [0, 0.8],
] as const;

interface Planted extends Point {
  glyph: glyphs.Glyph;
  size: number;
  variant: number;
}

/** They are drawn from the back to the front, and leave room for rivers and roads. */
export function drawSymbols(plate: Plate, ways: Courses[]): void {
  stampAll(
    plate,
    SOWINGS.flatMap((sowing, salt) => sow(plate, sowing, 8 * salt, ways)),
  );
}

/** One symbol in each hex but the plains, so that a tint is not told by its colour alone. */
export function drawEmblems(plate: Plate): void {
  const { patch, zoom } = plate;
  if (boldnessAt(zoom) > 1) return;
  const emblems = [...patch.terrain].flatMap((code, cell) => {
    const sowing = SOWINGS.findLast(({ terrain }) => TERRAIN_CODE[terrain] === code);
    if (!sowing || code === TERRAIN_CODE.plains || patch.offMap[cell]) return [];
    const { x, y } = centreIn(patch, hexOfCell(patch.grid, cell));
    return { x, y: y + 0.25, glyph: sowing.glyph(0), size: Math.min(sowing.size, 0.42), variant: 0 };
  });
  stampAll(plate, emblems);
}

function stampAll(plate: Plate, planted: Planted[]): void {
  const { pen, zoom, density } = plate;
  const scale = zoom * density;
  const { e: shiftX, f: shiftY } = pen.getTransform();
  pen.save();
  pen.setTransform(1, 0, 0, 1, Math.round(shiftX), Math.round(shiftY));
  for (const symbol of planted.sort((a, b) => a.y - b.y)) {
    const { left, top } = scaled(glyphs.GLYPH_BOX, symbol.size);
    pen.drawImage(stampOf(plate, symbol), Math.round((symbol.x + left) * scale), Math.round((symbol.y + top) * scale));
  }
  pen.restore();
}

/** The rows have nothing to do with the hexes, and each symbol strays from its row, so that no grid shows. */
function sow(plate: Plate, sowing: Sowing, salt: number, ways: Courses[]): Planted[] {
  const { patch, box, zoom } = plate;
  const code = TERRAIN_CODE[sowing.terrain];
  if (!patch.terrain.includes(code)) return [];
  const boldness = boldnessAt(zoom);
  const [across, down] = [sowing.spacing[0] * boldness, sowing.spacing[1] * boldness];
  const full = sowing.size * boldness;
  const terrainAt = (x: number, y: number): number | undefined => patch.terrain[cellUnder(patch, x, y)];
  // Far enough to see every symbol of any hex whose own could show.
  const { left, top, right, bottom } = grown(box, OVERHANG * full + across + 1.5);
  const sown = new Set<number>();
  const planted: Planted[] = [];
  for (let row = Math.floor(top / down); row * down < bottom; row++) {
    for (let column = Math.floor(left / across); column * across < right; column++) {
      const chance = (which: number): number => hash(column, row, salt + which);
      if (chance(0) > sowing.share) continue;
      const x = (column + (row & 1) / 2 + 0.62 * (chance(1) - 0.5)) * across;
      const y = (row + 0.7 * (chance(2) - 0.5)) * down;
      const cell = cellUnder(patch, x, y);
      if (patch.terrain[cell] !== code || patch.unknown[cell]) continue;

      const room = sowing.aloof ? sowing.aloof * boldness : 0.75 * full + 0.2;
      const around = PROBES.map(([dx, dy]) => terrainAt(x + dx * room, y + dy * room));
      const strangers = around.filter((terrain) => terrain !== code);
      if (strangers.includes(TERRAIN_CODE.water) || (sowing.aloof && strangers.length > 0)) continue;
      // Peaks give way to foothills, and woods to saplings.
      const stature = strangers.length > 1 ? 0.72 : strangers.length === 1 || chance(3) < 0.45 ? 0.88 : 1.08;
      const size = full * stature;
      const isInTheWay = (courses: Courses): boolean =>
        [cell, ...PROBES.map(([dx, dy]) => cellUnder(patch, x + dx * size, y + dy * size))].some((near) =>
          courses.get(near)?.some(({ points }) => points.some((point) => gap(point, { x, y }) < 0.62 * size + 0.16)),
        );
      if (boldness < 2 && ways.some(isInTheWay)) continue;

      sown.add(cell);
      const glyph = sowing.glyph(0.7 * noise((x * 0.13) / boldness, (y * 0.13) / boldness) + chance(4) - 0.5);
      planted.push({ x, y: y + 0.55 * size, glyph, size, variant: Math.floor(chance(5) * VARIANTS) });
    }
  }
  return sowing.sparse || boldness > 1 ? planted : [...planted, ...strays(plate, sowing, sown, ways)];
}

/** A small one for each hex that the rows, a coast or a road have left bare, so that its terrain can still be told. */
function strays({ patch, box }: Plate, sowing: Sowing, sown: Set<number>, ways: Courses[]): Planted[] {
  const size = 0.72 * sowing.size;
  return [...patch.terrain].flatMap((code, cell) => {
    if (code !== TERRAIN_CODE[sowing.terrain] || sown.has(cell) || patch.unknown[cell] || patch.offMap[cell]) return [];
    const { x, y } = centreIn(patch, hexOfCell(patch.grid, cell));
    if (!holds(grown(box, OVERHANG * sowing.size), { x, y })) return [];
    const aside = ways.some((courses) => courses.has(cell)) ? -0.3 : 0;
    return { x: x + aside, y: y + aside + 0.55 * size, glyph: sowing.glyph(0), size, variant: 0 };
  });
}

/** Each variant is drawn once for a look and a scale, and stamped wherever it is wanted. */
const stamps = { made: '', all: new Map<glyphs.Glyph, Map<string, OffscreenCanvas>>() };

function stampOf(plate: Plate, { glyph, size, variant }: Planted): OffscreenCanvas {
  const { look, zoom, density } = plate;
  const made = `${look.name} ${zoom} ${density}`;
  if (stamps.made !== made) Object.assign(stamps, { made, all: new Map() });
  const variants = stamps.all.get(glyph) ?? new Map<string, OffscreenCanvas>();
  stamps.all.set(glyph, variants);
  const key = `${size} ${variant}`;
  const known = variants.get(key);
  if (known) return known;
  const scale = size * zoom * density;
  const pen = newPen(...sizeOf(scaled(glyphs.GLYPH_BOX, scale)));
  pen.scale(scale, scale);
  pen.translate(-glyphs.GLYPH_BOX.left, -glyphs.GLYPH_BOX.top);
  glyph(pen, look, randomFrom(variant), hairline(plate) / size);
  variants.set(key, pen.canvas);
  return pen.canvas;
}
