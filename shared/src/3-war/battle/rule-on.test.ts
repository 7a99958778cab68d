import { expect, it } from 'vitest';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';

it('gives reinforcements the cautions of a plan', () => {
  const table = new Table();
  const [place, elsewhere] = ['Redford', 'Highmoor'].map((name) => table.act('place.add', { name }));
  const battle = table.open([table.ours(PIKES)], [table.theirs(LEVY)], { place });
  const units = [table.ours({ ...LEVY, name: 'Rangers' }, { place: elsewhere })];
  const away = 'Rangers is at Highmoor, not at Redford.';
  const cautions = (side) => table.failure('battle.reinforce', { battle, side, units }).cautions;
  expect(cautions(0)).toEqual([away]);
  expect(cautions(1)).toEqual(['Aldmark has units on both sides.', away]);
});
