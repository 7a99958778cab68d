import { counted, plain } from '../../1-core/text/format';
import type { Draft } from '../campaign/draft';
import { subjectsOf } from '../forces/selection';
import { unitNature } from '../forces/unit-figures';
import { mapRulesOf } from '../map/map-rules';
import type { Siege } from '../realm/sieges';
import { followSieges } from './follow';
import { checkOf, hungrier, starves, steadiest } from './hunger';
import { besiegersOf, garrisonOf, tellBothSides } from './parties';
import { storesFigure } from './stores';
import { batter, standingDefense } from './walls';

/** Each siege's part of an Upkeep. Gives a sentence for each offer of surrender that waits. */
export function pressSieges(war: Draft): string[] {
  // This Upkeep's desertions may have taken the last besieger.
  followSieges(war);
  return war.all('siege').flatMap((siege) => {
    wearDefense(war, siege);
    const stores = storesFigure(war, siege).value;
    if (stores > 0) eat(war, siege, stores - 1);
    else if (!holdsOut(war, siege) && !siege.offered) {
      war.patch(siege.id, { offered: true });
      tellBothSides(war, siege, `${war.get(siege.place).name} offers to surrender.`);
    }
    return war.get(siege.id).offered ? [`${war.get(siege.place).name} offers to surrender.`] : [];
  });
}

function wearDefense(war: Draft, siege: Siege): void {
  const { name } = war.get(siege.place);
  const left = (): number => standingDefense(war, war.get(siege.place));
  const before = left();
  for (const unit of besiegersOf(war, siege)) {
    const { engines } = unitNature(war, unit);
    if (engines === 0 || left() === 0) continue;
    batter(war, siege.place, war.dice.roll(engines, mapRulesOf(war).wearDie, `${unit.name}: engines against ${name}`));
  }
  if (left() < before)
    tellBothSides(war, siege, `Siege engines wear ${plain(before - left())} from the Defense of ${name}.`);
}

function eat(war: Draft, { id, place, eaten }: Siege, left: number): void {
  const { name, polity } = war.get(place);
  war.patch(id, { eaten: eaten + 1 });
  const news = left > 0 ? `has stores for ${counted(left, 'more week')}` : 'has eaten the last of its stores';
  war.chronicle('upkeep', `${name}, under siege, ${news}.`, [polity]);
}

/** The stores are empty: those inside go hungry, and the steadiest of them decides. */
function holdsOut(war: Draft, siege: Siege): boolean {
  const garrison = garrisonOf(war, siege);
  if (garrison.length === 0) return false;
  const hungry = garrison.filter((unit) => starves(war, unit)).map((unit) => war.put(hungrier(war, unit)));
  const best = steadiest(war, hungry);
  if (!best) return true;
  const { name, polity } = war.get(siege.place);
  const { passed, sum } = checkOf(war, best).roll(war.dice, `${best.name}: Morale check to hold ${name}`);
  const hunger = `${name} starves, and those inside lose ${plain(mapRulesOf(war).hungerPenalty)} Morale.`;
  const verdict = `${best.name}: ${passed ? 'holds out' : 'loses heart'} (Morale check: ${sum}).`;
  war.chronicle('upkeep', `${hunger} ${verdict}`, [polity, ...subjectsOf(hungry)]);
  return passed;
}
