import { DISPLAY_TOOL } from '../../../4-parts/aiming/display-tool';
import { useMapDesk } from '../../../4-parts/map-tools/desk';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { SIGHT_TOOL } from '../../../4-parts/sight/sight-tool';
import { BRUSH_TOOL } from '../../../4-parts/survey/brush/brush-tool';
import { PIN_TOOL } from '../../../4-parts/survey/pins/pin-tool';
import { MARCH_TOOL } from './march-tool';
import { MEASURE_TOOL } from './measure-tool';
import { SELECT_TOOL } from './select-tool';
import { STATION_TOOL } from './station-tool';

/** In their groups at the map's edge: those for playing, then those for making the map. */
export const TOOL_GROUPS: MapTool[][] = [
  [SELECT_TOOL, MARCH_TOOL, STATION_TOOL, MEASURE_TOOL, SIGHT_TOOL],
  [DISPLAY_TOOL],
  [BRUSH_TOOL, PIN_TOOL],
];

export const TOOLS = TOOL_GROUPS.flat();

export function useToolInHand(): MapTool {
  const id = useMapDesk(({ tool }) => tool);
  return TOOLS.find((tool) => tool.id === id) ?? SELECT_TOOL;
}
