import { describe, expect, it } from 'vitest';
import { writePick } from '../../2-rules/catalogue/picks';
import { viewBattle } from '../../2-rules/engine/view';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { stateOf } from '../battle/state';

const zeal = (name, amount = 3) => ({ kind: 'ability', name, effects: [{ figure: 'om', amount, when: 'always' }] });
const immuneTo = (tag) => ({ ...LEVY, abilities: [{ key: 'immunity', tag }] });

/** Pikes have OM +4, and Zeal gives them 3 more. */
function zealots() {
  const table = new Table();
  const id = table.act('rule.save', zeal('Zeal'));
  const pikes = table.ours({ ...PIKES, abilities: [{ key: id }] });
  const om = (battle, unit = 0, target = undefined) =>
    viewBattle(stateOf(table.war, table.war.get(battle)), [{ unit, target }]).units[unit].attack.om.value;
  return { table, id, pikes, om };
}

describe('renaming a rule', () => {
  it('keeps an Immunity to it, on a unit, a template and a throwaway', () => {
    const { table, id, pikes, om } = zealots();
    const levy = table.theirs(immuneTo(id));
    table.act('template.fromUnits', { units: [levy] });
    const battle = table.act('battle.plan', {
      sides: [{ units: [pikes] }, { units: [levy], throwaways: [immuneTo(id)] }],
    });
    table.act('rule.save', { id, ...zeal('Fervour') });
    expect([om(battle, 0, 1), om(battle, 0, 2)]).toEqual([4, 4]);
    expect(writePick(table.war.all('template').at(-1).abilities[0], table.war.all('rule'))).toBe('Immunity (Fervour)');
  });

  it('keeps an exemption from it, and a reinforcement’s Immunity, in an open battle', () => {
    const { table, id, pikes, om } = zealots();
    const late = table.theirs(immuneTo(id));
    const excused = { ...PIKES, abilities: [{ key: id }], exempt: [id] };
    const sides = [{ units: [pikes], throwaways: [excused] }, { units: [table.theirs(LEVY)] }];
    const battle = table.open([], [], { sides });
    table.act('rule.save', { id, ...zeal('Fervour') });
    table.act('battle.reinforce', { battle, side: 1, units: [late] });
    expect([om(battle, 0, 2), om(battle, 0, 3), om(battle, 1, 2)]).toEqual([7, 4, 4]);
  });

  it('leaves alone a Favored Enemy that shares the word', () => {
    const { table, id } = zealots();
    const abilities = [{ key: 'favored-enemy', tag: 'Zeal' }];
    const hunters = table.theirs({ ...LEVY, abilities });
    table.act('rule.save', { id, ...zeal('Fervour') });
    expect(table.war.get(hunters).abilities).toEqual(abilities);
  });

  it.each(['Fog', 'triage', 'Mounts'])('refuses %s, which an exemption could not tell from it', (name) => {
    const { table, id } = zealots();
    expect(table.failure('rule.save', { id, ...zeal(name) })).toMatchObject({ field: 'name' });
  });
});

describe('in an open battle', () => {
  it('an edited rule gives its new figures, to those who hold it and those who are granted it', () => {
    const { table, id, pikes, om } = zealots();
    const battle = table.open([pikes], [table.theirs(PIKES)]);
    table.act('rule.save', { id, ...zeal('Zeal', 5) });
    table.rule(battle, { kind: 'grant', unit: 1, ability: { key: id } });
    expect([om(battle, 0), om(battle, 1)]).toEqual([9, 9]);
  });

  it('a retired rule goes on working', () => {
    const { table, id, pikes, om } = zealots();
    const battle = table.open([pikes], [table.theirs(LEVY)]);
    table.act('rule.retire', { id });
    expect(om(battle)).toBe(7);
  });

  it('an Immunity can be granted before anyone with the ability has arrived', () => {
    const { table, id, pikes, om } = zealots();
    const battle = table.open([table.ours(LEVY)], [table.theirs(LEVY)]);
    table.rule(battle, { kind: 'grant', unit: 1, ability: immuneTo(id).abilities[0] });
    table.act('battle.reinforce', { battle, side: 0, units: [pikes] });
    expect(om(battle, 2)).toBe(4);
  });
});
