import { bp, counted } from '../../1-core/text/format';
import { whyNotViable } from '../../2-rules/troops/viable';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { leaderlessInWords } from '../commanders/leaderless';
import { battleOf } from '../forces/engagements';
import { isForaging } from '../forces/foraging';
import { labelOf } from '../forces/labels';
import { isUnderArms } from '../forces/unit';
import type { Unit, UnitStatus } from '../forces/unit-records';
import { isInReserve } from '../realm/reserves';
import { whyCutOff } from '../supply/supply';

export interface UnitCondition {
  name: string;
  meaning: string;
  /** Whether it calls for the GM's attention. */
  trouble: boolean;
}

export const CUT_OFF = 'Cut off';

const STATUSES: Record<Exclude<UnitStatus, 'active'>, [string, string]> = {
  routed: ['Routed', 'It cannot attack until a Loyalty check rallies it. It can march, rest and defend.'],
  rebelled: ['Rebels', 'It has turned on its {polity}, and now serves none.'],
  deserted: ['Deserted', 'Its Morale was spent, and it left with its gear.'],
  destroyed: ['Destroyed', 'It fell in battle.'],
  disbanded: ['Disbanded', 'It was sent home, or left too small to regroup.'],
};

/** Whatever sets a unit apart from one that is fresh and paid, worst first. */
export function conditionsOf(war: War, unit: Unit): UnitCondition[] {
  const conditions: UnitCondition[] = [];
  const trouble = (name: string, meaning: string): unknown => conditions.push({ name, meaning, trouble: true });
  const note = (name: string, meaning: string): unknown => conditions.push({ name, meaning, trouble: false });
  if (unit.mergedInto) note('Merged', `Its men went into ${labelOf(war, war.get(unit.mergedInto))}.`);
  else if (unit.status !== 'active') {
    const [name, meaning] = STATUSES[unit.status];
    (isUnderArms(unit) ? trouble : note)(name, inWordsOf(war, meaning));
  }
  if (!isUnderArms(unit)) return conditions;

  const { arrears, unpaidWeeks, disease, potionsDrunk } = unit;
  const battle = battleOf(war, unit.id);
  const weakness = whyNotViable(unit);
  if (battle) note('In battle', `It is fighting in ${battle.name}, and cannot be changed until that is over.`);
  if (weakness) trouble('Not viable', weakness);
  const weeks = unpaidWeeks > 0 ? `, and has gone ${counted(unpaidWeeks, 'week')} unpaid` : '';
  if (arrears > 0 && unit.polity) trouble('Unpaid', `It is owed ${bp(arrears)}${weeks}.`);
  if (disease?.cured)
    note('Mending', inWordsOf(war, `It is cured, and its −${disease.penalty} to OM and {ac} shrinks by 1 a day.`));
  else if (disease)
    trouble(
      'Sick',
      inWordsOf(war, `Its penalty to OM and {ac} is ${disease.penalty}, and grows by 1 a day until a cure.`),
    );
  if (unit.besieged?.hunger) trouble('Starving', `It has lost ${unit.besieged.hunger} Morale, until the siege ends.`);
  else if (unit.besieged) trouble('Besieged', 'It is shut inside, and cannot march out without a battle.');
  if (unit.drained) trouble('Drained', inWordsOf(war, 'It has −1 to OM and {ac} until the day ends.'));
  const shortage = whyCutOff(war, unit);
  if (shortage) trouble(CUT_OFF, `${shortage} With no recruits, it heals no higher than half of its maximum.`);
  if (isForaging(war, unit)) note('Foraging', 'It lives off the land this week, at half Consumption and half Speed.');
  if (unit.leaderless) trouble('No commander', leaderlessInWords(war, unit));
  if (isInReserve(war, unit))
    note('In reserve', 'It is paid only in the week in which a month ends, until it leaves the settlement.');
  if (unit.tacticsOwed)
    note('New tactic', `Victory has earned ${counted(unit.tacticsOwed, 'tactic')}, not yet chosen.`);
  if (unit.scouting) note('Scouting', 'It sees further, and marches more slowly.');
  if (unit.hidden) note('Hidden', inWordsOf(war, 'The players see it only where they have {a unit} or a settlement.'));
  if (potionsDrunk > 0) note('Potions', `The next Upkeep pays for ${counted(potionsDrunk, 'round')} of potions.`);
  return conditions;
}
