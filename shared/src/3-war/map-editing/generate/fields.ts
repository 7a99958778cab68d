import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { type Grid, hexOfCell } from '../../../1-core/hexes/grid';
import { centreOf, extentOf } from '../../../1-core/hexes/plane';
import type { Recipe } from './recipe';

/** Smooth measures of each cell. Only their order matters, since each terrain takes a set share of the land. */
interface Fields {
  /** Decides the coast. */
  rise: Float64Array;
  /** Greatest along winding lines, where the ranges stand. */
  ruggedness: Float64Array;
  wetness: Float64Array;
}

export function fieldsOf(grid: Grid, { seed, sea }: Recipe): Fields {
  const random = randomFrom(seed);
  const noise = (octaves: number): NoiseFunction2D => fractal(createNoise2D(random), octaves);
  const [land, driftX, driftY, ridges, massifs, rain] = [noise(5), noise(2), noise(2), noise(2), noise(2), noise(3)];
  const seaward = random() * 2 * Math.PI;

  const extent = extentOf(grid);
  // A larger map has more features, and larger ones too.
  const featureSize = 4.2 * (extent.x * extent.y) ** 0.28;
  const islandness = Math.min(1, Math.max(0, (sea - 20) / 30));

  const cells = grid.columns * grid.rows;
  const fields = {
    rise: new Float64Array(cells),
    ruggedness: new Float64Array(cells),
    wetness: new Float64Array(cells),
  };
  for (let cell = 0; cell < cells; cell++) {
    const centre = centreOf(grid, hexOfCell(grid, cell));
    const [u, v] = [centre.x / featureSize, centre.y / featureSize];
    // Looking the noise up a little way off bends round blobs into capes and bays.
    const [x, y] = [u + 0.22 * driftX(u, v), v + 0.22 * driftY(u, v)];
    const [east, south] = [(2 * centre.x) / extent.x - 1, (2 * centre.y) / extent.y - 1];
    const towardsCoast = east * Math.cos(seaward) + south * Math.sin(seaward);
    const towardsRim = (east ** 4 + south ** 4) * 1.3;
    const rise = land(x, y) - (1 - islandness) * towardsCoast * 0.85 - islandness * towardsRim;
    fields.rise[cell] = rise;
    fields.ruggedness[cell] = 0.45 * massifs(x, y) - 1.5 * Math.abs(ridges(x * 0.8, y * 0.8)) + 0.25 * rise;
    fields.wetness[cell] = rain(x * 1.9, y * 1.9);
  }
  return fields;
}

/** Adds finer and fainter copies of a noise to it. */
function fractal(noise: NoiseFunction2D, octaves: number): NoiseFunction2D {
  return (x, y) => {
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      // Shifted, since every copy is 0 at the origin.
      sum += noise(x * 2 ** octave + 17.3 * (octave + 1), y * 2 ** octave) / 2 ** (octave + 1);
    }
    return sum;
  };
}

function randomFrom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformInt(generator, 0, 2 ** 30 - 1) / 2 ** 30;
}
