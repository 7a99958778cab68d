import { readFile } from 'node:fs/promises';
import { neighbours } from '@warledger/shared/1-core/hexes/grid';
import { unwrap } from '@warledger/shared/1-core/values/result';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { playersMapView } from '@warledger/shared/5-papers/map/players-map-view';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { bestTimes, compared, type Measurement, milliseconds } from '../measure';
import { GRID } from './generate';

/** The columns are on the road for about this long. */
const DAYS = 35;
const PASSES = 5;
const ENEMIES_IN_SIGHT = 50;

/** A day is played and written as its line. With players, they also look about them, and their map is made. */
export async function measurePlayersMap(file: string): Promise<Measurement[]> {
  const bytes = await readFile(file);
  const passes = Array.from({ length: PASSES }, () => {
    const [blind, watched] = [readJournal(bytes, file).journal, readJournal(bytes, file).journal];
    for (const journal of [blind, watched]) bringEnemiesIntoSight(journal);
    for (const { id } of blind.war.all('polity')) act(blind, 'polity.edit', { polity: id, players: false });
    playersMapView(watched.war);
    return bestTimes([() => passDays(blind), () => passDays(watched, playersMapView)], 1);
  });
  const [without = 0, withThem = 0] = [0, 1].map((war) => Math.min(...passes.map((times) => times[war] ?? 0)) / DAYS);
  return compared(
    ['Passing a day with no players', without],
    ['Passing it with the players’ map', withThem],
    milliseconds,
    1.5,
  );
}

function passDays(journal: Journal, after?: (war: War) => unknown): void {
  for (let day = 0; day < DAYS; day++) {
    act(journal, 'time.advance', { from: journal.war.day, days: 1, defaults: true });
    after?.(journal.war);
  }
}

function bringEnemiesIntoSight(journal: Journal): void {
  const { war } = journal;
  const standing = war.all('unit').filter((unit) => isUnderArms(unit) && unit.hex);
  const isOurs = ({ polity }: Unit): boolean => Boolean(polity && war.get(polity).players);
  const enemies = standing.filter((unit) => !isOurs(unit));
  for (const [place, { hex = 0 }] of standing.filter(isOurs).slice(0, ENEMIES_IN_SIGHT).entries()) {
    const [enemy, [beside]] = [enemies[place], neighbours(GRID, hex)];
    if (enemy && beside) act(journal, 'unit.set', { units: [enemy.id], place: beside });
  }
}

function act<N extends ActionName>(journal: Journal, name: N, input: InputOf<N>): void {
  const { label, change } = unwrap(perform(journal.war, name, input, { overrule: true }));
  journal.write(journal.lineFor({ label, change }));
}
