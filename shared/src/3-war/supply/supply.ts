import { cellOf } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { derived } from '../campaign/derived';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import type { Unit } from '../forces/unit-records';
import { groundOf, requireGround } from '../map/chunks';
import { mapRulesOf } from '../map/map-rules';
import { gaitOf } from '../marches/pace';
import { type Flood, flood, hasReached, traceBack } from '../marches/search';
import { stepCostsOf } from '../marches/step-costs';
import type { Gait, Place } from '../realm/records';
import { isBesieged, siegeHolding } from '../realm/sieges';
import { hexOfSpot, placeAt } from '../realm/spots';
import { areHostile, hexOf, unitsBySpot } from '../realm/whereabouts';

/** `line` runs from the unit to its settlement. It is empty for a unit that needs none. */
type Supply = { cutOff: false; line: Hex[]; source?: Place } | { cutOff: true; why: string };

/** What a search for supply leaves out, in asking why a unit has none. */
type Ignoring = 'nothing' | 'foes' | 'foes and sieges';

/** A unit whose supply hangs on the map. */
interface Need {
  polity: Id<'polity'>;
  hex: Hex;
  gaits: Gait[];
}

export function isCutOff(war: War, unit: Unit): boolean {
  if (isShutOff(war, unit)) return true;
  const need = needOf(war, unit);
  return need !== null && !isAtSource(war, need) && !searchReaching(war, need, 'nothing');
}

export function supplyOf(war: War, unit: Unit): Supply {
  const why = whyShutOff(war, unit);
  if (why) return { cutOff: true, why };
  const need = needOf(war, unit);
  if (!need) return { cutOff: false, line: [] };
  const search = searchReaching(war, need, 'nothing');
  if (!search) return { cutOff: true, why: whyOutOfReach(war, need) };
  const line = traceBack(search, need.hex);
  return { cutOff: false, line, source: placeAt(war, line.at(-1) ?? null) };
}

/** Null for a unit that is in supply. */
export function whyCutOff(war: War, unit: Unit): string | null {
  const supply = isCutOff(war, unit) ? supplyOf(war, unit) : null;
  return supply?.cutOff ? supply.why : null;
}

/** Cut off by a siege or at the GM's word. The players are told of no other cause, which may lie out of their sight. */
export function isShutOff(war: War, unit: Unit): boolean {
  return whyShutOff(war, unit) !== null;
}

function whyShutOff(war: War, unit: Unit): string | null {
  const siege = unit.besieged && !unit.supplied && siegeHolding(war, unit.id);
  if (siege) return `It is besieged in ${war.get(siege.place).name}.`;
  return unit.cutOff ? 'You have marked it as cut off.' : null;
}

function whyOutOfReach(war: War, need: Need): string {
  if (searchReaching(war, need, 'foes'))
    return inWordsOf(war, 'Hostile {units} bar every way to a friendly settlement in range.');
  if (searchReaching(war, need, 'foes and sieges')) return 'Every friendly settlement in range is besieged.';
  return `No route that costs it ${mapRulesOf(war).supplyRange} or less leads to a friendly settlement.`;
}

function needOf(war: War, unit: Unit): Need | null {
  const { polity } = unit;
  if (!polity || unit.supplied || !groundOf(war) || !settledPolities(war).has(polity)) return null;
  const hex = hexOf(war, unit);
  if (!hex) return null;
  const aboard = marchOf(war, unit.id)?.course?.gait === 'ships';
  return { polity, hex, gaits: [gaitOf(war, [unit]), ...(aboard ? (['ships'] as const) : [])] };
}

const settledPolities = derived(
  (war) => [war.all('place')],
  (war) => new Set(war.all('place').flatMap(({ polity, hex }) => (hex ? polity : []))),
);

/** Most units stand in a town of their own, and need no search. */
function isAtSource(war: War, { polity, hex }: Need): boolean {
  const place = placeAt(war, hex);
  return place !== undefined && supplies(war, place, polity, 'nothing');
}

function supplies(war: War, place: Place, polity: Id<'polity'>, ignoring: Ignoring): boolean {
  if (!place.polity || areHostile(war, polity, place.polity)) return false;
  return ignoring === 'foes and sieges' || !isBesieged(war, place.id);
}

/** One search, out from the settlements, serves all of a polity's units that move alike. It is made when first asked for. */
const searches = derived(
  (war) => [unitsBySpot(war), war.all('siege'), war.all('polity'), groundOf(war), mapRulesOf(war)],
  () => new Map<string, Flood>(),
);

function searchReaching(war: War, { polity, hex, gaits }: Need, ignoring: Ignoring): Flood | undefined {
  const made = searches(war);
  return gaits
    .map((gait) => {
      const key = `${polity} ${gait} ${ignoring}`;
      const search = made.get(key) ?? searchFromSources(war, polity, gait, ignoring);
      made.set(key, search);
      return search;
    })
    .find((search) => hasReached(search, hex));
}

/** A blocked hex can be reached but not crossed. So a settlement's hex can block a line, and the unit's own cannot. */
function searchFromSources(war: War, polity: Id<'polity'>, gait: Gait, ignoring: Ignoring): Flood {
  const [ground, rules] = [requireGround(war), mapRulesOf(war)];
  const stepCosts = stepCostsOf(rules, gait);
  const sources = war
    .all('place')
    .flatMap((place) => (place.hex && supplies(war, place, polity, ignoring) ? [[place.hex, 0] as const] : []));
  const blocked = new Set<number>();
  for (const [spot, units] of ignoring === 'nothing' ? unitsBySpot(war) : []) {
    const hex = hexOfSpot(war, spot);
    if (hex && units.some((unit) => areHostile(war, polity, unit.polity))) blocked.add(cellOf(ground.grid, hex));
  }
  return flood({ ground, stepCosts, sources, inward: true, limit: rules.supplyRange * stepCosts.scale, blocked });
}
