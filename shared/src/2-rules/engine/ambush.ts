import { AMBUSH } from '../entries/conditions';
import { strike } from './attack';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { acOf, omOf, type Trace } from './sums';

/** The lead ambusher, and the enemy with the best AC against it. */
export function ambushPair(field: Field): [Fighter, Fighter] | null {
  const ambushers = field.fighters.filter(({ standing, is }) => standing && is.ambushing);
  const lead = ambushers.find(({ troops }) => troops.leadsAmbush) ?? ambushers[0];
  if (!lead) return null;
  let wariest: Fighter | null = null;
  let best = Number.NEGATIVE_INFINITY;
  for (const foe of lead.enemy.members) {
    if (!canBeSurprised(foe)) continue;
    const ac = acOf(foe, lead, 'ambush', null);
    if (ac > best) [wariest, best] = [foe, ac];
  }
  return wariest && [lead, wariest];
}

export function playAmbush(field: Field): void {
  const pair = ambushPair(field);
  if (!pair) return;
  const [lead, wariest] = pair;
  const omTrace: Trace = field.events && [];
  const acTrace: Trace = field.events && [];
  const om = omOf(lead, wariest, 'ambush', omTrace);
  const ac = acOf(wariest, lead, 'ambush', acTrace);
  if (!strike(lead, AMBUSH.id, wariest, om, ac, omTrace, acTrace)) return;
  lead.side.sprungAmbush = true;
  for (const foe of lead.enemy.members) {
    if (!canBeSurprised(foe)) continue;
    if (field.ruleSet.battle.ambushCosts === 'everything') {
      foe.state.surprised = true;
      foe.note(AMBUSH.id, 'is caught unready, and loses round 1');
    } else {
      foe.state.unready = true;
      foe.note(AMBUSH.id, 'is caught unready, and has the Standard tactic for round 1');
    }
  }
}

function canBeSurprised({ standing, troops }: Fighter): boolean {
  return standing && !troops.exempt?.includes(AMBUSH.id);
}
