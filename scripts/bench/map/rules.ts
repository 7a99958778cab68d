import { readFile } from 'node:fs/promises';
import { cellOf } from '@warledger/shared/1-core/hexes/grid';
import { columnOfHex, type Hex, rowOfHex } from '@warledger/shared/1-core/hexes/hex';
import { unwrap } from '@warledger/shared/1-core/values/result';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { MAP_RULES } from '@warledger/shared/3-war/map/map-rules';
import { TERRAINS } from '@warledger/shared/3-war/map/terrain';
import { gaitOf } from '@warledger/shared/3-war/marches/pace';
import { routeFor } from '@warledger/shared/3-war/marches/routes';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import FlatQueue from 'flatqueue';
import { costsOfOpening, timeClosings } from '../long-war/host';
import { LONG_WAR, withCopy } from '../long-war/wars';
import { bestTimes, compared, type Measurement, milliseconds } from '../measure';
import { GRID, mainlandOf, twinWarFiles } from './generate';
import { measurePlayersMap } from './players';

const YEAR_OF_WAR = { ...LONG_WAR, weeks: 52, battles: 200 };
const SEARCHES = 10;

/** What a map adds to a route, to closing a week and to opening a campaign. */
export async function measureMap(): Promise<Measurement[]> {
  const { plain, mapped } = await twinWarFiles(YEAR_OF_WAR);
  const closing = await withCopy(plain, (one) => withCopy(mapped, (other) => timeClosings(one, other)));
  const [withMap, without] = [await withCopy(mapped, costsOfOpening), await withCopy(plain, costsOfOpening)];
  return [
    ...timeRoute(readJournal(await readFile(mapped), mapped).journal.war),
    ...compared(['Closing a week with no map', closing[0]], ['Closing it on the map', closing[1]], milliseconds, 3),
    ...(await measurePlayersMap(mapped)),
    ...compared(
      ['Opening the war with no map', without.time],
      ['Opening it with the map', withMap.time],
      milliseconds,
      1.5,
    ),
  ];
}

function timeRoute(war: War): Measurement[] {
  const slant = (hex: Hex): number => columnOfHex(hex) + rowOfHex(hex);
  const land = mainlandOf(war).sort((a, b) => slant(a) - slant(b));
  const [from = 0, to = 0] = [land[0], land.at(-1)];
  const column = war
    .all('unit')
    .filter((unit) => gaitOf(war, [unit]) === 'foot')
    .slice(0, 1);
  const factors = TERRAINS.map(({ id }) => MAP_RULES[id]);
  const costs = Float64Array.from(requireGround(war).terrain, (code) => 1 / (factors[code] ?? 0));
  const jobs = [
    (): unknown => bareSearch(costs, cellOf(GRID, from), cellOf(GRID, to)),
    (): unknown => unwrap(routeFor(war, column, to, { from })),
  ];
  const [bare = 0, route = 0] = bestTimes(jobs.map((job) => (): void => void Array.from({ length: SEARCHES }, job)));
  const names = ['A bare search, corner to corner', 'The same route, by the rules'] as const;
  return compared([names[0], bare / SEARCHES], [names[1], route / SEARCHES], milliseconds, 3);
}

/** Dijkstra over one array of costs, with this grid's neighbours written inline. It knows no road or river. */
function bareSearch(costs: Float64Array, start: number, goal: number): number {
  const { columns } = GRID;
  const least = new Float64Array(costs.length).fill(Number.POSITIVE_INFINITY);
  const queue = new FlatQueue<number>();
  const enter = (cell: number, before: number): void => {
    if (cell < 0 || cell >= costs.length) return;
    const total = before + (costs[cell] as number);
    if (total >= (least[cell] as number)) return;
    least[cell] = total;
    queue.push(cell, total);
  };
  least[start] = 0;
  queue.push(start, 0);
  for (let cell = queue.pop(); cell !== undefined && cell !== goal; cell = queue.pop()) {
    const here = least[cell] as number;
    const column = cell % columns;
    const diagonal = column % 2 === 1 ? columns : -columns;
    enter(cell - columns, here);
    enter(cell + columns, here);
    if (column > 0) {
      enter(cell - 1, here);
      enter(cell - 1 + diagonal, here);
    }
    if (column < columns - 1) {
      enter(cell + 1, here);
      enter(cell + 1 + diagonal, here);
    }
  }
  return least[goal] as number;
}
