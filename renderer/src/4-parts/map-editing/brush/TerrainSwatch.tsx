import { useComputedColorScheme } from '@mantine/core';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { Terrain } from '@warledger/shared/3-war/map/terrain';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { LOOKS, TINTS } from '../../map/looks';

/** A hex in the colour that a terrain has on this map: its tint over an image, and otherwise its wash. */
export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactNode {
  const look = LOOKS[useComputedColorScheme('light')];
  const wash = terrain === 'water' ? look.sea : look.washes[terrain];
  const fill = mapOf(useWar())?.image ? TINTS[terrain] : wash;
  return (
    <svg viewBox="0 0 20 18" width={20} height={18} aria-hidden>
      <path d="M5.5 1h9l4.5 8l-4.5 8h-9L1 9Z" fill={fill} stroke={look.ink} />
    </svg>
  );
}
