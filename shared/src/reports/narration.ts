import { RULING_PREFIX } from '../army/figures';
import { sourcesOf } from '../catalogue/sources';
import type { BattleEvent, Sum } from '../engine/log';
import type { Setup } from '../engine/state';
import { type Worded, wordEvent } from '../engine/wording';
import type { Witness } from './witness';

/** Tells an event as far as the audience may know it, or gives null. */
export type Narrator = (event: BattleEvent) => Worded | null;

const UNIT_FIELDS = ['unit', 'target', 'ally', 'other', 'by', 'fumbleOn'];
const NAMELESS = { units: [], sides: [] };

/**
 * The players get figures only where every unit concerned is scouted, and nothing in them comes from one that is not.
 * Anything else is retold from a few bare facts, so that a new field or wording cannot leak.
 */
export function narrator(witness: Witness, setup: Setup): Narrator {
  if (witness.audience === 'gm') return (event) => wordEvent(event, witness.names);
  const gifts = giftsOf(setup);
  const secrets = secretGifts(witness, setup);

  const anySecret = setup.units.some((_, force) => !witness.knows(force));

  const isTelltale = (event: BattleEvent): boolean => {
    // In its own deeds a unit may show a gift that a secret enemy happens to share.
    const ownDeed = event.kind === 'attack' || event.kind === 'power' || (event.kind === 'hp' && event.change > 0);
    const shown = ownDeed ? unitsIn(event).flatMap((force) => gifts[force] ?? []) : [];
    const { text, sum } = wordEvent(event, NAMELESS);
    const words = `${text} ${sum}`;
    // With the hp that it cost, an enemy's natural 20 would give away its OM.
    if (event.kind === 'check' && anySecret && words.includes('natural 20')) return true;
    return (
      !witness.mayRead(words) ||
      secrets.some((secret) => words.toLowerCase().includes(secret) && !shown.includes(secret))
    );
  };

  return (event) => {
    const concerned = unitsIn(event);
    if (event.kind === 'end') return wordEvent(event, witness.names);
    if (event.kind === 'ruling' || !concerned.some((force) => witness.sees(force))) return null;
    const open = concerned.every((force) => witness.knows(force)) && !isTelltale(event);
    const told = open ? wordEvent(withoutRulingNames(event), witness.names) : bareFacts(event, witness);
    return told && { ...told, text: told.text.replace(/^an unknown/, 'An unknown') };
  };
}

/** The names, in lower case, of the abilities, boons and gear of the units that the audience has not scouted. */
export function secretGifts(witness: Witness, setup: Setup): string[] {
  const held = giftsOf(setup).filter((_, force) => !witness.knows(force));
  // Every commander has Leadership, and it touches no other unit.
  return [...new Set(held.flat())].filter((gift) => gift !== 'leadership');
}

function giftsOf({ units, custom }: Setup): string[][] {
  return units.map((unit) => sourcesOf(unit, unit.leader ?? null, custom).map(({ name }) => name.toLowerCase()));
}

function unitsIn(event: BattleEvent): number[] {
  return Object.entries(event).flatMap(([field, value]) =>
    UNIT_FIELDS.includes(field) && typeof value === 'number' ? value : [],
  );
}

/**
 * A roll beside its damage gives away AC, and so does the cost of a fumble; damage added up gives away hp.
 * Whether a secret unit hit is left unsaid, since after a miss any hp that its enemy lost would be that cost.
 */
function bareFacts(event: BattleEvent, witness: Witness): Worded | null {
  const name = (force: number): string | undefined => witness.names.units[force];
  switch (event.kind) {
    case 'attack': {
      const attack = `${name(event.unit)} ${event.ranged ? 'shoots at' : 'attacks'} ${name(event.target)}`;
      const hit = event.damage && event.fumbleOn === undefined;
      return { text: witness.knows(event.unit) ? `${attack} and ${hit ? 'hits' : 'misses'}.` : `${attack}.` };
    }
    case 'check':
      return witness.knows(event.unit)
        ? { text: `${name(event.unit)} ${event.passed ? 'passes' : 'fails'} a check.` }
        : null;
    case 'status':
      return witness.sees(event.unit)
        ? wordEvent({ kind: 'status', unit: event.unit, status: event.status }, witness.names)
        : null;
    default:
      return null;
  }
}

/** The name that a GM gives a modifier may be a secret in itself. */
function withoutRulingNames(event: BattleEvent): BattleEvent {
  const unnamed = (sum: Sum): Sum =>
    sum.map((term) => (term[0].startsWith(RULING_PREFIX) ? (term.with(0, 'The GM’s ruling') as typeof term) : term));
  switch (event.kind) {
    case 'attack':
      return { ...event, om: unnamed(event.om), ac: unnamed(event.ac), damage: event.damage && unnamed(event.damage) };
    case 'strike':
      return { ...event, om: unnamed(event.om), ac: unnamed(event.ac) };
    case 'check':
      return { ...event, needs: unnamed(event.needs) };
    default:
      return event;
  }
}
