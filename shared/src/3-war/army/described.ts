import { signed } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { writePick } from '../../2-rules/catalogue/picks';
import type { AbilityPick } from '../../2-rules/model/troops';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { isForaging } from '../forces/foraging';
import type { Unit } from '../forces/unit-records';

export type Description = Record<string, string | number>;

/** What the soldiers are. Units that differ in none of this are like troops. */
export function kindOfTroops(war: War, unit: Unit): Description {
  return {
    ...(defined({
      HD: unit.hd,
      AC: unit.ac,
      move: unit.move,
      CR: unit.cr && ruleSetOf(war).figures.rating.format(unit.cr),
      'hit die': unit.hitDie,
      feet: unit.feet,
    }) as Description),
    'printed figures': printedInWords(war, unit),
    alignment: unit.alignment,
    creature: unit.creature ?? 'none',
    abilities: picksInWords(war, unit.abilities),
  };
}

/** What holds for a unit as a whole, and can be neither shared out nor added up. */
export function conditionOfUnit(war: War, unit: Unit): Description {
  return {
    status: unit.status,
    ...(ruleSetOf(war).aftermath.levels && { wins: unit.wins }),
    'unpaid weeks': unit.unpaidWeeks,
    disease: unit.disease ? `${unit.disease.cured ? 'mending' : 'sick'} at −${unit.disease.penalty}` : 'none',
    drained: yesOrNo(unit.drained),
    fed: yesOrNo(unit.fed),
    'fought today': yesOrNo(unit.fought),
    'cut off': yesOrNo(unit.cutOff),
    'supplied by your word': yesOrNo(unit.supplied ?? false),
    'living off the land': yesOrNo(isForaging(war, unit)),
  };
}

export function picksInWords(war: War, picks: readonly AbilityPick[]): string {
  const words = picks.map((pick) => writePick(pick, war.all('rule')));
  return words.sort().join(', ') || 'none';
}

function printedInWords(war: War, { asPrinted = {} }: Unit): string {
  const { figures } = ruleSetOf(war);
  const differences = (['rating', 'hp', 'ac', 'om', 'speed', 'consumption'] as const).flatMap((name) =>
    asPrinted[name] ? `${figures[name].label} ${signed(asPrinted[name])}` : [],
  );
  return [...differences, ...(asPrinted.ranged ? ['ranged'] : [])].join(', ') || 'none';
}

function yesOrNo(flag: boolean): string {
  return flag ? 'yes' : 'no';
}
