import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { hexesOf } from '@warledger/shared/1-core/hexes/grid';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { buildingTable } from '@warledger/shared/3-war/realm/buildings';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { timeClosings } from './long-war/host';
import { LONG_WAR, warFile, withCopy } from './long-war/wars';
import type { Measurement } from './measure';
import { compared, milliseconds } from './measure';

const GRID: Grid = { top: 'flat', offset: 'even', columns: 20, rows: 10 };
const SETTLEMENTS = 20;

/** A turn and the week that it closes, against a week of the long war. Both run from the request to the synced line. */
export async function measureTurn(): Promise<Measurement[]> {
  const long = await warFile(LONG_WAR);
  const governed = long.replace(/(?=\.warledger$)/, '-governed');
  await writeFile(governed, writeJournal(greatKingdom().steps, { id: randomUUID() }).text);
  const [week, turn] = await withCopy(long, (one) => withCopy(governed, (other) => timeClosings(one, other)));
  return compared(
    ['Closing week 520 of the long war', week],
    ['A turn with 200 hexes and 20 settlements', turn],
    milliseconds,
    1,
  );
}

/** Every hex is improved, and every settlement has one of each building. */
function greatKingdom(): Playthrough {
  const play = new Playthrough({
    name: 'The great kingdom',
    polities: [{ name: 'Kingdom', treasury: 5000, players: true }],
  });
  const [{ id: polity }] = play.war.all('polity') as [Polity];
  const hexes = hexesOf(GRID);
  const buildings = buildingTable(play.war).map(({ id }) => ({ key: id, count: 1 }));
  play.act('map.create', { grid: GRID });
  play.act('map.paint', { ink: { layer: 'border', polity }, hexes });
  for (const [index, hex] of hexes.entries()) {
    play.act('land.setHex', { hex, improvements: ['road', index % 4 ? 'farm' : 'mine'] });
    if (index % (hexes.length / SETTLEMENTS) > 0) continue;
    const place = play.act('place.add', { name: `Town ${hexName(hex)}`, polity });
    play.act('place.pin', { place, hex });
    play.act('settlement.edit', { place, districts: 3 });
    play.act('place.setBuildings', { place, buildings });
  }
  play.act('government.begin', { polity, keepFigures: false });
  return play;
}
