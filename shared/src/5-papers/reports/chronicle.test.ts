import { describe, expect, it } from 'vitest';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { summaryOf } from '../history/battles';
import { battleReport } from './battle-report';
import { chronicleOf } from './chronicle';
import { toMarkdown } from './markdown';

function read({ war }, audience = 'players') {
  const annals = { fromWeek: 1, toWeek: 1, entries: war.all('entry'), battles: war.all('report').map(summaryOf) };
  return toMarkdown(chronicleOf(war, audience, annals));
}

/** Ysolde's Levy meet Grath's, and the loser's commander is captured. */
function captured(loser, captor) {
  const table = new Table();
  const led = (name) => ({ leader: { name, level: 3, leadership: 12 } });
  const units = [table.ours(LEVY, led('Ysolde')), table.theirs({ ...LEVY, name: 'Trolls' }, led('Grath'))];
  const { commander } = table.war.get(units[loser]);
  const battle = table.open([units[0]], [units[1]]);
  table.rule(battle, { kind: 'hp', unit: loser, hp: 0 });
  const choice = { force: loser, fate: 'destroyed', commander: 'captured', captor: captor?.(table) };
  const { report } = table.act('battle.conclude', { battle, choices: [choice] });
  return { table, commander, report };
}

const duchy = (table) => table.act('polity.found', { name: 'Traitor Duchy', treasury: 0 });

describe('the players’ chronicle', () => {
  it('tells of their own losses, but not of a hidden captor', () => {
    const { table, report } = captured(0, duchy);
    expect(read(table)).toContain(
      'Levy is destroyed. Ysolde is taken captive. Aldmark loses 9 BP in troops and gear, 1 Economy and 1 Loyalty.',
    );
    const printed = toMarkdown(battleReport(table.war, 'players', table.war.get(report), table.war.all('phase')));
    expect(printed).toContain('Ysolde is taken captive.');
    expect(read(table) + printed).not.toMatch(/Duchy|Grath|ruling|overruled/);
  });

  it('tells of a captive whom they took and executed, and not what the enemy lost', () => {
    const { table, commander } = captured(1);
    table.act('commander.endCaptivity', { commander, how: 'executed' });
    const told = /Grath is taken captive[\s\S]*Grath is put to death/;
    expect(read(table)).toMatch(told);
    expect(read(table)).not.toContain('Gravemarch loses');
  });

  it('is silent on another polity’s captive', () => {
    const { table, commander } = captured(1, duchy);
    table.act('commander.endCaptivity', { commander, how: 'executed' });
    expect(read(table)).not.toContain('Grath');
  });

  it('leaves out the GM’s rulings, even those on their own units', () => {
    const table = new Table();
    const pikes = table.ours(LEVY, { paid: true });
    table.act('unit.addRuling', { units: [pikes], name: 'Bribed', figure: 'morale', mode: 'add', amount: -1 });
    expect(read(table, 'gm')).toContain('Bribed');
    expect(read(table)).not.toMatch(/Bribed|Ruling/);
  });
});

it('gives a story typed after the aftermath to the report and the players’ chronicle', () => {
  const table = new Table();
  const { war } = table;
  const battle = table.open([table.ours(LEVY, { paid: true })], [table.theirs(PIKES)]);
  const scene = table.act('scene.begin', { title: 'The gate', battle });
  expect(read(table)).not.toContain('The gate');
  table.rule(battle, { kind: 'truce' });
  const { report } = table.act('battle.conclude', { battle });
  table.act('scene.edit', { scene, story: 'They held it until dawn.' });
  expect(toMarkdown(battleReport(war, 'gm', war.get(report), []))).toContain('They held it until dawn.');
  expect(read(table)).toContain('The gate. They held it until dawn.');
});
