import { type PackedTerms, packTerms, unpackTerms } from '../../1-core/figures/packed-terms';
import { type Id, kindOf } from '../../1-core/values/ids';
import type { ChronicleEntry, Subject } from '../../3-war/campaign/chronicle';
import type { War } from '../../3-war/campaign/war';
import type { Commander } from '../../3-war/forces/commander-records';
import { unitLedBy } from '../../3-war/forces/duty';
import type { Reveal, Unit } from '../../3-war/forces/unit-records';
import type { Scene } from '../../3-war/scenes/records';
import type { Audience } from './printout';

/** The GM reads every polity's affairs, and the players those of their own. */
export function isOpenTo(war: War, audience: Audience, polity: Id<'polity'> | null | undefined): boolean {
  return audience === 'gm' || Boolean(polity && war.find(polity)?.players);
}

/** How much of a unit an audience may be shown. */
export function sightOf(war: War, audience: Audience, { polity, revealed }: Pick<Unit, 'polity' | 'revealed'>): Reveal {
  return isOpenTo(war, audience, polity) ? 'scouted' : revealed;
}

/** Stored terms as an audience may read them. The players get a secret term's amount, and nothing else of it. */
export function termsShownTo(audience: Audience, packed: PackedTerms): PackedTerms {
  if (audience === 'gm') return packed;
  return packTerms(
    unpackTerms(packed).map((term) => (term.secret ? { label: 'The GM’s ruling', amount: term.amount } : term)),
  );
}

/** An enemy commander is known through the unit that she leads, or as the players' captive. */
export function isCommanderKnown(war: War, audience: Audience, commander: Commander): boolean {
  return (
    isOpenTo(war, audience, commander.polity) ||
    isOpenTo(war, audience, commander.captivity?.captor) ||
    unitLedBy(war, commander.id)?.revealed === 'scouted'
  );
}

/** The entries that the players may read, each in the words that are meant for them. */
export function playersEntries(war: War, entries: readonly ChronicleEntry[]): ChronicleEntry[] {
  return entries
    .map(({ told, ...entry }) => ({ ...entry, text: told ?? entry.text }))
    .filter((entry) => isEntryOpenTo(war, 'players', entry));
}

/**
 * An entry is finished prose, which may hold any figure, so it is shown whole or not at all:
 * to the players, only if it is about their own affairs alone, or is a note that the GM has shared.
 */
export function isEntryOpenTo(war: War, audience: Audience, { topic, about, shared, told }: ChronicleEntry): boolean {
  if (audience === 'gm') return true;
  if (topic === 'note') return shared === true;
  if (topic === 'plan' || told !== undefined) return false;
  // A ruling can speak of anything. Battles and scenes are told to them afresh, from what they saw.
  if (topic === 'ruling' || topic === 'battle' || topic === 'scene') return false;
  const polities = about.filter((subject): subject is Id<'polity'> => kindOf(subject) === 'polity');
  const theirs = polities.some((polity) => isOpenTo(war, audience, polity));
  // They were party to it: a gift, an alliance or a ransom.
  if (theirs && (topic === 'realm' || topic === 'commanders')) return true;
  return about.length > 0 && about.every((subject) => isOwn(war, subject, theirs));
}

/** The scenes that the players may be told of. One that is still open may be only a plan. */
export function scenesPlayed(war: War): Scene[] {
  return war.all('scene').filter(({ closed, report, discarded }) => (closed || report) && !discarded);
}

function isOwn(war: War, subject: Subject, inTheirService: boolean): boolean {
  if (kindOf(subject) === 'polity') return isOpenTo(war, 'players', subject as Id<'polity'>);
  if (kindOf(subject) !== 'unit' && kindOf(subject) !== 'commander') return false;
  const record = war.find(subject as Id<'unit' | 'commander'>);
  // Rebels have no polity now, but what they did before is no secret from the one that they served.
  return record?.status === 'rebelled' ? inTheirService : isOpenTo(war, 'players', record?.polity);
}
