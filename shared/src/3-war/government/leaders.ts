import type { EntryId } from '../../1-core/values/entry-ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Commander } from '../forces/commander-records';
import { holderOf, isFormer } from '../forces/duty';
import { ATTRIBUTES, type Attribute } from '../polity/records';
import { cellsOf } from '../rule-tables/table';
import type { Contribution } from './contribution';
import { bringsBoon, GOVERNMENT_OFFICES, type GovernmentOffice, OFFICE_IDS, type OfficeId } from './offices';
import { type Government, type Seat, storedGovernment } from './records';
import { byKey } from './scores';
import { VACANCIES } from './tables';

export const UNNAMED: Seat = { name: '', commander: null, modifier: 0, attributes: [], away: false, settlingIn: false };

export interface Officer {
  /** Empty for an unnamed officer. */
  name: string;
  commander: Commander | null;
  seat: Seat;
}

export interface Post {
  office: GovernmentOffice;
  leader: Officer | null;
  /** Why it counts as vacant, or null if it does not. */
  vacant: string | null;
}

export type Council = Record<OfficeId, Post>;

/** A commander's own record says whether they still hold the office, so a death or a change of sides empties it. */
export function councilOf(war: War, government: Government): Council {
  const posts = GOVERNMENT_OFFICES.map((office): [OfficeId, Post] => {
    const leader = leaderIn(war, government, office.id);
    return [office.id, { office, leader, vacant: whyVacant(leader) }];
  });
  return Object.fromEntries(posts) as Council;
}

function leaderIn(war: War, { polity, seats }: Government, office: OfficeId): Officer | null {
  const seat = seats[office];
  const holder = bringsBoon(war, office) ? holderOf(war, polity, office) : undefined;
  if (holder) return { name: holder.name, commander: holder, seat: seat?.commander === holder.id ? seat : UNNAMED };
  if (!seat) return null;
  if (!seat.commander) return { name: seat.name, commander: null, seat };
  const commander = war.get(seat.commander);
  const holds = !bringsBoon(war, office) && commander.polity === polity && !isFormer(commander);
  return holds ? { name: commander.name, commander, seat } : null;
}

function whyVacant(leader: Officer | null): string | null {
  if (!leader) return 'vacant';
  if (leader.commander?.captivity) return 'held captive';
  if (leader.seat.away) return 'away';
  return leader.seat.settlingIn ? 'settling in' : null;
}

function hasRuler(council: Council): boolean {
  return !council.ruler.vacant || !council['co-ruler'].vacant;
}

/** The Consort or the Heir who acts for a missing Ruler. */
export function regentOf(council: Council): Post | undefined {
  return hasRuler(council) ? undefined : Object.values(council).find(({ office, vacant }) => office.regent && !vacant);
}

export function isRulerless(council: Council): boolean {
  return !hasRuler(council) && !regentOf(council);
}

export interface Vacancy {
  post: Post;
  /** Such as "No Marshal" or "General held captive". */
  label: string;
  penalty: Record<Attribute | 'unrest', number>;
}

/** The empty offices that cost the polity something. */
export function vacanciesOf(war: War, council: Council): Vacancy[] {
  return Object.values(council).flatMap((post) => {
    const { office, leader, vacant } = post;
    if (!vacant || office.id === 'co-ruler' || (office.id === 'ruler' && !isRulerless(council))) return [];
    const penalty = cellsOf(war, VACANCIES, office.id);
    const label = leader ? `${office.name} ${vacant}` : `No ${office.name}`;
    return Object.values(penalty).some(Boolean) ? { post, label, penalty } : [];
  });
}

/** `ruled` is how many attributes the polity's Size gives its Ruler. */
export function attributesServed(council: Council, { office, leader }: Post, ruled: number): Attribute[] {
  if (office.adds === 'chosen') return leader?.seat.attributes.slice(0, 1) ?? [];
  if (office.adds !== 'ruled') return [office.adds];
  return [...new Set((council.ruler.leader ?? leader)?.seat.attributes)].slice(0, ruled);
}

export function leaderBonus({ halved }: GovernmentOffice, { seat }: Officer): number {
  return halved ? Math.floor(seat.modifier / 2) : seat.modifier;
}

export function leaderContributions(war: War, council: Council, ruled: number): Contribution[] {
  const benefits = Object.values(council).flatMap((post): Contribution[] => {
    const { office, leader, vacant } = post;
    if (!leader) return [];
    const amount = leaderBonus(office, leader);
    const served = attributesServed(council, post, ruled);
    const label = leader.name ? `${office.name} (${leader.name})` : office.name;
    const amounts = byKey(ATTRIBUTES, (attribute) => (served.includes(attribute) ? amount : 0));
    return [{ label, amounts, ...(vacant && { cancelled: vacant }) }];
  });
  return [...benefits, ...vacanciesOf(war, council).map(({ label, penalty }) => ({ label, amounts: penalty }))];
}

/** Gives a commander a seat at +0, and takes away any other, since nobody fills two offices. */
export function seatCommander(war: Draft, { id, polity }: Commander, office: EntryId): void {
  const government = storedGovernment(war, polity);
  if (!government) return;
  const seats = { ...government.seats };
  for (const each of OFFICE_IDS) {
    const seat = seats[each];
    if (each !== office && seat?.commander === id) delete seats[each];
    if (each === office && seat?.commander !== id)
      seats[each] = { ...UNNAMED, commander: id, attributes: seat?.attributes ?? [] };
  }
  war.patch(government.id, { seats });
}
