import { listed, plain } from '../../1-core/text/format';
import { totalOf } from '../../1-core/values/totals';
import type { Fate } from '../../2-rules/engine/outcome';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import { SIDES } from '../../3-war/battle/naming';
import type { Report } from '../../3-war/battle/report';
import type { War } from '../../3-war/campaign/war';
import { type Block, column, numeric, table } from './printout';
import { isOpenTo } from './secrets';
import type { Witness } from './witness';

const BEATEN: readonly Fate[] = ['destroyed', 'routed', 'surrendered'];

/** What each side earned by the enemies that it beat. The players get only their own sum, for the enemies that they saw. */
export function xpOf(war: War, { forces, setup }: Report, witness: Witness): Block[] {
  const { xpFor } = ruleSetIn(setup).aftermath;
  if (!xpFor) return [];
  const rows = SIDES.flatMap((side) => {
    if (!forces.some((force) => force.side === side && isOpenTo(war, witness.audience, force.polity))) return [];
    const beaten = setup.units.flatMap((troops, force) =>
      troops.side !== side && witness.sees(force) && BEATEN.some((fate) => fate === forces[force]?.fate)
        ? { force, xp: xpFor(troops) }
        : [],
    );
    const names = beaten.map(
      ({ force, xp }) =>
        `${witness.names.units[force]}${beaten.length > 1 && witness.knows(force) ? ` (${plain(xp)})` : ''}`,
    );
    return beaten.length > 0
      ? [[witness.names.sides[side], listed(names), plain(totalOf(beaten.map(({ xp }) => xp)))]]
      : [];
  });
  return [table([column('Earned by', 30), 'For beating', numeric('XP', 14)], rows)];
}
