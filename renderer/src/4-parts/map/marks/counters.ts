import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import type { CounterKind } from '@warledger/shared/5-papers/map/map-view';
import { chargeOf, SHIELD } from '../../../1-base/theme/arms';
import { boxAround, disc, fill, type Pen, stroke } from '../geometry';
import { type Look, shadeOf } from '../looks';
import { letter, write } from './lettering';
import type { Face } from './stacks';
import { drawScaled, type Stamper } from './stamper';

// A counter is drawn in a square of 32 round 0, 0.
const SIDE = 32;
const BOUNDS = 0.76;
/** A smaller counter has no room for arms or a count. */
const DETAILED = 18;

/** Silhouettes in a box of 24: a helm, a horse's head, a bird with spread wings, and a mangonel. */
const FIGURES: Record<CounterKind, string> = {
  foot: 'M12 1.5C7 2.5 4.5 6 4.5 11V18.5L10 22.5V14.5L6.8 13V10.3L11 11.5V16H13V11.5L17.2 10.3V13L14 14.5V22.5L19.5 18.5V11C19.5 6 17 2.5 12 1.5Z',
  riders:
    'M6.5 22C6.5 17 11 15.5 11.5 11.5C10 13 8.5 13 7.3 13.4L5.6 15.2L3 13.8L2.6 12L7.2 5.4L7.4 1.5L10 3.6L11.5 1.5L12.5 3.8C19 5 21.5 12 20.5 22Z',
  fliers:
    'M12 4.5L14 6.5L13.5 9.5C16 8.5 19 5.5 23.5 3C23.5 6 23 7.5 21.5 9L22.5 9.5C21.5 11.5 20.5 12.3 19 12.8L19.5 13.8C18 15 16 15.3 14 15.3L16 21L12 22.5L8 21L10 15.3C8 15.3 6 15 4.5 13.8L5 12.8C3.5 12.3 2.5 11.5 1.5 9.5L2.5 9C1 7.5 .5 6 .5 3C5 5.5 8 8.5 10.5 9.5L10 6.5Z',
  engines:
    'M1.5 15H22.5V17.6H1.5ZM14 6H16.4V9L21.5 15H18.4L16.4 12.6V15H14ZM4.8 6.8L6.6 5.2L15 15H11.8ZM1 4.6L6.4 1.6A3.1 3.1 0 0 1 1 4.6ZM3 19.5A3 3 0 0 1 9 19.5A3 3 0 0 1 3 19.5ZM15 19.5A3 3 0 0 1 21 19.5A3 3 0 0 1 15 19.5Z',
};

const IVORY = '#fdf6e3';
const EDGE = '#1c140c';
const GILT = '#ffd45e';
const HEALTH_INKS = { hale: '#a6dc7e', hurt: '#ffc94d', failing: '#ff6f59' };

export function drawCounter(stamper: Stamper, face: Face, at: Point, size: number, selected = false): void {
  const { pen, look } = stamper;
  const { colour, kind, count, health, routed, cutOff, seen } = face;
  const bounds = boxAround({ x: 0, y: 0 }, size * BOUNDS + 2);
  const stamp = (key: string, draw: (pen: Pen) => void): void =>
    stamper.stamp(`${size} ${key}`, at, bounds, (own) => drawScaled(own, { x: 0, y: 0 }, size / SIDE, () => draw(own)));
  const depth = Math.min(count, 3);
  if (selected) stamp(`selected ${depth}`, (own) => drawSelection(own, depth));
  pen.globalAlpha = seen ? 0.68 : 1;
  stamp(`${colour} ${kind} ${depth} ${routed} ${!seen} ${health === null}`, (own) => drawFace(own, look, face, size));
  if (health !== null) drawWounds(stamper, health, at, size);
  if (count > 1 && size >= DETAILED) stamp(`count ${count}`, (own) => drawCount(own, look, count));
  if (cutOff) stamp('cut off', (own) => drawCutOff(own, look));
  pen.globalAlpha = 1;
  if (seen && size >= DETAILED) {
    const date = { text: seen, size: 11, weight: 'italic 600', face: 'serif', ink: look.lettering } as const;
    letter(stamper, date, { x: at.x, y: at.y + size / 2 + 8 });
  }
}

export function drawArms(pen: Pen, look: Look, colour: PolityColour | null): void {
  const shield = new Path2D(SHIELD);
  const field = look.name === 'paper' ? '#000000' : shadeOf(colour, 7);
  stroke(pen, shield, look.name === 'paper' ? look.sheet : EDGE, 4.4);
  fill(pen, shield, colour ? field : '#ffffff');
  if (colour) stroke(pen, new Path2D(chargeOf(colour)), look.name === 'paper' ? look.sheet : IVORY, 2.7);
  stroke(pen, shield, look.name === 'paper' ? look.ink : IVORY, 1.7);
}

function square(inset = 0, shift = 0): Path2D {
  const path = new Path2D();
  const half = SIDE / 2 - inset;
  path.roundRect(shift - half, shift - half, 2 * half, 2 * half, 4 - inset / 2);
  return path;
}

/** A routed unit's counter is turned over, as on a board, and flies a white flag. */
function drawFace(pen: Pen, look: Look, { colour, kind, count, health, routed, seen }: Face, size: number): void {
  const onPaper = look.name === 'paper';
  const [strong, pale] = onPaper ? ['#000000', '#ffffff'] : [shadeOf(colour, 6), IVORY];
  const [ground, figure] = routed || onPaper ? [pale, strong] : [strong, pale];
  for (let below = Math.min(count, 3) - 1; below >= 0; below--) {
    const card = square(0, 2.3 * below);
    if (onPaper) stroke(pen, card, look.sheet, 4);
    else if (!seen) fill(pen, square(-1, 2.3 * below + 1.2), '#000000', 0.3);
    fill(pen, card, below > 0 && !onPaper ? shadeOf(colour, 4) : ground);
    pen.setLineDash(seen ? [4, 3.5] : []);
    stroke(pen, card, onPaper ? strong : EDGE, onPaper || seen ? 1.7 : 1.1);
    pen.setLineDash([]);
  }
  if (!onPaper) stroke(pen, square(1.5), figure, 0.9, 0.55);
  const scale = health === null ? 0.95 : 0.85;
  drawScaled(pen, { x: 1 - 12 * scale, y: (health === null ? 0 : -2.8) - 12 * scale }, scale, () => {
    const shape = new Path2D(FIGURES[kind]);
    if (routed && onPaper) stroke(pen, shape, figure, 1.2);
    else fill(pen, shape, figure);
  });
  if (size < DETAILED && !onPaper) return;
  drawScaled(pen, { x: -21.5, y: -21.5 }, 0.8, () => drawArms(pen, look, colour));
  if (!routed) return;
  const flag = new Path2D('M13 9V-7C16 -9.5 19 -4.5 23 -7V1C19 3.5 16 -1.5 13 1');
  fill(pen, flag, '#ffffff');
  stroke(pen, flag, onPaper ? strong : EDGE, 1.3);
}

function drawWounds({ pen, look }: Stamper, health: number, at: Point, size: number): void {
  const [width, height] = [0.76 * size, Math.max(3, Math.round(0.16 * size))];
  const [left, top, rim] = [at.x - width / 2, at.y + 0.42 * size - height, size < 26 ? 0.5 : 0.8];
  const bar = (ink: string, from: number, to: number, inset: number): void => {
    pen.fillStyle = ink;
    pen.fillRect(
      left + inset + from * (width - 2 * inset),
      top + inset,
      (to - from) * (width - 2 * inset),
      height - 2 * inset,
    );
  };
  bar(look.name === 'paper' ? look.ink : EDGE, 0, 1, 0);
  if (look.name === 'paper') bar(look.sheet, health, 1, rim);
  else bar(HEALTH_INKS[health > 2 / 3 ? 'hale' : health > 1 / 3 ? 'hurt' : 'failing'], 0, health, rim);
}

function drawCount(pen: Pen, look: Look, count: number): void {
  const text = String(count);
  const width = 7.5 + 6.5 * text.length;
  const badge = new Path2D();
  badge.roundRect(22.5 - width, -22, width, 14, 7);
  fill(pen, badge, look.name === 'paper' ? look.sheet : IVORY);
  stroke(pen, badge, EDGE, 1.1);
  write(pen, { text, size: 13, weight: '700', face: 'sans', ink: EDGE }, { x: 22.5 - width / 2, y: -14.7 });
}

/** A barred ring, like a closed road. */
function drawCutOff(pen: Pen, look: Look): void {
  const ring = disc({ x: -17, y: 5 }, 6.3);
  fill(pen, ring, look.name === 'paper' ? look.ink : '#d42b1c');
  stroke(pen, ring, '#ffffff', 1.3);
  stroke(pen, new Path2D('M-20 5H-14'), '#ffffff', 2.4);
}

function drawSelection(pen: Pen, depth: number): void {
  const edges = [0, 2.3 * (depth - 1)].map((shift) => square(0, shift));
  for (const edge of edges) stroke(pen, edge, EDGE, 10, 0.75);
  for (const edge of edges) stroke(pen, edge, GILT, 7.5);
}
