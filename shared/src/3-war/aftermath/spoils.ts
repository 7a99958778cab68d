import { counted, plain } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { boonCautions } from '../../2-rules/catalogue/leaders';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { hpAfterResizing } from '../army/edit';
import { roomForTactics, tacticsToLearn, tacticToLearn } from '../army/tactics';
import { ruleSetOf } from '../campaign/rule-set';
import { boonOf } from '../commanders/boons';
import type { Commander } from '../forces/commander-records';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { polityCheck } from '../polity/checks';
import type { UnitReckoning } from './reckoning';

/** What a victory brings beyond the win itself. None of it hangs on the rest. */
export function takeSpoils(reckoning: UnitReckoning): void {
  gainLevel(reckoning);
  gainMoraleAndTactic(reckoning);
  gainBoon(reckoning);
  const { war, list, unit } = reckoning;
  if (!unitNature(war, war.get(unit)).is.cannibal) return;
  if (list.offer('feed', 'Feeds on the fallen, which takes 1 BP off this week’s Consumption.')) {
    war.patch(unit, { fed: true });
  }
}

function gainLevel({ war, list, unit: id }: UnitReckoning): void {
  const unit = war.get(id);
  const { aftermath, troops } = ruleSetOf(war);
  const grown = aftermath.levels && unit.wins >= aftermath.levels.winsNeeded(unit) && aftermath.levels.next(unit);
  if (!grown) return;
  const hp = hpAfterResizing(unit, grown);
  if (
    list.offer(
      'level',
      `Its soldiers rise to ${troops.soldiersInWords(grown)}, which brings it to ${hp} of ${maxHpOf(grown)} hp.`,
    )
  ) {
    war.put({ ...grown, hp, wins: 0 });
  }
}

/** One check wins both, and is left unrolled when there is room for neither. */
function gainMoraleAndTactic(reckoning: UnitReckoning): void {
  const { war, list } = reckoning;
  const unit = war.get(reckoning.unit);
  const { id, morale, tactics = [], tacticsOwed = 0 } = unit;
  const [heartens, learns] = [morale < ruleSetOf(war).morale.most, canWinTactic(unit)];
  if (!heartens && !learns) return;
  const tactic = learns && list.choice.tactic ? tacticToLearn(unit, list.choice.tactic) : null;
  const gains = [
    ...(heartens ? [`base Morale rises from ${plain(morale)} to ${plain(morale + 1)}`] : []),
    ...(learns ? [tactic ? `it learns ${tactic.name}` : 'it wins a tactic, to be chosen later'] : []),
  ];
  const otherwise = `base Morale stays at ${plain(morale)}${learns ? ', and it learns no tactic' : ''}.`;
  if (!loyaltyHolds(reckoning, 'morale', `${gains.join(', and ')}.`, otherwise)) return;
  if (heartens) war.patch(id, { morale: morale + 1 });
  if (learns) war.patch(id, tactic ? { tactics: [...tactics, tactic.id] } : { tacticsOwed: tacticsOwed + 1 });
}

export function canWinTactic(unit: Unit): boolean {
  const owed = unit.tacticsOwed ?? 0;
  return roomForTactics(unit) > owed && tacticsToLearn(unit).length > owed;
}

function gainBoon(reckoning: UnitReckoning): void {
  const { war, list, outcome } = reckoning;
  if (!reckoning.commander || outcome.leaderFell) return;
  const commander = war.get(reckoning.commander);
  if (commander.status !== 'serving') return;
  const { id, name, boons, boonsOwed } = commander;
  const cap = ruleSetOf(war).leaders.boonCap(commander);
  if (boons.length + boonsOwed >= cap) {
    list.state('boon', `${name} can learn no more than ${counted(cap, 'boon')} for now.`);
    return;
  }
  const boon = chosenBoon(reckoning, commander);
  const gain = boon ? `${name} learns ${boon.name}.` : `${name} wins a boon, to be chosen later.`;
  if (!loyaltyHolds(reckoning, 'boon', gain, `${name} wins no boon.`)) return;
  war.patch(id, boon ? { boons: [...boons, boon.id] } : { boonsOwed: boonsOwed + 1 });
}

function chosenBoon({ war, list }: UnitReckoning, commander: Commander): ReturnType<typeof boonOf> | null {
  if (!list.choice.boon) return null;
  const boon = boonOf(war, list.choice.boon);
  const [fault] = boonCautions(ruleSetOf(war), commander, boon);
  return fault ? refuse(`${fault} Choose another boon, or leave it owed.`) : boon;
}

/** With no polity there is nothing to roll against, and the GM calls the check. */
function loyaltyHolds(
  { list, label, scores }: UnitReckoning,
  step: 'morale' | 'boon',
  gain: string,
  otherwise: string,
): boolean {
  if (!scores) return list.offer(step, `Its Loyalty check counts as a pass, and ${gain}`, false);
  const purpose = step === 'morale' ? `for the Morale of ${label}` : `for a boon with ${label}`;
  return list.check(step, polityCheck(list.diceFor(step), scores, 'loyalty', purpose), gain, otherwise);
}
