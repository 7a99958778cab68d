import { groupedBy } from '../../1-core/values/groups';
import { kindOf } from '../../1-core/values/ids';
import type { ChronicleEntry } from '../../3-war/campaign/chronicle';
import { arrivalInWords } from '../../3-war/marches/orders';

/** Keeps each unit's last arrival, so that a patrol does not fill a column, and tells those of one day and place as one. */
export function withArrivalsGathered(entries: readonly ChronicleEntry[]): ChronicleEntry[] {
  const arrivals = entries.filter(({ arrival }) => arrival);
  const lastOfUnit = new Map(
    arrivals.flatMap((entry) => entry.about.filter((id) => kindOf(id) === 'unit').map((id) => [id, entry] as const)),
  );
  const last = new Set(lastOfUnit.values());
  const told = arrivals.flatMap((entry) => (last.has(entry) && entry.arrival ? { entry, ...entry.arrival } : []));
  const gathered = new Map<ChronicleEntry, string>();
  for (const [first, ...rest] of groupedBy(told, ({ entry, at }) => `${entry.day} ${at}`).values()) {
    if (first)
      gathered.set(
        first.entry,
        arrivalInWords(
          first.at,
          [first, ...rest].map(({ column }) => column),
        ),
      );
  }
  return entries.flatMap((entry) => {
    const text = entry.arrival ? gathered.get(entry) : entry.text;
    return text === undefined ? [] : { ...entry, text };
  });
}
