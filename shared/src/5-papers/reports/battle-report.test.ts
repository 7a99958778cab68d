import { describe, expect, it } from 'vitest';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { battleReport } from './battle-report';
import { toMarkdown } from './markdown';
import { battleView } from './table-view';

/**
 * Round 1: the Pikes fumble, 1 + 4 against AC 12, and lose 7; the Levy miss, 12 + 2 against AC 14.
 * Round 2: the Pikes make 16 + 4 for 8, which is all that the Levy have; the Levy make 14 + 2 for 2.
 */
function fought() {
  const table = new Table();
  table.act('campaign.setHouseRules', { routChecks: 'off' });
  const pikes = table.ours(PIKES, { leader: { name: 'Ysolde', level: 3, leadership: 12 } });
  const levy = table.theirs(LEVY);
  const battle = table.open([pikes], [levy], { name: 'The Ford' });
  table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 1, 'attack:1': 12 }));
  table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 16, 'attack:1': 14 }));
  const { report } = table.act('battle.conclude', { battle });
  const { war } = table;
  const read = (audience) => toMarkdown(battleReport(war, audience, war.get(report), war.all('phase')));
  return { table, pikes, levy, report, read };
}

describe('the GM’s report', () => {
  it('holds all that is needed to rebuild each round', () => {
    const text = fought().read('gm');
    for (const line of [
      'Aldmark attacked Gravemarch. Victory for Aldmark after 2 rounds. Destroyed: Levy.',
      '| Pikes (Led by Ysolde) | V | 4 | 14 | +4 | 12 | 16/16 | 7 | Victorious |',
      '| Levy | III | 2 | 12 | +2 | 12 | 8/8 | 0 | Destroyed |',
      '| Orders | Standard: Pikes · Levy |',
      'fumbles and loses 7 hp. (Rolled 1 (d20, typed) + OM 4 = 5 against AC 12; damage 7)',
      '| hp after | Pikes 9 (from 16) · Levy 8 |',
      'hits for 8. (Rolled 16 (d20, typed) + OM 4 = 20 against AC 12; damage 8)',
      '| hp after | Pikes 7 (from 9) · Levy 0 (from 8) |',
      '| Round | Pikes |\n| --- | --: |\n| 0 | 16 |\n| 1 | 9 |\n| 2 | 7 |',
      '| Gravemarch | −9 | −1 | −1 | 0 |',
    ]) {
      expect(text).toContain(line);
    }
  });

  it('still names a commander who has gone, and a unit as it was then called', () => {
    const { table, pikes, read } = fought();
    const before = read('gm');
    table.act('commander.retire', { commander: table.war.get(pikes).commander });
    table.arrange('Rename', (war) => war.patch(pikes, { name: 'Halberds' }));
    expect(read('gm')).toBe(before);
  });
});

describe('the players’ report', () => {
  it('gives no figure from which a seen enemy’s could be worked out', () => {
    const text = fought().read('players');
    expect(text).toContain('| Levy | III | ? | ? | ? | ? | ? | ? | Destroyed |');
    expect(text).toContain(
      '| Melee | Pikes attacks Levy and misses. |\n|  | Levy attacks Pikes. |\n| hp after | Pikes 9 (from 16) |',
    );
    expect(text).not.toMatch(/d20|fumble|against AC|damage|Levy \d|\| Gravemarch \|/);
  });

  it('opens the rolls once the enemy is scouted, but never its polity’s losses', () => {
    const { table, levy, read } = fought();
    table.act('unit.set', { units: [levy], revealed: 'scouted' });
    expect(read('players')).toContain('Rolled 16 (d20, typed) + OM 4 = 20 against AC 12');
    expect(read('players')).not.toContain('| Gravemarch |');
  });

  it('names neither an unknown enemy nor its polity', () => {
    const { table, report, read } = fought();
    table.act('report.reveal', { report, forces: [1], revealed: 'unknown' });
    expect(read('players')).toContain('Aldmark attacked an unknown enemy.');
    expect(read('players')).toContain('An unknown force attacks Pikes.');
    expect(read('players')).not.toMatch(/Levy|Gravemarch/);
  });

  it('does not name an unknown enemy in the check to withdraw from it', () => {
    const table = new Table();
    const battle = table.open([table.ours(PIKES)], [table.theirs(LEVY)]);
    table.act(
      'battle.play',
      { battle, span: 'round', orders: [{ unit: 0, tactic: 'withdraw' }] },
      typed({ 'attack:0': 2 }),
    );
    const { news } = battleView(table.war, table.war.get(battle), table.war.all('phase'));
    expect(table.events()).toContainEqual(expect.objectContaining({ kind: 'check', other: 1 }));
    expect(news).toContainEqual(expect.stringMatching(/^Pikes (passes|fails) a Withdraw check/));
    expect(news.join()).not.toContain('Levy');
  });

  it('is refused for a battle that they know nothing of', () => {
    const { table, report, read } = fought();
    table.arrange('Change hands', (war) => war.patch(table.home, { players: false }));
    table.act('report.reveal', { report, forces: [0, 1], revealed: 'unknown' });
    expect(() => read('players')).toThrow('The players know of no unit in this battle');
  });
});
