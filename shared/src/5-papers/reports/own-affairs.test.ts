import { describe, expect, it } from 'vitest';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { summaryOf } from '../history/battles';
import { battleReport } from './battle-report';
import { chronicleOf } from './chronicle';
import { toMarkdown } from './markdown';
import { battleView } from './table-view';

const led = (name, boons = []) => ({ leader: { name, level: 9, leadership: 12, boons } });
const newsOf = ({ war }, battle) => battleView(war, war.get(battle), war.all('phase')).news.join(' ');

function concluded(table, battle, choices = []) {
  const { war } = table;
  if (war.get(battle).status === 'open') table.rule(battle, { kind: 'truce' });
  const report = war.get(table.act('battle.conclude', { battle, choices }).report);
  const annals = { fromWeek: 1, toWeek: 1, entries: [], battles: [summaryOf(report)] };
  return {
    report: toMarkdown(battleReport(war, 'players', report, war.all('phase'))),
    chronicle: toMarkdown(chronicleOf(war, 'players', annals)),
  };
}

describe('against an unknown enemy, the players are told', () => {
  it('that their commander has fallen by a ruling', () => {
    const table = new Table();
    const battle = table.open([table.ours(PIKES, led('Ysolde'))], [table.theirs(LEVY, led('Grath'))]);
    table.rule(battle, { kind: 'commanderFalls', unit: 0 }, { kind: 'commanderFalls', unit: 1 });
    expect(newsOf(table, battle)).toBe('Pikes loses its commander, Ysolde.');
    const { report } = concluded(table, battle);
    expect(report).toContain('Pikes loses its commander, Ysolde.');
    expect(report).not.toContain('Grath');
  });

  it('that their Defense is battered', () => {
    const table = new Table();
    const train = table.theirs({ ...LEVY, resources: [{ key: 'siege-engines', value: 2 }] });
    const defense = { walls: 7, water: 0, other: 0 };
    const battle = table.open([], [], { sides: [{ units: [train] }, { units: [table.ours(PIKES)], defense }] });
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 2, 'attack:1': 2, 'siege-engines:0': 6 }));
    expect(newsOf(table, battle)).toContain('The Defense of Aldmark is battered down to 1.');
    expect(newsOf(table, battle)).not.toMatch(/Levy|Engines/);
  });

  it('that their unit has fallen sick', () => {
    const table = new Table();
    const rats = table.theirs({ ...LEVY, abilities: [{ key: 'disease' }] });
    const battle = table.open([table.ours({ ...PIKES, hd: 12 })], [rats]);
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 2, 'attack:1': 20, 'rout:0': 2 }));
    expect(concluded(table, battle).chronicle).toContain('Pikes falls sick.');
  });

  it('that a rout check was rolled again', () => {
    const table = new Table();
    const battle = table.open([table.ours(PIKES, led('Ysolde', ['hold-the-line']))], [table.theirs(LEVY)]);
    table.act('battle.intervene', { battle, ruling: { kind: 'check', unit: 0 } }, typed({ 'rout:0': 20 }));
    expect(newsOf(table, battle)).toMatch(/^Pikes fails a Rout check\. Pikes \w+ a Rout check \(a second try\)\./);
  });
});

it.each([
  [undefined, true],
  [false, false],
])('offers to mark an unknown throwaway as seen: ticked %s, named %s', (seen, named) => {
  const table = new Table();
  const sides = [{ units: [table.ours(PIKES)] }, { throwaways: [{ ...LEVY, name: 'Assassins' }] }];
  const choices = seen === undefined ? [] : [{ force: 1, ticks: { seen } }];
  expect(concluded(table, table.open([], [], { sides }), choices).report.includes('Assassins')).toBe(named);
});
