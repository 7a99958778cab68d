import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { writePick } from '../../2-rules/catalogue/picks';
import { outfitPrice } from '../../2-rules/catalogue/prices';
import type { Resource } from '../../2-rules/model/entry';
import type { Size } from '../../2-rules/model/sizes';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { sizeField, troopsInputSchema } from '../../2-rules/rule-sets/schemas';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { assign, enlist, leaderInputSchema, unseatingCautions } from '../commanders/service';
import { labelsOrCount } from '../forces/labels';
import { MAX_UNITS_AT_ONCE, subjectsOf, unitsField } from '../forces/selection';
import { setStealth, stealthFields } from '../forces/stealth';
import { freshUnit, patternOf } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { requireInWar } from '../polity/standing';
import { type Spot, spotSchema } from '../realm/records';
import { givenSpot, standing } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { type Charge, charge } from './charge';
import { checkedTroops } from './checked';
import { fitnessCautions, isCounted, resourceOf, supplyCautions } from './gear';
import { numberedNames } from './naming';

const MAX_FURTHER_UNITS = 100;

export const TOO_MANY = `Raise ${plain(MAX_UNITS_AT_ONCE)} {units} at a time at most`;

interface Levy {
  troops: Troops;
  polity: Id<'polity'> | null;
  place: Spot | null;
}

export const musterUnit = action(
  z.object({
    polity: idOf('polity').nullable(),
    troops: troopsInputSchema,
    /** False for troops that were raised before the ledger began. */
    paid: z.boolean().default(true),
    place: spotSchema.nullable().default(null),
    /** The sizes of more units of the same troops, from what a head count leaves over. */
    further: z.array(sizeField).max(MAX_FURTHER_UNITS).default([]),
    commander: idOf('commander').nullable().default(null),
    /** A commander who is new to the war. */
    leader: leaderInputSchema.optional(),
    hidden: stealthFields.hidden,
  }),
  (war, { polity, troops, paid, place, further, commander, leader, hidden }) => {
    const levies = withFurther(war, troops, further).map((each) => ({ troops: each, polity, place }));
    const units = setStealth(war, raiseLevies(war, levies, paid), { hidden });
    const { id } = units[0] as Unit;
    const cautions = musterCautions(war, units, paid);
    const chosen = leader ? enlist(war, leader, polity, cautions) : commander;
    if (chosen) {
      cautions.push(...unseatingCautions(war, chosen, id));
      assign(war, chosen, id, cautions);
    }
    war.caution(cautions, [...subjectsOf(units), chosen]);
    return { label: `Muster ${labelsOrCount(war, units)}`, value: id };
  },
);

export const cloneUnits = action(
  z.object({ units: unitsField, copies: whole(1, MAX_FURTHER_UNITS).default(1), paid: z.boolean().default(true) }),
  (war, { units: ids, copies, paid }) => {
    if (ids.length * copies > MAX_UNITS_AT_ONCE) refuse(TOO_MANY, 'copies');
    const models = ids.map((id) => war.get(id));
    const patterns = models.flatMap((model) => Array<Unit>(copies).fill(model));
    const names = numberedNames(
      war,
      patterns.map(({ name }) => name),
    );
    const levies = patterns.map((model, place) => ({
      polity: model.polity,
      place: spotOf(war, model),
      troops: { ...model, name: names[place] ?? model.name },
    }));
    const units = raiseLevies(war, levies, paid);
    if (paid) war.caution(musterCautions(war, units, paid), subjectsOf(units));
    return { label: `Clone ${labelsOrCount(war, models)}`, value: units.map(({ id }) => id) };
  },
);

/** The troops, then each further unit of them. Engines are bought by the piece, so only the first has them. */
function withFurther(war: War, troops: Troops, further: readonly Size[]): Troops[] {
  const names = numberedNames(
    war,
    further.map(() => troops.name),
    [troops.name],
  );
  const resources = troops.resources.filter((pick) => !isCounted(pick));
  return [troops, ...further.map((size, place) => ({ ...troops, name: names[place] ?? troops.name, size, resources }))];
}

export function raiseLevies(war: Draft, levies: readonly Levy[], paid: boolean): Unit[] {
  const units = levies.map(({ troops: given, polity, place }) => {
    requireInWar(war, polity);
    const spot = place && givenSpot(war, place, 'place');
    const troops = checkedTroops(war, patternOf(given));
    // Troops already raised bought their gear too, so it sells for half of its list price.
    const resources = troops.resources.map((pick) => ({
      ...pick,
      paid: outfitPrice(resourceOf(ruleSetFor(troops), pick), pick, troops),
    }));
    return war.add('unit', standing(freshUnit({ ...troops, resources }, polity), spot));
  });
  if (paid) charge(war, units.flatMap(billsOf));
  for (const unit of units) {
    const price = billsOf(unit).reduce((sum, bill) => sum + bill.price, 0);
    const how = paid && unit.polity ? `is mustered${price > 0 ? ` for ${bp(price)}` : ''}` : 'joins the war';
    const strength = `${SIZE_TABLE[unit.size].label}, ${counted(SIZE_TABLE[unit.size].men, 'man', 'men')}`;
    war.chronicle(
      'army',
      `${unit.name} (${strength}) ${how}.`,
      subjectsOf([unit]),
      paid && unit.polity ? 'muster' : 'joining',
    );
  }
  return units;
}

function billsOf(unit: Unit): Charge[] {
  const gear = unit.resources.map(
    (pick): Charge => ({
      unit,
      category: 'resources',
      label: `${writePick(pick)} for ${unit.name}`,
      price: pick.paid ?? 0,
    }),
  );
  return [{ unit, category: 'muster', label: unit.name, price: SIZE_TABLE[unit.size].musterPrice }, ...gear];
}

export function musterCautions(war: Draft, units: readonly Unit[], paid: boolean): string[] {
  const gearOf = (unit: Unit): Resource[] => unit.resources.map((pick) => resourceOf(ruleSetOf(war), pick));
  const cautions = units.flatMap((unit) => [
    whyNotViable(unit) ?? [],
    paid ? gearOf(unit).flatMap((resource) => supplyCautions(war, unit.polity, resource)) : [],
  ]);
  return [...new Set(cautions.flat()), ...fitnessCautions(war, units, gearOf)];
}
