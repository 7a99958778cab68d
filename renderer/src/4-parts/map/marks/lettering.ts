import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxAround, grown, newPen, type Pen } from '../geometry';
import { SANS, SERIF } from '../looks';
import type { Stamper } from './stamper';

export interface Lettering {
  text: string;
  size: number;
  /** As it begins a CSS font, such as `italic 500`. */
  weight: string;
  face: 'serif' | 'sans';
  ink: string;
  /** Between letters, in ems. */
  spacing?: number;
}

const HALO = 1.8;
const MOST_MEASURED = 5000;
const measured = new Map<string, number>();
let ruler: Pen | undefined;

/** Each letter that a map's names use, once. */
export function lettersOf({ places, polities, counters }: MapView): string {
  const names = [...places, ...polities].map(({ name }) => name + name.toLocaleUpperCase());
  return [...new Set([...names, ...counters.map(({ seen }) => seen ?? '')].join(''))].sort().join('');
}

/** A canvas draws with a font only once it has loaded, and each part of a font loads when its letters are asked for. */
export async function loadLetters(text: string): Promise<void> {
  const fonts = [`600 12px ${SERIF}`, `italic 500 12px ${SERIF}`, `700 12px ${SANS}`];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, `N0${text}`)));
  measured.clear();
}

/** Round its middle. */
export function boundsOf(lettering: Lettering): Box {
  const key = keyOf(lettering);
  let width = measured.get(key);
  if (width === undefined) {
    ruler ??= newPen(1, 1);
    setType(ruler, lettering);
    width = ruler.measureText(lettering.text).width;
    if (measured.size >= MOST_MEASURED) measured.clear();
    measured.set(key, width);
  }
  return boxAround({ x: 0, y: 0 }, width / 2 + 1, lettering.size * 0.55);
}

/** With a halo, so that it can be read over anything. */
export function letter(stamper: Stamper, lettering: Lettering, at: Point): void {
  const bounds = grown(boundsOf(lettering), 2 * HALO + lettering.size * 0.2);
  stamper.stamp(`${keyOf(lettering)} ${lettering.ink}`, at, bounds, (pen) => {
    setType(pen, lettering);
    pen.strokeStyle = stamper.look.sheet;
    for (const [width, opacity] of [
      [3.4 * HALO, 0.4],
      [2 * HALO, 0.9],
    ] as const) {
      pen.lineWidth = width;
      pen.globalAlpha = stamper.look.name === 'paper' ? 1 : opacity;
      pen.strokeText(lettering.text, 0, 0.3 * lettering.size);
    }
    pen.globalAlpha = 1;
    write(pen, lettering, { x: 0, y: 0 });
  });
}

/** With no halo, centred on a point. */
export function write(pen: Pen, lettering: Lettering, at: Point): void {
  setType(pen, lettering);
  pen.fillStyle = lettering.ink;
  pen.fillText(lettering.text, at.x, at.y + 0.3 * lettering.size);
}

function setType(pen: Pen, { weight, size, face, spacing = 0 }: Lettering): void {
  pen.font = `${weight} ${size}px ${face === 'serif' ? SERIF : SANS}`;
  pen.letterSpacing = `${spacing * size}px`;
  pen.textAlign = 'center';
  pen.textRendering = 'geometricPrecision';
}

function keyOf({ text, size, weight, face, spacing }: Lettering): string {
  return `${weight} ${size} ${face} ${spacing} ${text}`;
}
