import { bp } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { loseCommander } from '../forces/duty';
import { marchOf } from '../forces/engagements';
import { labelOf } from '../forces/labels';
import { plannedWith } from '../forces/plans';
import { requireInWar } from '../polity/standing';
import { areHostile, columnOf } from '../realm/whereabouts';
import { leavePayOrder } from './retire';

/** Gives a unit to another polity, or to none. Adds to `cautions` what it leaves behind and what it brings. */
export function changeAllegiance(war: Draft, id: Id<'unit'>, polity: Id<'polity'> | null, cautions: string[]): void {
  const unit = war.get(id);
  if (polity === unit.polity) return;
  requireInWar(war, polity, 'polity');
  const march = marchOf(war, id);
  const foe = march && columnOf(war, march).find((other) => other.id !== id && areHostile(war, polity, other.polity));
  if (foe) refuse(`It would be marching with an enemy, ${labelOf(war, foe)}. Halt or station it first.`, 'polity');

  cautions.push(...plannedWith(war, [unit], () => 'would stay on its old side there'));
  leavePayOrder(war, id);
  war.put(defined({ ...unit, polity, quartered: undefined }));
  if (polity && unit.status === 'rebelled') war.patch(id, { status: 'active' });

  const commander = unit.commander && war.get(unit.commander);
  if (commander && commander.polity !== polity) {
    loseCommander(war, id);
    cautions.push(
      `${labelOf(war, commander)} does not change sides with ${labelOf(war, unit)}, and would give up command of it.`,
    );
  }
  if (unit.arrears === 0) return;
  if (polity)
    cautions.push(`${war.get(polity).name} would owe ${labelOf(war, unit)} its arrears of ${bp(unit.arrears)}.`);
  else {
    war.patch(id, { arrears: 0, unpaidWeeks: 0 });
    cautions.push(
      inWordsOf(
        war,
        `With no {polity} to pay them, the arrears of ${bp(unit.arrears)} and any unpaid weeks would be wiped out.`,
      ),
    );
  }
}
