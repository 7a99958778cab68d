import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Terrain } from '@warledger/shared/3-war/map/terrain';
import type { Ink } from '@warledger/shared/3-war/map-editing/ink';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { create } from 'zustand';
import { likeliestPolity } from '../../forms/options';

/** How many steps from its centre a brush reaches, or that it fills a whole region. */
export type BrushSize = number | 'fill';

export interface Brush {
  layer: Ink['layer'];
  terrain: Terrain;
  polity: Id<'polity'> | null;
  erasing: boolean;
  size: BrushSize;
}

export const useBrush = create<Brush>(() => ({
  layer: 'terrain',
  terrain: 'forest',
  polity: null,
  erasing: false,
  size: 0,
}));

/** The chosen polity may have been retired or undone since. */
export function claimantOf(war: War, { polity }: Brush): Id<'polity'> | null {
  return politiesOf(war).some(({ id }) => id === polity) ? polity : likeliestPolity(war);
}

export function inkOf(war: War, brush: Brush): Ink {
  const { layer, terrain, erasing } = brush;
  if (layer === 'terrain') return { layer, terrain: erasing ? null : terrain };
  if (layer === 'border') return { layer, polity: erasing ? null : claimantOf(war, brush) };
  return { layer, laid: !erasing };
}

/** Roads and rivers are drawn one hex wide, though they can be erased broadly. */
export function drawsLines({ layer, erasing }: Brush): boolean {
  return (layer === 'road' || layer === 'river') && !erasing;
}

export function brushSizeOf(brush: Brush): BrushSize {
  return drawsLines(brush) ? 0 : brush.size;
}
