import type { Id } from '../../1-core/values/ids';
import { battlesOn } from '../battle/field-of';
import type { Clash } from '../battle/proposal';
import type { Battle } from '../battle/records';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { battleOf, hasBegun } from '../forces/engagements';
import type { Unit } from '../forces/unit-records';
import { endMeeting, meetingAt } from '../marches/meetings';
import type { Meeting, Place, Spot } from '../realm/records';
import { type Siege, siegeAt } from '../realm/sieges';
import { placeAt, spotAt } from '../realm/spots';
import { areHostile, unitsAt, unitsBySpot } from '../realm/whereabouts';
import { followSieges } from '../sieges/follow';

/** A polity's units at a spot, with those of its allies that share a foe there. */
export interface Party {
  lead: Id<'polity'> | null;
  units: Unit[];
}

/** Who faces whom at a spot, whether they marched into each other or the GM put them there. */
export interface Standoff {
  spot: Spot;
  place: Place | undefined;
  meeting: Meeting | undefined;
  siege: Siege | undefined;
  /** The battle that is being fought here, or else one that is planned. */
  battle: Battle | undefined;
  /** Those who came last are first. Whoever is shut inside a siege is in none. */
  parties: Party[];
  /** Each battle that two of the parties could fight. */
  clashes: (Clash & { leads: [Party['lead'], Party['lead']] })[];
  /** The parties that are at war with the place's holder. */
  claimants: Party[];
}

export function standoffAt(war: War, asked: Spot, present: readonly Unit[] = unitsAt(war, asked)): Standoff {
  const spot = spotAt(war, asked);
  const place = placeAt(war, spot);
  const holder = place?.polity;
  const [meeting, siege] = [meetingAt(war, spot), place && siegeAt(war, place.id)];
  const outside = lastComersFirst(present, meeting).filter(({ besieged }) => !besieged);
  const parties = partiesOf(war, outside, holder);
  const isHome = ({ lead }: Party): boolean => Boolean(holder) && !areHostile(war, lead, holder ?? null);
  // Besiegers are attacked in their lines, and otherwise the place's friends behind its walls.
  const defends = (party: Party): boolean =>
    siege ? !isHome(party) && !areHostile(war, party.lead, siege.by) : isHome(party);
  const clashes = parties.flatMap((one, index) =>
    parties
      .slice(index + 1)
      .filter((other) => areHostile(war, one.lead, other.lead))
      .map((other): Standoff['clashes'][number] => {
        const [attacker, defender] = defends(one) && !defends(other) ? [other, one] : [one, other];
        return {
          leads: [attacker.lead, defender.lead],
          sides: [foesOf(war, defender, attacker), foesOf(war, attacker, defender)],
          behindWalls: !siege && isHome(defender),
        };
      }),
  );
  const battles = [...present.flatMap(({ id }) => battleOf(war, id) ?? []), ...battlesOn(war, spot)];
  return {
    spot,
    place,
    meeting,
    siege,
    battle: battles.find(hasBegun) ?? battles[0],
    parties,
    clashes: distinct(clashes, ({ sides }) => sides.flat()),
    claimants: holder ? parties.filter((party) => !isHome(party)) : [],
  };
}

/** Whether anything is left to choose. A siege is a choice made. */
export function isUnsettled({ clashes, claimants, siege }: Standoff): boolean {
  return clashes.length > 0 || (claimants.length > 0 && !siege);
}

/** The spots that wait on the GM: each meeting, and wherever else hostile units stand together. */
export function standoffsOf(war: War): Standoff[] {
  const met = new Set(war.all('meeting').map(({ spot }) => spotAt(war, spot)));
  return [...unitsBySpot(war)]
    .filter(([spot, units]) => met.has(spot) || units.some(({ polity }) => polity !== units[0]?.polity))
    .map(([spot, units]) => standoffAt(war, spot, units))
    .filter(({ meeting, clashes }) => meeting || clashes.length > 0);
}

/** Off the map, those who are `leaving` by a road are at the spot until they have moved, but face nobody. */
export function standoffWithout(war: War, spot: Spot, leaving: readonly Unit[]): Standoff {
  return standoffAt(
    war,
    spot,
    unitsAt(war, spot).filter(({ id }) => !leaving.some((unit) => unit.id === id)),
  );
}

/** Lets the columns go on, unless the choice has left others face to face, as it can with three polities. */
export function closeMeeting(war: Draft, spot: Spot, leaving: readonly Unit[] = []): void {
  followSieges(war);
  const meeting = war.all('meeting').find((each) => spotAt(war, each.spot) === spot);
  if (meeting && !isUnsettled(standoffWithout(war, spot, leaving))) endMeeting(war, meeting);
}

function partiesOf(war: War, units: readonly Unit[], holder: Id<'polity'> | null | undefined): Party[] {
  const polities = [...new Set(units.map(({ polity }) => polity))];
  const parties = polities.flatMap((lead) => {
    const foes = [...polities, ...(holder ? [holder] : [])].filter((other) => areHostile(war, lead, other));
    const joins = ({ polity }: Unit): boolean =>
      !areHostile(war, lead, polity) && foes.some((foe) => areHostile(war, polity, foe));
    return foes.length > 0 ? { lead, units: units.filter(joins) } : [];
  });
  return distinct(parties, (party) => party.units);
}

/** Those of a party who would fight the other. An ally of both stands aside. */
function foesOf(war: War, { lead }: Party, { units }: Party): Unit[] {
  return units.filter(({ polity }) => areHostile(war, lead, polity));
}

function lastComersFirst(units: readonly Unit[], meeting: Meeting | undefined): Unit[] {
  const came = ({ id }: Unit): number => meeting?.entered.findLastIndex((column) => column.units.includes(id)) ?? -1;
  return units.toSorted((a, b) => came(b) - came(a));
}

/** Allies each lead the same units, and the first speaks for them all. */
function distinct<T>(groups: readonly T[], unitsOf: (group: T) => Unit[]): T[] {
  const keys = groups.map((group) =>
    unitsOf(group)
      .map(({ id }) => id)
      .sort()
      .join(),
  );
  return groups.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}
