import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { type PolityCheck, polityCheck } from '../polity/checks';
import { ATTRIBUTES, type Attribute } from '../polity/records';
import { adjust } from './adjustments';
import { isRulerless } from './leaders';
import { governmentOf } from './records';
import { byKey } from './scores';
import { type Sheet, scoresOf } from './sheet';

export function check(war: Draft, polity: Id<'polity'>, attribute: Attribute, purpose: string, extra = 0): PolityCheck {
  return polityCheck(war.dice, scoresOf(war, polity), attribute, purpose, extra);
}

export function rulerCautions({ name, council }: Sheet, what: string): string[] {
  return isRulerless(council) ? [`${name} has no Ruler, and so cannot ${what}.`] : [];
}

/** Where an army's destruction is taken off the attributes, however the polity is kept. */
export function loseAttributes(war: Draft, polity: Id<'polity'>, loss: Record<Attribute, number>): void {
  const before = war.get(polity);
  if (governmentOf(war, polity))
    adjust(war, { polity, name: 'Armies lost', origin: 'armies', amounts: byKey(ATTRIBUTES, (each) => -loss[each]) });
  else
    war.patch(
      polity,
      byKey(ATTRIBUTES, (each) => before[each] - loss[each]),
    );
}
