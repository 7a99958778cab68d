import { asSentence } from '../../1-core/text/sentences';
import { attempt, refuse } from '../../1-core/values/result';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { undecidedMeetings } from '../marches/meetings';
import type { Spot } from '../realm/records';
import { spotName } from '../realm/spots';
import { followSieges } from '../sieges/follow';
import { followOrders } from '../standing-orders/follow';
import { doDeed } from './deeds';
import type { AgendaEntry } from './records';
import { agendaTitle, withNote } from './wording';

/** The soonest first, and those of one day in the order of their making. */
export function agendaOf(war: War): AgendaEntry[] {
  return war.all('agendaEntry').toSorted((a, b) => a.day - b.day);
}

export function isDue(war: War, { day }: AgendaEntry): boolean {
  return day <= war.day;
}

/** The day of the next entry that is still to come. */
export function nextAgendaDay(war: War): number {
  return agendaOf(war).find((entry) => !isDue(war, entry))?.day ?? Number.POSITIVE_INFINITY;
}

/** Does an entry's deed, and takes it off the agenda. Gives the news, which the chronicle keeps for the GM alone. */
export function fulfil(war: Draft, entry: AgendaEntry): string {
  if (entry.lost) refuse(`${asSentence(`The campaign has lost ${entry.lost}`)} Choose somewhere else.`);
  const news = withNote(`From the agenda: ${agendaTitle(war, entry)}`, entry);
  doDeed(war, entry.deed);
  followSieges(war);
  followOrders(war);
  war.remove(entry.id);
  war.chronicle('plan', news);
  return news;
}

/** The refusal or the cautions that an entry would meet today, or null if it would go through. */
export function whyItWaits(war: War, entry: AgendaEntry): string | null {
  const tried = attempt(() => fulfil(new Draft(war), entry));
  return tried.ok ? null : asSentence(tried.failure.message);
}

/** Settles what it can of a new meeting without the GM, and gives the sentences that stop the clock. */
type Settle = (spot: Spot) => string[];

/** Carries out the entries of the day that has just dawned. Gives a sentence for each that stops the clock. */
export function followAgenda(war: Draft, settle: Settle): string[] {
  return war
    .all('agendaEntry')
    .filter(({ day }) => day === war.day)
    .flatMap((entry) => (entry.deed.kind === 'reminder' ? remind(war, entry) : carryOutOrWait(war, entry, settle)));
}

/** A reminder stays until the GM has ticked it off. */
function remind(war: Draft, entry: AgendaEntry): string[] {
  const news = withNote(`A reminder: ${agendaTitle(war, entry)}`, entry);
  war.chronicle('plan', news);
  return entry.stops ? [news] : [];
}

function carryOutOrWait(war: Draft, entry: AgendaEntry, settle: Settle): string[] {
  const known = new Set(undecidedMeetings(war).map(({ id }) => id));
  const done = war.unattended((trial) => fulfil(trial, entry));
  if (!done.ok) {
    const news = `An entry of the agenda waits: ${agendaTitle(war, entry)}. ${asSentence(done.failure.message)}`;
    war.chronicle('plan', news);
    return [news];
  }
  const metAt = (): Spot[] => undecidedMeetings(war).flatMap(({ id, spot }) => (known.has(id) ? [] : [spot]));
  const avoided = metAt().flatMap(settle);
  const sequels = [...avoided, ...metAt().map((spot) => `It brings a meeting at ${spotName(war, spot)}.`)];
  return entry.stops || sequels.length > 0 ? [done.value, ...sequels] : [];
}
