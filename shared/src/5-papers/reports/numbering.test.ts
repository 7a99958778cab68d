import { expect, it } from 'vitest';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { renumberer } from './numbering';
import { battleView, warView } from './table-view';

it.each([
  [['Trolls'], ['Trolls 2', 'Trolls 3'], ['Trolls', 'Trolls 2']],
  [['Trolls 2'], ['Trolls', 'Trolls 3'], ['Trolls', 'Trolls 2']],
  [['Trolls 1'], ['Trolls 2'], ['Trolls 1']],
  [['Trolls 3'], ['Trolls', 'Trolls 2'], ['Trolls', 'Trolls 2']],
  [['Legion 3'], ['Legion 9'], ['Legion 9']],
])('with %j hidden, calls %j %j', (hidden, seen, told) => {
  const bearers = [...hidden, ...seen].map((name) => ({ name, known: seen.includes(name) }));
  expect(seen.map(renumberer(() => bearers))).toEqual(told);
});

it('does not number a unit or a throwaway after a hidden namesake', () => {
  const table = new Table();
  const { war } = table;
  const [, copy] = ['Trolls', 'Trolls 2'].map((name) => table.theirs({ ...LEVY, name }));
  table.act('unit.set', { units: [copy], revealed: 'seen' });
  const sides = [{ units: [table.ours(PIKES)] }, { throwaways: [{ ...LEVY, name: 'Trolls 3' }] }];
  const battle = table.open([], [], { sides });
  table.act('battle.reveal', { battle, units: [1], revealed: 'seen' });
  const enemies = (view) => view.armies[1].units.map(({ name }) => name);
  expect(enemies(warView(war))).toEqual(['Trolls']);
  expect(enemies(battleView(war, war.get(battle), []))).toEqual(['Trolls 2']);
});
