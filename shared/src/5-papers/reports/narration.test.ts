import { expect, it } from 'vitest';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { battleView } from './table-view';

/** One round, as the display tells it. The players' unit is number 0. */
function newsOf({ ours = PIKES, theirs, revealed, orders = [], dice }) {
  const table = new Table();
  const { war } = table;
  const leader = { name: 'Grath', level: 3, leadership: 12, proficiencies: ['defensive-tactics'] };
  const enemy = table.theirs(theirs, { leader });
  table.act('unit.set', { units: [enemy], revealed });
  const battle = table.open([table.ours(ours)], [enemy]);
  table.act('battle.play', { battle, span: 'round', orders }, typed(dice));
  return battleView(war, war.get(battle), war.all('phase')).news.join(' ');
}

it('tells of a taunt only if the taunter is scouted', () => {
  const given = { theirs: LEVY, orders: [{ unit: 1, tactic: 'taunt' }], dice: { 'attack:0': 2, 'attack:1': 2 } };
  expect(newsOf({ ...given, revealed: 'scouted' })).toContain('taunted');
  expect(newsOf({ ...given, revealed: 'seen' })).not.toMatch(/taunt|check/i);
});

it('names an affliction only if its bearer is scouted, though their own unit has the same', () => {
  const abilities = [{ key: 'paralysis' }];
  const given = {
    ours: { ...PIKES, abilities },
    theirs: { ...LEVY, abilities },
    dice: { 'attack:0': 2, 'attack:1': 13 },
  };
  expect(newsOf({ ...given, revealed: 'scouted' })).toContain('Paralysis');
  expect(newsOf({ ...given, revealed: 'seen' })).not.toContain('Paralysis');
});

it('tells namesakes apart', () => {
  const news = newsOf({ theirs: PIKES, revealed: 'seen', dice: { 'attack:0': 2, 'attack:1': 2 } });
  expect(news).toContain('Pikes (Gravemarch) attacks Pikes (Aldmark).');
});
