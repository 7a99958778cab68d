import { deepEqual } from 'fast-equals';
import { defined } from '../../1-core/values/defined';
import { idOf } from '../../1-core/values/ids';
import { emptyField, type Imagined, type ImaginedUnit, withUnits } from '../../2-rules/counsel/imagined';
import type { HouseRules } from '../../2-rules/model/house-rules';
import type { War } from '../campaign/war';
import { isUnderArms } from '../forces/unit';
import { battleUnitOf } from './state';

/** An imagined battle between visits. It holds only the rules that are its own, and borrows the campaign's. */
export interface KeptImagined extends Omit<Imagined, 'rules'> {
  ownRules: Partial<HouseRules>;
}

const unitId = idOf('unit');

export function putAway(war: War, imagined: Imagined): KeptImagined {
  const { rules, custom, ...rest } = withCampaignUnits(war, imagined);
  const ownRules = differences(rules, war.settings.houseRules);
  return { ...rest, ownRules, custom: custom.filter(({ id }) => !war.find(id)) };
}

/** With the campaign's house rules, abilities and units as they are today, apart from what the GM has changed. */
export function takenUp(war: War, kept: KeptImagined | undefined): Imagined {
  const { ownRules, ...imagined } = kept ?? {
    ...emptyField(war.settings.houseRules, war.settings.ruleSet),
    ownRules: {},
  };
  const rules = { ...war.settings.houseRules, ...ownRules };
  return withCampaignUnits(war, { ...imagined, rules, custom: [...war.all('rule'), ...imagined.custom] });
}

/** Whether anything would be lost by putting one in the other's place. */
export function isSameBattle(war: War, one: Imagined, other: Imagined): boolean {
  // As they would be stored, where a field that is undefined is no field at all.
  const stored = (imagined: Imagined): unknown => JSON.parse(JSON.stringify(putAway(war, imagined)));
  return deepEqual(stored(one), stored(other));
}

export function hasOwnRules(war: War, { rules }: Imagined): boolean {
  return !deepEqual(rules, war.settings.houseRules);
}

/** Brings borrowed units up to date, and gives a key to each unit that has none of its own. */
function withCampaignUnits(war: War, imagined: Imagined): Imagined {
  const keys = new Set<number>();
  let next = Math.max(0, ...imagined.sides.flatMap(({ units }) => units.map(({ key }) => key ?? 0))) + 1;
  return withUnits(imagined, (unit) => {
    const key = unit.key === undefined || keys.has(unit.key) ? next++ : unit.key;
    keys.add(key);
    return { ...upToDate(war, unit), key };
  });
}

function upToDate(war: War, { original, ...unit }: ImaginedUnit): ImaginedUnit {
  const id = unitId.safeParse(unit.ref).data;
  const record = id && war.find(id);
  if (!record || !isUnderArms(record)) return id && original ? { ...unit, original } : unit;
  const { side: _side, ...today } = battleUnitOf(war, record, 0);
  return defined({ ...today, ...differences(unit, original ?? today), original: today } as ImaginedUnit);
}

/** The parts of one thing that are not as in another. A part that it lacks is given as undefined. */
function differences<T extends object>(one: T, other: T): Partial<T> {
  const keys = Object.keys({ ...one, ...other }) as (keyof T)[];
  const differing = keys.filter((key) => !deepEqual(one[key], other[key]));
  return Object.fromEntries(differing.map((key) => [key, one[key]])) as Partial<T>;
}
