import { deepEqual } from 'fast-equals';
import { type Nature, natureOf } from '../../2-rules/catalogue/nature';
import { type FigureContext, type Figures, troopFigures } from '../../2-rules/figures/troop-figures';
import type { Leader } from '../../2-rules/model/leader';
import type { War } from '../campaign/war';
import type { Unit } from './unit-records';

/** Records never change, so a unit's figures hold until something beside it does. An Upkeep asks for them all. */
const reckoned = new WeakMap<Unit, { context: FigureContext; figures: Figures }>();

export function unitFigures(war: War, unit: Unit): Figures {
  const context = unitContext(war, unit);
  const known = reckoned.get(unit);
  if (known && deepEqual(known.context, context)) return known.figures;
  const figures = troopFigures(unit, context);
  reckoned.set(unit, { context, figures });
  return figures;
}

/** The same for its nature, which the map asks of every unit after each brush stroke. */
const natures = new WeakMap<Unit, { leader: Leader | null; custom: unknown; nature: Nature }>();

export function unitNature(war: War, unit: Unit): Nature {
  const [leader, custom] = [leaderOf(war, unit), war.all('rule')];
  const known = natures.get(unit);
  if (known?.leader === leader && known.custom === custom) return known.nature;
  const nature = natureOf(unit, leader, custom);
  natures.set(unit, { leader, custom, nature });
  return nature;
}

export function unitContext(war: War, unit: Unit): Required<FigureContext> {
  return {
    leader: leaderOf(war, unit),
    houseRules: war.settings.houseRules,
    custom: war.all('rule'),
    unpaidWeeks: unit.unpaidWeeks,
    hunger: unit.besieged?.hunger ?? 0,
    potionsDrunk: unit.potionsDrunk,
    paidDouble: unit.leaderless?.paidDouble ?? false,
    livingOffTheLand: unit.livingOffTheLand,
    fed: unit.fed,
    disease: unit.disease?.penalty ?? 0,
    drained: unit.drained,
    rulings: unit.rulings.filter(({ until }) => until === null || war.day < until),
  };
}

/** Its commander, unless they are dead, retired or a captive. */
function leaderOf(war: War, unit: Unit): Leader | null {
  const commander = unit.commander ? war.find(unit.commander) : undefined;
  return commander?.status === 'serving' ? commander : null;
}
