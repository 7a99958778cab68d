import type { Id } from '../../1-core/values/ids';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { troopsSchema } from '../../2-rules/rule-sets/schemas';
import { maxHpOf } from '../../2-rules/troops/sizes';
import type { Unit } from './unit-records';

/** A unit as it stands on the day that it is raised. */
export function freshUnit(troops: Troops, polity: Id<'polity'> | null): Omit<Unit, 'id'> {
  return {
    ...troops,
    polity,
    commander: null,
    status: 'active',
    hp: maxHpOf(troops),
    wins: 0,
    unpaidWeeks: 0,
    arrears: 0,
    potionsDrunk: 0,
    livingOffTheLand: false,
    fed: false,
    disease: null,
    drained: false,
    fought: false,
    cutOff: false,
    place: null,
    revealed: 'unknown',
    rulings: [],
  };
}

/** Whether it still exists as a force. Rebels do, under no polity. */
export function isUnderArms({ status }: Pick<Unit, 'status'>): boolean {
  return status === 'active' || status === 'routed' || status === 'rebelled';
}

/** What more troops like these would be: nothing of a unit's own history, nor of what its gear cost or equips. */
export function patternOf(troops: Troops): Troops {
  const resources = troops.resources.map(({ paid: _paid, men: _men, ...pick }) => pick);
  // Picked and not parsed, since a form's troops may have no name yet.
  const fields = Object.entries(troops).filter(([field]) => field in troopsSchema.shape);
  return { ...(Object.fromEntries(fields) as Troops), resources };
}

/** Its base Morale after a loss, which stops where a unit deserts. */
export function moraleAfter(troops: Troops, loss: number): number {
  return Math.max(ruleSetFor(troops).morale.spentAt, troops.morale - loss);
}
