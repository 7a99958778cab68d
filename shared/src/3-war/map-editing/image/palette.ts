import type { Colour } from './picture';

/** Colours are told apart to 32 levels of red, of green and of blue. */
const LEVELS = 32;
const SHADES = LEVELS ** 3;

export function paletteIndexOf([red, green, blue]: Colour): number {
  return ((red >> 3) * LEVELS + (green >> 3)) * LEVELS + (blue >> 3);
}

/** How much of a shade's likelihood passes to the next level, since shading and compression shift colours. */
const BLEED = 0.45;
/** Every terrain is this likely to show any shade, so that the ink of a label counts against them all alike. */
const STRAY_INK = 1e-4;

/** For each shade, the logarithm of how likely it is in a terrain in which these were seen. */
export function paletteOf(seen: readonly number[]): Float32Array {
  const palette = new Float32Array(SHADES);
  for (const shade of seen) palette[shade] = (palette[shade] ?? 0) + 1 / seen.length;
  for (const stride of [1, LEVELS, LEVELS ** 2]) bleed(palette, stride);
  return palette.map((share) => Math.log(share + STRAY_INK));
}

/** Spreads each shade's share up and down one channel, less with each level. */
function bleed(palette: Float32Array, stride: number): void {
  const before = palette.slice();
  for (let shade = 0; shade < SHADES; shade++) {
    const share = before[shade] ?? 0;
    if (share === 0) continue;
    const own = Math.floor(shade / stride) % LEVELS;
    for (let level = 0; level < LEVELS; level++) {
      const other = shade + (level - own) * stride;
      if (level !== own) palette[other] = (palette[other] ?? 0) + share * (FADING[Math.abs(level - own)] ?? 0);
    }
  }
}

const FADING = Array.from({ length: LEVELS }, (_, levels) => BLEED ** levels);
