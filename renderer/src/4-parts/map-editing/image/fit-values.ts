import { type Grid, gridSchema, type Layout } from '@warledger/shared/1-core/hexes/grid';
import type { Fit } from '@warledger/shared/3-war/map/records';
import { fitOf, gridCovering, type Spacing, spacingOf } from '@warledger/shared/3-war/map-editing/image/fitting';
import type { ImageSize } from '@warledger/shared/3-war/map-editing/image/picture';
import { z } from 'zod';

/** A grid on an image, as the fields of a form hold it. Blank columns and rows reach the image's edge. */
export interface FitValues {
  grid: Layout & { columns: number | null; rows: number | null };
  spacing: Spacing;
  /** Otherwise the hexes are regular, and `spacing.down` is not used. */
  stretched: boolean;
}

export interface TrialFit {
  grid: Grid;
  fit: Fit;
}

function pixels(least: number, most: number): z.ZodNumber {
  const error = `Enter pixels, from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}`;
  return z.number({ error }).min(least, { error }).max(most, { error });
}

const [position, step] = [pixels(-20_000, 20_000), pixels(2, 20_000)];

export const fitValuesSchema = z.object({
  grid: gridSchema.extend({ columns: gridSchema.shape.columns.nullable(), rows: gridSchema.shape.rows.nullable() }),
  spacing: z.object({ left: position, top: position, across: step, down: step }),
  stretched: z.boolean(),
});

export function trialOf({ grid, spacing, stretched }: FitValues, image: ImageSize): TrialFit {
  const typed = fitOf(grid, spacing);
  const fit = stretched ? typed : fitOf(grid, regular(grid, spacing));
  const found = gridCovering(grid, fit, image);
  return { fit, grid: { ...found, columns: grid.columns ?? found.columns, rows: grid.rows ?? found.rows } };
}

/** The fields that hold a fit, to a thousandth of a pixel. */
export function fitValuesOf(layout: Layout, fit: Fit): Pick<FitValues, 'spacing' | 'stretched'> {
  const { left, top, across, down } = spacingOf(layout, fit);
  const spacing = { left: rounded(left, 1), top: rounded(top, 1), across: rounded(across, 3), down: rounded(down, 3) };
  return { spacing, stretched: Math.abs(fit.scaleX / fit.scaleY - 1) > 1e-4 };
}

function regular(layout: Layout, spacing: Spacing): Spacing {
  const fit = fitOf(layout, spacing);
  return { ...spacing, down: spacingOf(layout, { ...fit, scaleY: fit.scaleX }).down };
}

function rounded(pixels: number, decimals: number): number {
  return Number(pixels.toFixed(decimals));
}

/** Moves the whole grid by so many pixels or, to `stretch` it, only its far corner. */
export function nudged({ grid, fit }: TrialFit, right: number, down: number, stretch: boolean): Fit {
  if (!stretch) return { ...fit, x: fit.x + right, y: fit.y + down };
  const spacing = spacingOf(grid, fit);
  return fitOf(grid, {
    ...spacing,
    across: spacing.across + right / Math.max(1, grid.columns - 1),
    down: spacing.down + down / Math.max(1, grid.rows - 1),
  });
}
