import type { Field } from './field';
import type { Fighter } from './fighter';
import { routCheck } from './morale';
import type { Side } from './side';

/** Step 7. Who must check is fixed before anybody rolls. */
export function routChecks(field: Field): void {
  const { sides, heedsShocks } = field;
  const { morale } = field.ruleSet;
  if (sides[0].onField === 0 || sides[1].onField === 0) return;
  const firstHalved = heedsShocks && isNewlyHalved(sides[0]);
  const secondHalved = heedsShocks && isNewlyHalved(sides[1]);
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.status !== 'standing') continue;
    let reason = self.hurt ? morale.whyBreaking(self) : null;
    if (heedsShocks) reason ??= byShock(self, self.side.index === 0 ? firstHalved : secondHalved);
    self.state.shaken = null;
    if (reason !== null) routCheck(self, reason);
  }
}

/** Whether the unit has a check to come even if nobody is hurt. */
export function owesRoutCheck({ field, side, state: { surprised, shaken } }: Fighter): boolean {
  return field.heedsShocks && (surprised || shaken !== null || awaitsHalvedCheck(side));
}

function awaitsHalvedCheck({ halved, lost, members }: Side): boolean {
  return !halved && lost * 2 >= members.length;
}

function isNewlyHalved(side: Side): boolean {
  if (!awaitsHalvedCheck(side)) return false;
  side.halved = true;
  return true;
}

function byShock(self: Fighter, sideHalved: boolean): string | null {
  const threeQuarters = 3 * self.maxHp;
  if (self.hpAtStart * 4 > threeQuarters && self.state.hp * 4 <= threeQuarters) return 'down to ¾ of its hp or less';
  if (self.critted) return 'struck by a natural 20';
  if (sideHalved) return 'half of its side is lost';
  return self.state.surprised && self.phase === 'melee' ? 'ambushed' : self.state.shaken;
}
