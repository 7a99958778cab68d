import type { Field } from '../field';
import type { Side } from '../side';
import { expectedDamage, likelyFoe } from './estimate';

/** A side gives up when the enemy would wear it down this many times faster than it would them. */
const HOPELESS = 16;
/** A side with this share of the enemy's hp is not worth a closer look. */
const COMFORTABLE = 0.4;

/** Notes on each side whether its fight is lost. */
export function weighSides({ sides: [first, second] }: Field): void {
  const firstHp = hpOf(first);
  const secondHp = hpOf(second);
  first.losing = isLosing(first, firstHp, second, secondHp);
  second.losing = isLosing(second, secondHp, first, firstHp);
}

function isLosing(side: Side, hp: number, enemy: Side, enemyHp: number): boolean {
  if (hp > COMFORTABLE * enemyHp && !isShielded(enemy)) return false;
  return HOPELESS * hp * punchOf(side) < enemyHp * punchOf(enemy);
}

function hpOf({ members }: Side): number {
  let hp = 0;
  for (const self of members) if (self.status === 'standing') hp += self.hp;
  return hp;
}

function isShielded({ members }: Side): boolean {
  for (const self of members) if (self.status === 'standing' && self.profile.takenShare.length === 0) return false;
  return true;
}

/** The damage that the side deals in a Melee phase. */
function punchOf({ members }: Side): number {
  let punch = 0;
  for (const self of members) {
    const foe = self.status === 'standing' ? likelyFoe(self) : null;
    if (foe) punch += expectedDamage(self, foe, 'melee', foe.maxHp);
  }
  return punch;
}
