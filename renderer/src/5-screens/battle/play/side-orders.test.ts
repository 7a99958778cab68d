import { viewBattle } from '@warledger/shared/2-rules/engine/view';
import { stateOf } from '@warledger/shared/3-war/battle/state';
import { Table } from '@warledger/shared/testing/table';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import { describe, expect, it } from 'vitest';
import { allAdopt, allAttack, spreadOut } from './side-orders';

/** Units 0 to 2 against 3 to 5. Only the first has a commander, and the last is in reserve. */
function threeASide() {
  const table = new Table();
  const leader = { name: 'Orsa', level: 3, leadership: 12, proficiencies: ['defensive-tactics'] };
  const battle = table.open(
    [table.ours(PIKES, { leader }), table.ours(PIKES), table.ours(PIKES)],
    [table.theirs(LEVY), table.theirs(LEVY), table.theirs(LEVY)],
  );
  const { units } = viewBattle(stateOf(table.war, table.war.get(battle)), [{ unit: 5, reserve: true }]);
  return { units, ours: units.slice(0, 3) };
}

describe('orders for a whole side', () => {
  it('spreads its attacks over the enemies in reach', () => {
    const { units, ours } = threeASide();
    expect(spreadOut(ours, units).map(({ target }) => target)).toEqual([3, 4, 3]);
  });

  it('leaves out the units that cannot obey', () => {
    const { ours } = threeASide();
    expect(allAttack(ours, 4)).toHaveLength(3);
    expect(allAttack(ours, 5)).toEqual([]);
    expect(allAdopt(ours, 'tactic', 'full-defense')).toEqual([{ unit: 0, tactic: 'full-defense' }]);
  });
});
