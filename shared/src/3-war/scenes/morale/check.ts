import type { Figure } from '../../../1-core/figures/figure';
import { sameName } from '../../../1-core/text/names';
import type { War } from '../../campaign/war';
import { cellsOf, rowIds } from '../../rule-tables/table';
import { AURAS } from '../auras/auras';
import { moraleAndAuraTerms } from '../auras/gains';
import { aurasOver } from '../auras/reach';
import { fixed, nonZeroFigure, rollDice, rulings, savingThrow } from '../d20';
import type { Play } from '../play';
import { absenceOf, combatantsIn, conditionOf, headCount, isCombatantBloodied, isSquad, lossesOf } from './combatant';
import { isWorse, worsened } from './conditions';
import type { Combatant, Trigger } from './records';
import { setCondition } from './recovery';
import { CRAZED } from './tables';

const MORALE_DC = fixed('Morale check', 20);

export const TRIGGER_NAMES: Record<Trigger, string> = { wounds: 'half hp lost', casualties: 'half the unit lost' };

export function moraleBonus(war: War, combatant: Combatant): Figure {
  const wills = combatant.members.reduce((sum, { count, will }) => sum + count * will, 0);
  return nonZeroFigure(
    { label: isSquad(combatant) ? 'Average Will save' : 'Will save', amount: Math.floor(wills / headCount(combatant)) },
    ...moraleAndAuraTerms(war, combatant, 'morale checks'),
    ...rulings(combatant.moraleModifiers),
  );
}

/** Why it would not ordinarily check, or null if it would. */
export function exemptionOf(combatant: Combatant): string | null {
  if (combatant.pc) return 'is a player character, and decides when to run';
  if (combatant.intelligence === 0) return 'is mindless, and feels no fear';
  return (
    absenceOf(combatant) ?? (isWorse(combatant.condition, 'frightened') ? `is already ${combatant.condition}` : null)
  );
}

function unableToFight(combatant: Combatant): number {
  const gone = combatant.whereabouts !== 'present' || isWorse(conditionOf(combatant), 'shaken');
  return gone ? headCount(combatant) : lossesOf(combatant);
}

/** A squad is its own unit; a single creature's is the rest of its band. */
function hasLostHalf(war: War, combatant: Combatant): boolean {
  if (isSquad(combatant)) return 2 * lossesOf(combatant) >= headCount(combatant);
  const { id, scene, side, band } = combatant;
  const comrades = combatantsIn(war, scene).filter(
    (each) => band && sameName(each.band, band) && each.side === side && each.id !== id,
  );
  const margin = comrades.reduce((sum, each) => sum + 2 * unableToFight(each) - headCount(each), 0);
  return comrades.length > 0 && margin >= 0;
}

export function triggersDue(war: War, combatant: Combatant): Trigger[] {
  if (exemptionOf(combatant) || war.get(combatant.scene).stage === 'over') return [];
  const due: Trigger[] = [];
  if (!isSquad(combatant) && isCombatantBloodied(combatant)) due.push('wounds');
  if (hasLostHalf(war, combatant)) due.push('casualties');
  return due.filter((trigger) => !combatant.checked.includes(trigger));
}

/** One check, for a trigger or at the GM's call. */
export function checkMorale(play: Play, before: Combatant, trigger: Trigger | null): void {
  const { war } = play;
  const combatant = trigger ? war.patch(before.id, { checked: [...before.checked, trigger] }) : before;
  const what = `${combatant.name}: morale check${trigger ? ` (${TRIGGER_NAMES[trigger]})` : ''}`;
  const check = savingThrow(war.dice, what, moraleBonus(war, combatant), MORALE_DC);
  if (check.passed || combatant.condition === 'crazed') {
    play.tell(check, `${what} ${check.passed ? 'passed' : 'failed; still crazed'}.`);
    return;
  }
  const tyrant = aurasOver(war, combatant).find(({ aura }) => AURAS[aura].panics);
  const condition = tyrant ? 'panicked' : worsened(combatant.condition, check.shortBy >= 10 ? 2 : 1);
  const snaps = condition === 'panicked' && check.roll.rolled === 1;
  const under = tyrant ? ` under ${tyrant.combatant.name}’s tyranny` : '';
  play.tell(check, `${what} failed${under}; now ${snaps ? 'crazed' : condition}.`);
  if (snaps) craze(play, combatant);
  else setCondition(play, combatant, condition);
}

export function craze(play: Play, combatant: Combatant): void {
  const roll = rollDice(play.war.dice, `${combatant.name}: the Crazed table`, 1, rowIds(CRAZED).length);
  const { effect } = cellsOf(play.war, CRAZED, `${roll.rolled}`);
  setCondition(play, combatant, 'crazed', effect);
  play.say(`${combatant.name} snaps, and ${effect}.`, { roll, tone: 'event' });
}

/** One check for each trigger that is due, until it panics. */
export function makeChecksDue(play: Play, { id }: Combatant): void {
  for (const trigger of triggersDue(play.war, play.war.get(id))) {
    const combatant = play.war.get(id);
    if (!exemptionOf(combatant)) checkMorale(play, combatant, trigger);
  }
}
