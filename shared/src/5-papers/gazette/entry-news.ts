import { groupedBy } from '../../1-core/values/groups';
import { type Id, kindOf } from '../../1-core/values/ids';
import type { ChronicleEntry, Gist, Topic } from '../../3-war/campaign/chronicle';
import type { War } from '../../3-war/campaign/war';
import { isUnderArms } from '../../3-war/forces/unit';
import { withArrivalsGathered } from './arrivals';
import { aFew, dated, fading, headlineOf, withoutSums } from './prose';
import type { Item, Section } from './records';

type Rank = [section: Section, weight: number];

/** By an entry's gist, or by its topic if it has none. The rest are no news, or are told in other words. */
const RANKS: Partial<Record<Gist | Topic, Rank>> = {
  capture: ['places', 94],
  siege: ['places', 72],
  alarm: ['places', 67],
  note: ['notices', 70],
  fate: ['honours', 68],
  promotion: ['honours', 62],
  commanders: ['honours', 25],
  desertion: ['army', 66],
  arrival: ['army', 38],
  army: ['army', 25],
  upkeep: ['army', 20],
  realm: ['state', 56],
};
const HEADLINERS: readonly (Gist | undefined)[] = ['capture', 'siege', 'alarm', 'fate', 'promotion', 'desertion'];
const MUSTER_WEIGHT = 50;
/** Of each sort, the latest. */
const MOST_OFFERED = 20;

export function entryNews(war: War, all: readonly ChronicleEntry[]): Item[] {
  const entries = withArrivalsGathered(all);
  const sorts = groupedBy(entries, ({ gist, topic }) => gist ?? topic);
  const told = [...sorts].flatMap(([sort, alike]) => {
    const rank = RANKS[sort];
    if (!rank) return [];
    // What is said week after week is told once.
    const latest = alike.filter(({ text }, place) => sort === 'capture' || text !== alike[place + 1]?.text);
    const offered = latest.slice(-MOST_OFFERED);
    const items = fading(offered.map((entry) => itemOf(war, entry, rank)));
    return items.map((item, place) => ({ item, place: entries.indexOf(offered[place] as ChronicleEntry) }));
  });
  return [...newcomers(war, entries), ...told.sort((one, other) => one.place - other.place).map(({ item }) => item)];
}

function itemOf(war: War, { day, text, gist }: ChronicleEntry, [section, weight]: Rank): Item {
  const headline = HEADLINERS.includes(gist) ? headlineOf(text) : undefined;
  // A note is the GM's own prose, and is printed as it stands.
  return {
    section,
    weight,
    text: section === 'notices' ? text : dated(war, day, withoutSums(text)),
    ...(headline && { headline }),
  };
}

function newcomers(war: War, entries: readonly ChronicleEntry[]): Item[] {
  const names = entries
    .flatMap(({ gist, about }) => (gist === 'muster' || gist === 'joining' ? about : []))
    .flatMap((id) => (kindOf(id) === 'unit' && war.find(id as Id<'unit'>)) || [])
    .filter(isUnderArms)
    .map(({ name }) => name);
  return names.length > 0
    ? [{ section: 'army', text: `Newly under arms: ${aFew(names)}.`, weight: MUSTER_WEIGHT }]
    : [];
}
