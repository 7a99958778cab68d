import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { Skirmish } from '../../testing/skirmish';

const ARCHERS = { resources: ['Ranged Weapons'] };

describe('conditions', () => {
  it('Advantageous Terrain adds 2 AC to its side', () => {
    expect(new Skirmish({ redSide: { conditions: ['Advantageous Terrain'] } }).round([15, 15]).hp).toEqual([13, 11]);
  });

  it('Homefield Advantage adds 2 OM and 2 AC to its side', () => {
    expect(new Skirmish({ redSide: { conditions: ['Homefield Advantage'] } }).round([15, 15]).hp).toEqual([13, 9]);
  });

  it('Darkness takes 2 OM and 3 AC from everyone', () => {
    expect(new Skirmish({ conditions: ['Darkness'] }).round([15, 10]).hp).toEqual([15, 10]);
  });

  it('Dim Light takes 1 OM', () => {
    expect(new Skirmish({ conditions: ['Dim Light'] }).round([15, 11]).hp).toEqual([16, 12]);
  });

  it('Fog halves hits and fumbles, to no less than 1', () => {
    const battle = new Skirmish({ conditions: ['Fog'] });
    expect(battle.round([15, 11]).hp).toEqual([15, 14]);
    expect(battle.round([1, 2]).hp).toEqual([11, 14]);
  });

  it.each([
    ['Fog', 'withdrawn'],
    ['Sandstorm', 'withdrawn'],
    ['Snow', 'standing'],
  ])('in %s, a Withdraw check of 14 leaves the unit %s', (condition, status) => {
    const battle = new Skirmish({ conditions: [condition], red: { tactic: 'Withdraw' } });
    expect(battle.round([14, 2, 2]).statuses[0]).toBe(status);
  });

  it('Fortifications add all three parts of Defense to AC', () => {
    const battle = new Skirmish({ blueSide: { defense: { walls: 2, water: 1, other: 1 } } });
    expect(battle.round([15, 15]).hp).toEqual([11, 15]);
  });

  it('Rain takes 2 OM from shots only', () => {
    expect(new Skirmish({ conditions: ['Rain'], red: ARCHERS }).round([15, 15, 2]).hp).toEqual([16, 8]);
  });

  it('Wind takes 4 OM from shots, on top of rain', () => {
    expect(new Skirmish({ conditions: ['Wind', 'Rain'], red: ARCHERS }).round([18, 2, 2]).hp).toEqual([16, 14]);
  });

  it('Sandstorm is fog, and costs 1 hp in each phase that is played', () => {
    expect(new Skirmish({ conditions: ['Sandstorm'] }).round([15, 2]).hp).toEqual([15, 13]);
    expect(new Skirmish({ conditions: ['Sandstorm'], red: ARCHERS }).round([2, 2, 2]).hp).toEqual([14, 14]);
  });

  it('Snow takes 2 OM from shots and halves damage, each once beside Rain and Fog', () => {
    for (const conditions of [['Snow'], ['Snow', 'Rain', 'Fog']]) {
      expect(new Skirmish({ conditions, red: ARCHERS }).round([18, 2, 18]).hp).toEqual([12, 13]);
    }
  });

  it('the PCs’ own fight is worth 4 to OM and AC, either way', () => {
    expect(new Skirmish({ redSide: { conditions: ['PCs Won'] } }).round([15, 15]).hp).toEqual([15, 7]);
    expect(new Skirmish({ redSide: { conditions: ['PCs Lost'] } }).round([15, 15]).hp).toEqual([7, 15]);
  });

  it('an exempt unit keeps the term, cancelled', () => {
    const battle = new Skirmish({ conditions: ['Dim Light'], red: { exempt: ['Dim Light'] } }).round([15, 15]);
    expect(battle.hp).toEqual([12, 11]);
    expect(battle.events('attack')[0].bonus).toContainEqual([
      'Dim Light',
      -1,
      'condition:dim-light',
      { cancelled: 'exempted by the GM' },
    ]);
  });
});

describe('Ambush', () => {
  const redSide = { conditions: ['Ambush'] };

  it('must exceed the best AC, without Defense, and deals no damage', () => {
    const muster = { redSide, blue: [{}, { ac: 16 }], blueSide: { defense: { walls: 5 } } };
    expect(new Skirmish(muster).phase([12]).view(1).surprised).toBe(false);
    const sprung = new Skirmish(muster).phase([13]);
    expect(unpackFigure(sprung.events('strike')[0].ac).value).toBe(16);
    expect([sprung.view(1).surprised, sprung.view(2).surprised, sprung.hp]).toEqual([true, true, [16, 16, 16]]);
  });

  it('holds its victims to Standard and idleness, then makes them check, then lets them choose freely', () => {
    const commander = { proficiencies: ['Offensive Tactics'] };
    const blue = { commander, tactic: 'Expert Flankers', strategy: 'Reckless', ...ARCHERS };
    const battle = new Skirmish({ redSide, blue, rules: { routChecks: 'full' } });
    expect(battle.round([11, 12, 12]).hp).toEqual([16, 14]);
    expect(battle.events('check')).toMatchObject([{ unit: 1, reason: 'ambushed', passed: true }]);
    // OM 4 + 2 + 4, so a 5 hits by 1, for 7 with the strategy.
    expect(battle.round([2, 5, 2]).hp).toEqual([9, 14]);
  });
});
