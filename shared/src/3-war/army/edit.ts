import { z } from 'zod';
import { bp, plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryNames } from '../../2-rules/catalogue/names';
import { writePick } from '../../2-rules/catalogue/picks';
import { listedPrice } from '../../2-rules/catalogue/prices';
import type { ResourcePick, Troops } from '../../2-rules/model/troops';
import { inWords } from '../../2-rules/model/words';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { troopsSchema } from '../../2-rules/rule-sets/schemas';
import { menIn } from '../../2-rules/troops/head-count';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { action } from '../campaign/action';
import { changesBetween } from '../campaign/changes';
import type { War } from '../campaign/war';
import { labelOf } from '../forces/labels';
import { subjectsOf, unitToChange } from '../forces/selection';
import { type Unit, unitSchema } from '../forces/unit-records';
import { quarteringCautions } from '../realm/reserves';
import { changeAllegiance } from './allegiance';
import { checkedTroops } from './checked';
import { conditionOfUnit, type Description, kindOfTroops, picksInWords } from './described';
import { gearInWords, heldBy, menEquipped, resourceOf, takenFrom } from './gear';

const OPTIONAL_PARTS = ['creature', 'asPrinted', 'tactics', 'ownText'] as const;

const stateSchema = unitSchema
  .pick({
    polity: true,
    hp: true,
    wins: true,
    unpaidWeeks: true,
    arrears: true,
    potionsDrunk: true,
    disease: true,
    drained: true,
    fed: true,
    fought: true,
  })
  .extend({ status: z.enum(['active', 'routed']) });

/** The GM's hand on any part of a unit. All but its name is the outcome of play, so a change is logged as a ruling. */
export const editUnit = action(
  stateSchema.partial().extend({ unit: idOf('unit'), troops: troopsSchema.partial().default({}) }),
  (war, { unit: id, troops: changed, polity, ...state }) => {
    const before = unitToChange(war, id);
    const edited = { ...before, ...defined(changed), ...defined(state) };
    // Troops given whole say that they have none of a part by leaving it out.
    if (troopsSchema.safeParse(changed).success)
      for (const part of OPTIONAL_PARTS) if (!changed[part]) delete edited[part];
    const troops = checkedTroops(war, edited);
    const resources = troops.resources.map((pick) => heldBy(troops, editedGear(before, pick)));
    checkState(war.put({ ...edited, ...troops, resources, hp: state.hp ?? hpAfterResizing(before, edited) }));

    const weakness = whyNotViable(before) ? null : whyNotViable(edited);
    const cautions = [
      ...(weakness ? [weakness] : []),
      ...writeOffCautions(before, resources),
      ...stretchCautions(before, war.get(id)),
      ...(edited.size === before.size ? [] : quarteringCautions(war, [war.get(id)])),
    ];
    if (polity !== undefined) changeAllegiance(war, id, polity, cautions);
    war.caution(cautions, subjectsOf([before]));

    const after = war.get(id);
    const about = subjectsOf([before, after]);
    if (after.name !== before.name) war.chronicle('army', `${before.name} is renamed ${after.name}.`, about);
    const changes = changesBetween(described(war, before), described(war, after));
    if (changes.length > 0) war.chronicle('ruling', `${after.name} is edited: ${changes.join('; ')}.`, about);
    return `Edit ${labelOf(war, after)}`;
  },
);

/** Current hp move by as much as the maximum, as they do when a unit levels. */
export function hpAfterResizing(before: Unit, after: Troops): number {
  const max = maxHpOf(after);
  return max === maxHpOf(before) ? before.hp : Math.min(max, Math.max(1, before.hp + max - maxHpOf(before)));
}

/** An edit buys nothing: gear equips the men that it did, and keeps no more of its price than is left of it. */
function editedGear(before: Unit, { key, value, tag }: ResourcePick): ResourcePick {
  const pick = defined({ key, value, tag });
  const held = before.resources.find((each) => each.key === key);
  if (!held) return pick;
  const listPrice = (each: ResourcePick): number => listedPrice(resourceOf(ruleSetFor(before), each), each);
  const paid = held.paid && Math.min(held.paid, Math.floor((held.paid * listPrice(pick)) / listPrice(held)));
  return defined({ ...pick, paid, men: takenFrom(before, held).men, engineTypes: held.engineTypes?.slice(0, value) });
}

function writeOffCautions(before: Unit, resources: readonly ResourcePick[]): string[] {
  return before.resources.flatMap((held) => {
    const kept = resources.find(({ key }) => key === held.key);
    const lost = (held.paid ?? 0) - (kept?.paid ?? 0);
    const fate = kept ? `become ${writePick(kept)}` : 'be struck off';
    return lost > 0
      ? `${writePick(held)} would ${fate}, and gear bought for ${bp(lost)} be neither stored nor sold.`
      : [];
  });
}

function stretchCautions(before: Unit, after: Unit): string[] {
  const men = menIn([after]);
  if (men <= menIn([before])) return [];
  const scant = after.resources.filter((pick) => menEquipped(after, pick) < men);
  return scant.length > 0 ? [`${gearInWords(scant)} would have to serve ${plain(men)} men, with no more paid.`] : [];
}

function checkState(unit: Unit): void {
  const max = maxHpOf(unit);
  if (unit.hp > max) refuse(`Its maximum is ${max} hp`, 'hp');
  if (unit.hp === 0 && max > 0)
    refuse(
      inWords(ruleSetFor(unit).words, '{A unit} under arms has at least 1 hp. Disband it to take it out of the war.'),
      'hp',
    );
  if (unit.unpaidWeeks > 0 && unit.arrears === 0) {
    refuse('Only paying arrears lifts unpaid weeks, so enter what it is owed, or 0 weeks', 'arrears');
  }
}

function described(war: War, unit: Unit): Description {
  return {
    [ruleSetFor(unit).words.polity]: unit.polity ? war.get(unit.polity).name : 'none',
    commander: unit.commander ? war.get(unit.commander).name : 'none',
    Size: unit.size,
    ...kindOfTroops(war, unit),
    hp: unit.hp,
    Morale: unit.morale,
    resources: picksInWords(war, unit.resources),
    tactics: entryNames(unit.tactics ?? []).join(', ') || 'none',
    arrears: unit.arrears,
    'potions to pay for': unit.potionsDrunk,
    ...conditionOfUnit(war, unit),
  };
}
