import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { between, disc, fill, type Pen, pathOf, stroke } from '../geometry';
import type { Look } from '../looks';
import type { Random } from './chance';

/** A glyph stands at 0, 0, is lit from the left, and keeps within these bounds. */
export const GLYPH_BOX = { left: -1.15, top: -2.3, right: 1.3, bottom: 0.5 };

/** `hair` is the width of a fine line, by which shading is spaced too. */
export type Glyph = (pen: Pen, look: Look, random: Random, hair: number) => void;

export const mountain: Glyph = (pen, look, random, hair) => {
  const peak = { x: random(-0.18, 0.14), y: -random(1.15, 1.6) };
  const flank = (foot: Point): Point[] => {
    const shoulder = random(0.3, 0.55);
    const knee = between(peak, foot, shoulder);
    const lean = Math.sign(foot.x);
    return [
      peak,
      { x: between(peak, knee).x + random(-0.05, 0.03) * lean, y: between(peak, knee).y },
      { x: knee.x - 0.05 * lean, y: knee.y + 0.05 },
      { x: knee.x + random(0.05, 0.14) * lean, y: knee.y + random(-0.1, 0.08) },
      { x: between(knee, foot, 0.6).x - 0.02 * lean, y: between(knee, foot, 0.6).y + 0.07 },
      foot,
    ];
  };
  const [left, right] = [flank({ x: -1.05, y: random(-0.05, 0.1) }), flank({ x: 1.05, y: random(-0.05, 0.1) })];
  const ridge = [0, 0.24, 0.46, 0.72, 1].map((share, bend) => ({
    x: peak.x + (bend === 0 ? 0 : (bend % 2 ? -1 : 1) * random(0.03, 0.13) + 0.1 * share),
    y: peak.y + (0.22 - peak.y) * share,
  }));
  const skyline = [...left.toReversed(), ...right];
  fill(pen, pathOf([[...skyline, { x: 0.1, y: 0.22 }]], true), look.lit);
  const shadow = pathOf([[...right, ...ridge.toReversed()]], true);
  fill(pen, shadow, look.shade);
  pen.save();
  pen.clip(shadow);
  const hachures: Point[][] = [];
  for (let y = peak.y - 0.2; y < 0.9; y += Math.max(0.13, 3.3 * hair)) {
    const reach = random(0.75, 1.25);
    hachures.push([
      { x: peak.x + 1.1, y: y - 0.75 },
      { x: peak.x + 1.1 - 1.3 * reach, y: y - 0.75 + 1.25 * reach },
    ]);
  }
  stroke(pen, pathOf(hachures), look.ink, 0.75 * hair, 0.8);
  pen.restore();
  const gullies = left.slice(2, 5).map(({ x, y }) => [
    { x: x + 0.1, y: y + 0.1 },
    { x: x + random(0.02, 0.12), y: y + random(0.25, 0.4) },
  ]);
  stroke(pen, pathOf(gullies), look.ink, 0.7 * hair, 0.6);
  stroke(pen, pathOf([ridge.slice(0, -1)]), look.ink, hair);
  stroke(pen, pathOf([skyline]), look.ink, 1.45 * hair);
};

export const hill: Glyph = (pen, look, random, hair) => {
  const [height, lean] = [random(0.6, 0.85), random(-0.2, 0.1)];
  const at = (share: number): Point => ({
    x: 2.1 * share - 1.05 + lean * Math.sin(Math.PI * share),
    y: -height * Math.sin(Math.PI * share) ** 1.35,
  });
  const brow = Array.from({ length: 17 }, (_, step) => at(step / 16));
  fill(pen, pathOf([brow], true), look.washes.hills);
  fill(pen, pathOf([[...brow.slice(0, 10), { x: -0.2, y: -0.1 }]], true), look.lit, 0.55);
  const hachures: Point[][] = [];
  for (let share = 0.54; share < 0.92; share += Math.max(0.055, 1.25 * hair)) {
    const { x, y } = at(share);
    const length = -y * random(0.6, 0.85) + 0.08;
    hachures.push([
      { x, y },
      { x: x - 0.35 * length, y: y + length },
    ]);
  }
  stroke(pen, pathOf(hachures), look.ink, 0.75 * hair, 0.75);
  stroke(pen, pathOf([brow]), look.ink, 1.2 * hair, 0.95);
};

export const broadleaf: Glyph = (pen, look, random, hair) => {
  const [centre, lobes, turn] = [{ x: random(-0.08, 0.08), y: -1.15 }, Math.floor(random(6, 9)), random(0, 6)];
  const rim = (lobe: number, radius: number): [number, number] => {
    const angle = turn + (2 * Math.PI * lobe) / lobes;
    return [centre.x + radius * Math.cos(angle), centre.y + 0.92 * radius * Math.sin(angle)];
  };
  const crown = new Path2D();
  crown.moveTo(...rim(0, 0.76));
  for (let lobe = 1; lobe <= lobes; lobe++)
    crown.quadraticCurveTo(...rim(lobe - 0.5, random(1, 1.25)), ...rim(lobe, 0.76));
  stroke(pen, new Path2D('M0 0H.85'), look.ink, hair, 0.45);
  stroke(pen, new Path2D('M0 0V-.6'), look.ink, 1.4 * hair);
  fill(pen, crown, look.leaf);
  pen.save();
  pen.clip(crown);
  stroke(pen, disc({ x: centre.x - 0.32, y: centre.y - 0.32 }, 1.25), look.ink, 0.65, 0.24);
  pen.restore();
  stroke(pen, crown, look.ink, hair, 0.9);
};

export const conifer: Glyph = (pen, look, random, hair) => {
  const top = -random(1.85, 2.2);
  const side = (lean: number): Point[] =>
    [
      [0, 0],
      [0.38, 0.38],
      [0.2, 0.38],
      [0.58, 0.7],
      [0.35, 0.7],
      [0.78, 1],
    ].map(([x = 0, y = 0]) => ({ x: lean * x, y: top + y * (-0.32 - top) }));
  const crown = pathOf([[...side(-1).toReversed(), ...side(1)]], true);
  stroke(pen, new Path2D('M0 0H.8'), look.ink, hair, 0.45);
  stroke(pen, new Path2D('M0 0V-.5'), look.ink, 1.4 * hair);
  fill(pen, crown, look.darkLeaf);
  fill(pen, pathOf([[...side(1), { x: 0.05, y: -0.32 }]], true), look.ink, 0.3);
  stroke(pen, crown, look.ink, 0.9 * hair, 0.9);
};

export const palm: Glyph = (pen, look, random, hair) => {
  const [x, y] = [random(-0.18, 0.18), -random(1.15, 1.5)];
  stroke(pen, new Path2D(`M0 0Q${-x} ${y / 2} ${x} ${y}`), look.ink, 1.5 * hair);
  for (const heading of [-2.0, 2.0, -1.3, 1.3, -0.5, 0.5]) {
    const angle = heading + random(-0.15, 0.15);
    const [dx, dy] = [0.95 * Math.sin(angle), -0.7 * Math.cos(angle)];
    const frond = new Path2D(
      `M${x} ${y}q${dx * 0.55} ${dy * 0.5 - 0.5} ${dx} ${dy + 0.15}Q${x + dx * 0.5} ${y + dy * 0.5 + 0.05} ${x} ${y}`,
    );
    fill(pen, frond, look.darkLeaf);
    stroke(pen, frond, look.ink, 0.8 * hair, 0.9);
  }
};

export const thicket: Glyph = (pen, look, random, hair) =>
  broadleaf(pen, { ...look, leaf: look.darkLeaf }, random, hair);

export const reeds: Glyph = (pen, look, random, hair) => {
  const pools = `M${-random(0.7, 1.1)} 0H${random(0.7, 1.1)}M${random(-0.7, -0.1)} .3h${random(0.6, 1)}`;
  stroke(pen, new Path2D(pools), look.waterInk, hair, 0.85);
  stroke(pen, bladesOf(random, [-2, -1, 0, 1, 2], 0.95), look.ink, 0.9 * hair, 0.9);
};

export const grass: Glyph = (pen, look, random, hair) =>
  stroke(pen, bladesOf(random, [-2, 0, 2], 0.8), look.ink, 0.8 * hair, 0.4);

export const sand: Glyph = (pen, look, random, hair) => {
  for (let grain = 0; grain < 9; grain++) {
    fill(pen, disc({ x: random(-1, 1), y: random(-1.3, 0.3) }, hair * random(0.5, 0.85)), look.ink, 0.6);
  }
};

export const dune: Glyph = (pen, look, random, hair) => {
  const crest = random(-0.1, 0.35);
  stroke(pen, new Path2D(`M-1.05 0Q-.4 -.05 ${crest} -.42Q${crest + 0.3} -.1 1.05 -.02`), look.ink, hair, 0.75);
  for (let grain = 0; grain < 16; grain++) {
    const along = random() ** 1.5;
    const point = { x: crest + 0.75 * along - random(0, 0.15), y: -0.3 + 0.3 * along + random(0, 0.3) };
    fill(pen, disc(point, 0.55 * hair), look.ink, 0.65);
  }
};

export const ripple: Glyph = (pen, look, random, hair) => {
  const crests = 'q.25 .03 .33 -.2q.08 .23 .33 .2';
  const waves = new Path2D(`M-1 0${crests.repeat(3)}M${random(-0.8, -0.4)} .38${crests.repeat(2)}`);
  stroke(pen, waves, look.waterInk, 0.85 * hair, 0.45);
};

function bladesOf(random: Random, leans: number[], height: number): Path2D {
  return pathOf(
    leans.map((lean) => [
      { x: 0.14 * lean, y: 0 },
      { x: 0.3 * lean + random(-0.06, 0.06), y: -height * random(0.8, 1.1) * (1 - 0.2 * Math.abs(lean)) },
    ]),
  );
}
