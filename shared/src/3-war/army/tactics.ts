import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { type EntryId, entryIdField } from '../../1-core/values/entry-ids';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryName } from '../../2-rules/catalogue/names';
import { natureOf } from '../../2-rules/catalogue/nature';
import type { Tactic } from '../../2-rules/model/entry';
import { entryOf } from '../../2-rules/model/lookup';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { action } from '../campaign/action';
import { labelOf } from '../forces/labels';
import { subjectsOf, unitToChange } from '../forces/selection';
import type { Unit } from '../forces/unit-records';

const lessonSchema = z.object({ unit: idOf('unit'), tactic: entryIdField });

/** Spends a tactic that was won in battle. With none owed, it is the GM's gift. */
export const learnTactic = action(lessonSchema, (war, input) => {
  const unit = unitToChange(war, input.unit);
  const { id, name } = tacticToLearn(unit, input.tactic);
  war.caution(roomForTactics(unit) > 0 ? [] : [whyNoMoreTactics(unit)], subjectsOf([unit]));
  war.put(withOneLessOwed({ ...unit, tactics: [...(unit.tactics ?? []), id] }));
  if (unit.tacticsOwed) war.chronicle('army', `${unit.name} learns ${name}.`, subjectsOf([unit]), 'promotion');
  else war.chronicle('ruling', `${unit.name} is taught ${name}, without a victory.`, subjectsOf([unit]));
  return `Teach ${labelOf(war, unit)} ${name}`;
});

export const forgetTactic = action(lessonSchema, (war, input) => {
  const unit = unitToChange(war, input.unit);
  const name = entryName(input.tactic);
  if (!unit.tactics?.includes(input.tactic)) refuse(`${labelOf(war, unit)} has not learned ${name}`, 'tactic');
  war.patch(unit.id, { tactics: unit.tactics.filter((id) => id !== input.tactic) });
  war.chronicle('ruling', `${unit.name} loses the tactic ${name}.`, subjectsOf([unit]));
  return `Take ${name} from ${labelOf(war, unit)}`;
});

export const forgoTactic = action(lessonSchema.pick({ unit: true }), (war, input) => {
  const unit = unitToChange(war, input.unit);
  if (!unit.tacticsOwed) refuse(`${labelOf(war, unit)} has no tactic to choose`);
  war.put(withOneLessOwed(unit));
  return `Forgo a tactic for ${labelOf(war, unit)}`;
});

/** Those that the troops do not know by themselves. A commander's can be learned, since a commander can leave. */
export function tacticsToLearn(troops: Troops): Tactic[] {
  const { aftermath, catalogue } = ruleSetFor(troops);
  const known = natureOf(troops).tactics;
  return aftermath.tacticCap ? catalogue.tactics.filter((tactic) => !tactic.common && !known.includes(tactic)) : [];
}

export function tacticToLearn(troops: Troops, id: EntryId): Tactic {
  const { name, aftermath, catalogue, words } = ruleSetFor(troops);
  if (!aftermath.tacticCap) refuse(`Under ${name}, ${words.units} learn no tactics of their own`, 'tactic');
  const tactic = entryOf(catalogue.tactics, id, 'a tactic', 'tactic');
  return tacticsToLearn(troops).includes(tactic)
    ? tactic
    : refuse(`${troops.name} already knows ${tactic.name}`, 'tactic');
}

/** Learned and printed tactics count toward the cap. One that an ability or a commander brings does not. */
export function roomForTactics(troops: Troops): number {
  const { tactics: _learned, asPrinted: _printed, ...untrained } = troops;
  const held = natureOf(troops).tactics.length - natureOf(untrained).tactics.length;
  return Math.max(0, tacticCapOf(troops) - held);
}

export function tacticCapOf(troops: Troops): number {
  return ruleSetFor(troops).aftermath.tacticCap?.(troops) ?? 0;
}

function whyNoMoreTactics(troops: Troops): string {
  const { figures, troops: rules } = ruleSetFor(troops);
  const rating = `${figures.rating.label} ${figures.rating.format(rules.ratingOf(troops))}`;
  return `${troops.name} has no room for a new tactic: ${rating} allows ${counted(tacticCapOf(troops), 'tactic')}.`;
}

function withOneLessOwed({ tacticsOwed = 0, ...unit }: Unit): Unit {
  return defined({ ...unit, tacticsOwed: tacticsOwed > 1 ? tacticsOwed - 1 : undefined });
}
