import { listed } from '../../1-core/text/format';
import { groupedBy } from '../../1-core/values/groups';
import { kindOf } from '../../1-core/values/ids';
import type { ChronicleEntry } from '../../3-war/campaign/chronicle';

/** "Arrived at Ford", and "Pikes". Where a name has a colon too, the two cannot be told apart. */
const ARRIVAL = /^([^:]*): ([^:]*)\.$/;

/** Keeps each unit's last arrival, so that a patrol does not fill a column, and tells those of one day and place as one. */
export function withArrivalsGathered(entries: readonly ChronicleEntry[]): ChronicleEntry[] {
  const arrivals = entries.filter(({ gist }) => gist === 'arrival');
  const lastOfUnit = new Map(
    arrivals.flatMap((entry) => entry.about.filter((id) => kindOf(id) === 'unit').map((id) => [id, entry] as const)),
  );
  const last = new Set(lastOfUnit.values());
  const told = arrivals.flatMap((entry) => {
    const [, where, who] = ARRIVAL.exec(entry.text) ?? [];
    return last.has(entry) && where && who ? { entry, where, who } : [];
  });
  const gathered = new Map([...last].flatMap((entry) => (ARRIVAL.test(entry.text) ? [] : [[entry, entry.text]])));
  for (const [first, ...rest] of groupedBy(told, ({ entry, where }) => `${entry.day} ${where}`).values()) {
    if (first) gathered.set(first.entry, `${first.where}: ${listed([first, ...rest].map(({ who }) => who))}.`);
  }
  return entries.flatMap((entry) => {
    const text = entry.gist === 'arrival' ? gathered.get(entry) : entry.text;
    return text === undefined ? [] : { ...entry, text };
  });
}
