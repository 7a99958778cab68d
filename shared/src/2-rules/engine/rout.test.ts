import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { Skirmish } from '../../testing/skirmish';

const checking = (muster = {}, rules = {}) => new Skirmish({ ...muster, rules: { routChecks: 'full', ...rules } });
const checks = (battle) =>
  battle.events('check').map(({ unit, reason, needs }) => [unit, reason, unpackFigure(needs).value]);

describe('a rout check is due', () => {
  it('after any damage at half hp or less, its own fumble included, at −4', () => {
    expect(
      checks(
        checking({ red: { hp: 9 } })
          .round([2, 11, 8])
          .round([2, 2]),
      ),
    ).toEqual([[0, 'hurt, and at half hp or less', 8]]);
    expect(checking().round([1, 2, 9]).statuses).toEqual(['routed', 'standing']);
  });

  it('on first falling to three quarters, at −2', () => {
    expect(checks(checking().round([2, 13]).round([2, 11, 10]).round([2, 11]))).toEqual([
      [0, 'down to ¾ of its hp or less', 10],
    ]);
  });

  it('after an enemy’s natural 20', () => {
    expect(checks(checking({ red: { ac: 30 } }).round([2, 20, 12]))).toEqual([[0, 'struck by a natural 20', 12]]);
  });

  it('once, when half of the side is defeated', () => {
    const battle = checking({ red: [{ hp: 1 }, {}] })
      .round([2, 2, 11, 12])
      .round([2, 2]);
    expect(checks(battle)).toEqual([[1, 'half of its side is lost', 12]]);
  });

  it('for a friend’s rout only from the next phase', () => {
    const battle = checking({ red: [{}, {}] }).round([2, 2, 15, 20]);
    expect(checks(battle)).toHaveLength(1);
    expect(checks(battle.round([2, 2, 12]))[1]).toEqual([1, 'half of its side is lost', 12]);
  });

  it('when its commander has fallen, without their Leadership or tactics', () => {
    const commander = { leadership: 18, proficiencies: ['Defensive Tactics'] };
    const battle = checking({ red: { commander, tactic: 'Full Defense' } }).round([2, 2]);
    battle.rule({ kind: 'commanderFalls', unit: 0 }).round([2, 2, 12]).round([2, 2]);
    expect([checks(battle), battle.view(0).tactic]).toEqual([[[0, 'its commander has fallen', 12]], 'standard-tactic']);
  });

  it('only on its hp after Regeneration', () => {
    expect(checks(checking({ red: { abilities: ['Regeneration (4)'] } }).round([2, 15]))).toEqual([]);
  });

  it('for both sides together, but for nobody once no enemy stands', () => {
    expect(checking().round([15, 15, 20, 20]).state.progress.result).toEqual({ winner: null, ending: 'fought' });
    expect(checking().round([20, 19]).statuses).toEqual(['standing', 'defeated']);
  });
});

describe('a check’s target', () => {
  it.each([
    [{ alignment: 'Lawful Evil' }, 13],
    [{ alignment: 'Chaotic Good' }, 11],
    [{ commander: { leadership: 3 } }, 6],
    [{ commander: { leadership: 25, unlucky: true }, unpaidWeeks: 2 }, 15],
    [{ ticked: ['Defending home', 'Outnumbered 3:1'] }, 11],
    [{ ticked: ['Soldiers’ HD'], hd: 9 }, 14],
    [{ ticked: ['Soldiers’ HD'], hd: 0 }, 10],
  ])('for %j is %i', (red, target) => {
    expect(new Skirmish({ red }).view(0).routCheck.value).toBe(target);
  });

  it('falls with each further check in a round, where the GM ticks that', () => {
    const call = { kind: 'check', unit: 0 };
    const battle = new Skirmish({ red: { ticked: ['Further checks in a round'] } }).rule(call, [2]).rule(call, [2]);
    expect(checks(battle.round([2, 2]).rule(call, [2])).map(([, , target]) => target)).toEqual([12, 11, 12]);
  });
});

describe('house rules', () => {
  it('d20 Morale rolls a single die', () => {
    expect(checking({}, { moraleDice: 'd20' }).round([2, 15, 1]).events('check')).toMatchObject([{ rolled: 1 }]);
  });

  it('half rout checks keep only the first trigger', () => {
    expect(checks(checking({}, { routChecks: 'half' }).round([2, 15]).round([2, 13, 8]))).toHaveLength(1);
  });

  it('with rout checks off, the GM can still call one', () => {
    expect(new Skirmish().round([2, 19]).rule({ kind: 'check', unit: 0 }, [9]).statuses[0]).toBe('routed');
  });

  it('a parting attack can defeat the unit that routs', () => {
    const parting = (roll) => checking({}, { partingAttack: true }).round([2, 18, 20, roll]);
    expect([parting(15).statuses[0], parting(15).hp[0], parting(18).statuses[0]]).toEqual(['routed', 3, 'defeated']);
  });
});
