import { describe, expect, it } from 'vitest';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { battleReport } from './battle-report';
import { toMarkdown } from './markdown';

/** The report of a battle of misses, in which the winning total is reached after so many of its rounds. */
function reportOf({ rounds, wonAfter }) {
  const table = new Table();
  const battle = table.open([table.ours(PIKES)], [table.theirs(LEVY)]);
  table.act('tally.set', { battle, winAt: 10 });
  const win = () => table.act('tally.claim', { battle, kind: 'terrain-and-fortifications' });
  if (wonAfter === 0) win();
  for (let round = 1; round <= rounds; round++) {
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 2, 'attack:1': 2 }));
    if (round === wonAfter) win();
  }
  table.rule(battle, { kind: 'truce' });
  const { report } = table.act('battle.conclude', { battle });
  const { war } = table;
  return toMarkdown(battleReport(war, 'gm', war.get(report), war.all('phase')));
}

describe('a report’s victory points', () => {
  const worth = 'In the end that was worth +4 OM and AC to Aldmark';

  it.each([
    [2, 0, 'That gave Aldmark +4 OM and AC.'],
    [2, 1, `${worth}, which began the battle with no modifier, and had +4 OM and AC from round 2’s Melee phase.`],
    [2, 2, `${worth}, which fought the whole battle with no modifier.`],
    [0, 0, `${worth}, but no blow was struck.`],
  ])('say what counted in %i rounds, when won after %i', (rounds, wonAfter, sentence) => {
    expect(reportOf({ rounds, wonAfter })).toContain(sentence);
  });
});
