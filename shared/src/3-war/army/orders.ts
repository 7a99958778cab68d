import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { counted, plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { MAX_RULINGS, unitRulingSchema } from '../../2-rules/troops/unit-rulings';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf, labelsOrCount, someOf } from '../forces/labels';
import { absenceCautions } from '../forces/plans';
import { subjectsOf, unitsField, unitsToChange, unitToChange } from '../forces/selection';
import { setStealth, stealthFields } from '../forces/stealth';
import { unitNature } from '../forces/unit-figures';
import { REVEALS, type Unit } from '../forces/unit-records';
import { standAt } from '../marches/column';
import { foragingCautions } from '../realm/foraging';
import { type Spot, spotSchema } from '../realm/records';
import { givenSpot, spotName } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { rulingInWords } from './rulings';

/** A unit's circumstances. Only what the players know of it can change during a battle. */
export const setUnits = action(
  z.object({
    units: unitsField,
    livingOffTheLand: z.boolean().optional(),
    cutOff: z.boolean().optional(),
    supplied: z.boolean().optional(),
    revealed: z.enum(REVEALS).optional(),
    place: spotSchema.nullable().optional(),
    ...stealthFields,
  }),
  (war, { units: ids, livingOffTheLand, cutOff, supplied, revealed, place, scouting, hidden }) => {
    const done: string[] = [];
    if (livingOffTheLand !== undefined) done.push(forage(war, unitsToChange(war, ids), livingOffTheLand));
    if (cutOff !== undefined) done.push(cut(war, unitsToChange(war, ids), cutOff));
    if (supplied !== undefined) done.push(supply(war, unitsToChange(war, ids), supplied));
    const where = place !== undefined && station(war, unitsToChange(war, ids), place);
    if (scouting !== undefined) {
      setStealth(war, unitsToChange(war, ids), { scouting });
      done.push(scouting ? 'as scouting' : 'as not scouting');
    }
    if (hidden !== undefined) {
      setStealth(
        war,
        ids.map((id) => war.get(id)),
        { hidden },
      );
      done.push(hidden ? 'as hidden' : 'as in the open');
    }
    if (revealed !== undefined) {
      for (const id of ids) war.patch(id, { revealed });
      done.push(`as ${revealed}`);
    }
    if (!where && done.length === 0) refuse('Choose something to change');
    const who = labelsOrCount(
      war,
      ids.map((id) => war.get(id)),
    );
    return where ? [`Station ${who} ${where}`, ...done].join(', ') : `Mark ${who} ${done.join(', ')}`;
  },
);

export const addRuling = action(
  unitRulingSchema
    .omit({ until: true })
    .extend({ units: unitsField, days: whole(1, 100_000).nullable().default(null) }),
  (war, { units: ids, days, ...fields }) => {
    const units = unitsToChange(war, ids);
    const { figures, morale } = ruleSetOf(war);
    const least = fields.figure === 'morale' ? morale.spentAt : 0;
    if (fields.mode === 'set' && fields.amount < least && fields.figure !== 'om') {
      refuse(`${figures[fields.figure].label} cannot be set below ${plain(least)}`, 'amount');
    }
    const ruling = { ...fields, until: days === null ? null : war.day + days };
    const span = days === null ? 'until lifted' : `for ${counted(days, 'day')}`;
    for (const unit of units) {
      if (unit.rulings.length >= MAX_RULINGS)
        refuse(`${labelOf(war, unit)} has ${MAX_RULINGS} rulings. Lift one first.`);
      war.patch(unit.id, { rulings: [...unit.rulings, ruling] });
      war.chronicle(
        'ruling',
        `${ruling.name}: ${rulingInWords(war, ruling)} for ${unit.name}, ${span}.`,
        subjectsOf([unit]),
      );
    }
    return `Rule ${rulingInWords(war, ruling)} for ${labelsOrCount(war, units)}`;
  },
);

/** The ruling is named whole, since its place in the list shifts as others lapse. */
export const liftRuling = action(z.object({ unit: idOf('unit'), ruling: unitRulingSchema }), (war, input) => {
  const unit = unitToChange(war, input.unit);
  const { name } = input.ruling;
  const place = unit.rulings.findIndex((ruling) => deepEqual(ruling, input.ruling));
  if (place < 0) refuse(`${name} has already lapsed, or been lifted from ${labelOf(war, unit)}`);
  war.patch(unit.id, { rulings: unit.rulings.toSpliced(place, 1) });
  war.chronicle('ruling', `${name} is lifted from ${unit.name}.`, subjectsOf([unit]));
  return `Lift ${name} from ${labelOf(war, unit)}`;
});

export function whyNoForaging(war: War, units: readonly Unit[]): string | null {
  const untaught = units.filter((unit) => !unitNature(war, unit).is.forager);
  return untaught.length > 0
    ? `First give ${someOf(war, untaught)} a commander with the Live off the Land boon.`
    : null;
}

function forage(war: Draft, units: Unit[], livingOffTheLand: boolean): string {
  if (livingOffTheLand) {
    const why = whyNoForaging(war, units);
    if (why) refuse(why);
    war.caution(foragingCautions(war, units), subjectsOf(units));
  }
  for (const { id } of units) war.patch(id, { livingOffTheLand });
  return livingOffTheLand ? 'as living off the land' : 'as drawing rations';
}

function cut(war: Draft, units: Unit[], cutOff: boolean): string {
  const state = cutOff ? 'cut off from recruits' : 'in reach of recruits';
  for (const unit of units.filter((each) => each.cutOff !== cutOff)) {
    war.put(defined({ ...unit, cutOff, supplied: undefined }));
    war.chronicle('army', `${unit.name} is ${state}.`, subjectsOf([unit]));
  }
  return `as ${state}`;
}

function supply(war: Draft, units: Unit[], supplied: boolean): string {
  const state = supplied ? 'supplied wherever it goes' : 'supplied as the map allows';
  for (const unit of units.filter((each) => Boolean(each.supplied) !== supplied)) {
    war.put(defined({ ...unit, cutOff: false, supplied: supplied || undefined }));
    war.chronicle('ruling', `${unit.name} is ${state}.`, subjectsOf([unit]));
  }
  return `as ${state}`;
}

function station(war: Draft, units: Unit[], given: Spot | null): string {
  const spot = given && givenSpot(war, given, 'place');
  const where = spot ? `at ${spotName(war, spot)}` : 'in the field';
  const moving = units.filter((unit) => spotOf(war, unit) !== spot);
  war.caution(absenceCautions(war, moving, spot), subjectsOf(moving));
  standAt(war, units, spot);
  for (const unit of moving)
    war.chronicle('march', `${unit.name} is stationed ${where}.`, subjectsOf([unit]), 'routine');
  return where;
}
