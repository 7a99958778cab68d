import { counted } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { boonCautions } from '../../2-rules/catalogue/leaders';
import { troopsSchema } from '../../2-rules/rule-sets/schemas';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { hpAfterResizing } from '../army/edit';
import { ruleSetOf } from '../campaign/rule-set';
import { boonOf } from '../commanders/boons';
import type { Commander } from '../forces/commander-records';
import { unitNature } from '../forces/unit-figures';
import { polityCheck } from '../polity/checks';
import type { Reckoning } from './reckoning';
import { winsToLevel } from './unit-fate';

/** What a victory brings beyond the win itself. None of it hangs on the rest. */
export function takeSpoils(reckoning: Reckoning): void {
  gainLevel(reckoning);
  gainMorale(reckoning);
  gainBoon(reckoning);
  const { war, list, unit } = reckoning;
  if (!unitNature(war, war.get(unit)).is.cannibal) return;
  if (list.offer('feed', 'Feeds on the fallen, which takes 1 BP off this week’s Consumption.')) {
    war.patch(unit, { fed: true });
  }
}

function gainLevel({ war, list, unit: id }: Reckoning): void {
  const unit = war.get(id);
  if (unit.hd === undefined) return;
  const grown = { ...unit, hd: unit.hd + 1 };
  if (unit.wins < winsToLevel(unit) || !troopsSchema.shape.hd.safeParse(grown.hd).success) return;
  const hp = hpAfterResizing(unit, grown);
  if (list.offer('level', `Its soldiers rise to ${grown.hd} HD, which brings it to ${hp} of ${maxHpOf(grown)} hp.`)) {
    war.put({ ...grown, hp, wins: 0 });
  }
}

function gainMorale(reckoning: Reckoning): void {
  const { id, morale } = reckoning.war.get(reckoning.unit);
  if (morale >= ruleSetOf(reckoning.war).morale.most) return;
  const gain = `base Morale rises from ${morale} to ${morale + 1}.`;
  if (loyaltyHolds(reckoning, 'morale', gain, `base Morale stays at ${morale}.`)) {
    reckoning.war.patch(id, { morale: morale + 1 });
  }
}

function gainBoon(reckoning: Reckoning): void {
  const { war, list, outcome } = reckoning;
  if (!reckoning.commander || outcome.leaderFell) return;
  const commander = war.get(reckoning.commander);
  if (commander.status !== 'serving') return;
  const { id, name, level, boons, boonsOwed } = commander;
  if (boons.length + boonsOwed >= ruleSetOf(war).leaders.boonCap(commander)) {
    list.state(
      'boon',
      `${name} can learn no more: level ${level} allows ${counted(ruleSetOf(war).leaders.boonCap(commander), 'boon')}.`,
    );
    return;
  }
  const boon = chosenBoon(reckoning, commander);
  const gain = boon ? `${name} learns ${boon.name}.` : `${name} wins a boon, to be chosen later.`;
  if (!loyaltyHolds(reckoning, 'boon', gain, `${name} wins no boon.`)) return;
  war.patch(id, boon ? { boons: [...boons, boon.id] } : { boonsOwed: boonsOwed + 1 });
}

function chosenBoon({ war, list }: Reckoning, commander: Commander): ReturnType<typeof boonOf> | null {
  if (!list.choice.boon) return null;
  const boon = boonOf(war, list.choice.boon);
  const [fault] = boonCautions(ruleSetOf(war), commander, boon);
  return fault ? refuse(`${fault} Choose another boon, or leave it owed.`) : boon;
}

/** With no polity there is nothing to roll against, and the GM calls the check. */
function loyaltyHolds(
  { list, label, scores }: Reckoning,
  step: 'morale' | 'boon',
  gain: string,
  otherwise: string,
): boolean {
  if (!scores) return list.offer(step, `Its Loyalty check counts as a pass, and ${gain}`, false);
  const purpose = step === 'morale' ? `for the Morale of ${label}` : `for a boon with ${label}`;
  return list.check(step, polityCheck(list.diceFor(step), scores, 'loyalty', purpose), gain, otherwise);
}
