import { readFile } from 'node:fs/promises';
import { unwrap } from '@warledger/shared/1-core/values/result';
import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import { playersMapView } from '@warledger/shared/5-papers/map/players-map-view';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { bestTimes, compared, type Measurement, milliseconds } from '../measure';

/** The columns are on the road for about this long. */
const DAYS = 35;

/** A day is played, written as its line and made into the GM's view. With players, they also look and get theirs. */
export async function measurePlayersMap(file: string): Promise<Measurement[]> {
  const bytes = await readFile(file);
  const [blind, watched] = [readJournal(bytes, file).journal, readJournal(bytes, file).journal];
  for (const { id } of blind.war.all('polity').filter(({ players }) => players)) {
    act(blind, 'polity.edit', { polity: id, players: false });
  }
  const passDay = (journal: Journal) => (): void => {
    act(journal, 'time.advance', { from: journal.war.day, days: 1, defaults: true });
    gmMapView(journal.war);
    if (journal === watched) playersMapView(journal.war);
  };
  // The two wars take each day in turn, since days differ more than the wars do. Going second is quicker, so they swap.
  const jobs = [passDay(blind), passDay(watched)];
  const days = Array.from({ length: DAYS }, (_, day) =>
    day % 2 === 0 ? bestTimes(jobs, 1) : bestTimes(jobs.toReversed(), 1).reverse(),
  );
  const [without = 0, withThem = 0] = [0, 1].map((war) => usual(days.map((times) => times[war] ?? 0)));
  return compared(
    ['Passing a day with no players', without],
    ['Passing it with the players’ map', withThem],
    milliseconds,
    1.5,
  );
}

/** The lower quartile. The garbage collector falls on so many days that it would sway the median. */
function usual(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 4)] ?? 0;
}

function act<N extends ActionName>(journal: Journal, name: N, input: InputOf<N>): void {
  const { label, change } = unwrap(perform(journal.war, name, input, { overrule: true }));
  journal.write(journal.lineFor({ label, change }));
}
