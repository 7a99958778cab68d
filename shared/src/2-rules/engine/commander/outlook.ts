import type { Field } from '../field';
import type { Side } from '../side';
import { expectedDamage, likelyFoe } from './estimate';

/** A side gives up when the enemy would wear it down this many times faster than it would them. */
const HOPELESS = 16;
/** A side with this share of the enemy's hp is not worth a closer look, unless the enemy is hard to harm. */
const COMFORTABLE = 0.25;

/** Notes on each side whether its fight is lost. */
export function weighSides(field: Field): void {
  const first = field.sides[0];
  const second = field.sides[1];
  let firstHp = 0;
  let secondHp = 0;
  let shielded = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.side === first) firstHp += self.state.hp;
    else secondHp += self.state.hp;
    if (self.effects.takenShare !== null) shielded = true;
  }
  const even = !shielded && Math.min(firstHp, secondHp) > COMFORTABLE * Math.max(firstHp, secondHp);
  const firstStrength = even ? 1 : firstHp * punchOf(field, first);
  const secondStrength = even ? 1 : secondHp * punchOf(field, second);
  first.losing = HOPELESS * firstStrength < secondStrength;
  second.losing = HOPELESS * secondStrength < firstStrength;
}

/** The damage that the side deals in a Melee phase. */
function punchOf(field: Field, side: Side): number {
  let punch = 0;
  for (let self = field.first; self !== null; self = self.next) {
    const foe = self.side === side ? likelyFoe(self) : null;
    if (foe) punch += expectedDamage(self, foe, 'melee', foe.maxHp);
  }
  return punch;
}
