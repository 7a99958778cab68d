import { DIRECTIONS, hexOfCell, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Ground } from '@warledger/shared/3-war/map/ground';
import { TERRAINS } from '@warledger/shared/3-war/map/terrain';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { battleOnShow, battleView, type TableView, warView } from '@warledger/shared/5-papers/reports/table-view';

/** What `show --players` prints: the display's view, with its map written out as a setting's is. */
export type ShownToPlayers = Omit<TableView, 'map'> & { map: object | null };

export function shownToPlayers(war: War): ShownToPlayers {
  const battle = battleOnShow(war, []);
  const phases = battle ? war.get(battle.progressId).phases.map((id) => war.get(id)) : [];
  const latest = phases.slice(
    Math.max(
      0,
      phases.findLastIndex(({ ruling }) => !ruling),
    ),
  );
  const view = battle ? battleView(war, battle, latest) : warView(war);
  return { ...view, map: view.map && shownMap(view.map) };
}

function shownMap({ ground, places, counters, routes, sieges, clashes, ...rest }: MapView): object {
  const named = ({ hex, ...mark }: { hex: number }): object => ({ hex: hexName(hex), ...mark });
  return {
    ...shownGround(ground),
    ...rest,
    places: places.map(named),
    counters: counters.map(named),
    routes: routes.map((route) => ({
      ...route,
      hexes: route.hexes.map(hexName),
      waypoints: route.waypoints.map(hexName),
    })),
    sieges: sieges.map(named),
    clashes: clashes.map(hexName),
  };
}

/** An unexplored hex is a `?`. */
function shownGround({ grid, terrain, rivers, roads, holders, polities }: Ground): object {
  const letters = Array.from(terrain, (code) => TERRAINS[code]?.letter ?? '?').join('');
  const hexesWhere = (test: (cell: number) => unknown): number[] =>
    [...terrain.keys()].filter(test).map((cell) => hexOfCell(grid, cell));
  return {
    top: grid.top,
    offset: grid.offset,
    rows: Array.from({ length: grid.rows }, (_, row) => letters.slice(row * grid.columns, (row + 1) * grid.columns)),
    rivers: hexesWhere((cell) => rivers[cell]).map(hexName),
    roads: DIRECTIONS.slice(0, 3).flatMap((side) =>
      hexesWhere((cell) => (roads[cell] ?? 0) & (1 << side)).map((hex) =>
        [hex, stepFrom(grid, hex, side) ?? hex].map(hexName),
      ),
    ),
    claims: polities.map((polity, index) => ({
      polity,
      hexes: hexesWhere((cell) => holders[cell] === index + 1).map(hexName),
    })),
  };
}
