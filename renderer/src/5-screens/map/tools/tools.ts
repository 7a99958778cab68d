import type { War } from '@warledger/shared/3-war/campaign/war';
import { useWar } from '../../../3-session/mirror/hooks';
import { DISPLAY_TOOL } from '../../../4-parts/display-tool/display-tool';
import { BRUSH_TOOL } from '../../../4-parts/map-editing/brush/brush-tool';
import { PIN_TOOL } from '../../../4-parts/map-editing/pins/pin-tool';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { useToolState } from '../../../4-parts/map-tools/tool-state';
import { SIGHT_TOOL } from '../../../4-parts/sight/sight-tool';
import { LAND_TOOL } from './land-tool';
import { MARCH_TOOL } from './march-tool';
import { MEASURE_TOOL } from './measure-tool';
import { SELECT_TOOL } from './select-tool';
import { STATION_TOOL } from './station-tool';

/** In their groups at the map's edge: those for playing, then those for making the map. */
const TOOL_GROUPS: MapTool[][] = [
  [SELECT_TOOL, MARCH_TOOL, STATION_TOOL, MEASURE_TOOL, SIGHT_TOOL, LAND_TOOL],
  [DISPLAY_TOOL],
  [BRUSH_TOOL, PIN_TOOL],
];

export function toolGroupsOf(war: War): MapTool[][] {
  return TOOL_GROUPS.map((group) => group.filter(({ isOffered }) => isOffered?.(war) ?? true));
}

export function toolsOf(war: War): MapTool[] {
  return toolGroupsOf(war).flat();
}

export function useToolInHand(): MapTool {
  const id = useToolState(({ tool }) => tool);
  return toolsOf(useWar()).find((tool) => tool.id === id) ?? SELECT_TOOL;
}
