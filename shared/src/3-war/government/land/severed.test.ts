import { describe, expect, it } from 'vitest';
import { mattersOf } from '../../../4-time/outlook/matters';
import { Duchy } from '../../../testing/duchy';
import { PIKES } from '../../../testing/test-war';
import { eventBonus } from '../../events/checks';
import { localeOf } from '../../events/locale';
import { STANDARD_EVENTS } from '../../events/standard';
import { previewStep } from '../../turn/odds';
import { severancesOf } from './splitting';
import { claimsOf } from './territory';

/** Aldmark is a strip of six hexes: the capital in the first, a Farm in the fourth, and Len in the fifth. */
function strip() {
  const duchy = new Duchy();
  duchy.act('map.create', { grid: { top: 'flat', offset: 'even', columns: 5, rows: 8 } });
  const paint = (...hexes) => duchy.order('map.paint', { ink: { layer: 'border', polity: duchy.home }, hexes });
  paint(1001, 1002, 1003, 1004, 1005, 1006);
  const found = (name, hex) => duchy.act('settlement.found', { polity: duchy.home, name, hex }, { overrule: true });
  found('Ford', 1001);
  const len = found('Len', 1005);
  duchy.act('land.setHex', { hex: 1004, improvements: ['farm'] });
  return {
    ...{ duchy, len, paint, found },
    held: () => claimsOf(duchy.war, duchy.home),
    severed: () => severancesOf(duchy.war, duchy.home),
    settle: (led) => duchy.act('severance.settle', { severance: duchy.war.all('severance')[0].id, led }),
    // A 20 keeps Unrest at 0, so that it has no part in the checks.
    playTurns(count) {
      for (let left = count; left > 0; left--) {
        duchy.step([20]);
        duchy.act('time.advance', { from: duchy.war.day, defaults: true }, { overrule: true });
      }
    },
  };
}

describe('land that a lost hex cuts off from the capital', () => {
  it('is warned of, put to the GM, and lost at the next Upkeep if no leader is there', () => {
    const { duchy, len, held } = strip();
    expect(duchy.objection('land.abandon', { hexes: [1003] })).toMatch(/cuts 3 hexes off/);
    duchy.order('land.lose', { hexes: [1003] });
    expect(mattersOf(duchy.war, [], new Map()).map(({ kind }) => kind)).toEqual(['split']);
    expect(new Set(previewStep(duchy.war, duchy.home).outcomes.map(({ size }) => size))).toEqual(new Set([-3]));
    duchy.step([20]);
    expect([held(), duchy.war.get(len).polity, duchy.figures.unrest]).toEqual([[1001, 1002], null, 0]);
  });

  it('is kept by a leader, with Unrest 1 higher there and 1 more each turn, until it is joined again', () => {
    const { duchy, held, settle, playTurns, severed } = strip();
    const penalty = (hex) => eventBonus(localeOf(duchy.war, duchy.sheet, { hex }), STANDARD_EVENTS.feud).value;
    duchy.order('land.lose', { hexes: [1003] });
    settle(true);
    expect([penalty(1005), penalty(1001)]).toEqual([-1, 0]);
    playTurns(2);
    expect([held().length, penalty(1005)]).toEqual([5, -3]);
    duchy.order('land.claim', { hexes: [1003] });
    expect([penalty(1005), severed()]).toEqual([0, []]);
  });

  it('is kept without asking if a leader commands a unit in it', () => {
    const { duchy, severed } = strip();
    const unit = duchy.raise(PIKES, { hex: 1006 });
    const commander = duchy.act('commander.create', {
      polity: duchy.home,
      name: 'Orrin',
      level: 5,
      leadership: 9,
      unit,
    });
    duchy.order('leader.appoint', { office: 'general', commander });
    duchy.order('land.lose', { hexes: [1003] });
    expect(severed()).toMatchObject([{ state: 'led' }]);
  });

  // Stability is 4 − 1 + 5 = 8, and the DC is 20 + 3 hexes + 1 district.
  it.each([
    [0, 11],
    [2, 13],
    [5, 16],
    [7, 16],
  ])('comes back with a claim, and after %i turns its settlement needs a %i', (turns, needed) => {
    const after = (face) => {
      const { duchy, len, held, settle, playTurns } = strip();
      duchy.order('adjustment.save', { name: 'Good order', amounts: { stability: 5 } });
      duchy.order('land.lose', { hexes: [1003] });
      settle(false);
      playTurns(turns);
      const { treasury } = duchy.moved(() => duchy.order('land.claim', { hexes: [1003] }, face));
      return [treasury, held().length, duchy.sheet.territory.counts.farm, duchy.war.get(len).polity === duchy.home];
    };
    expect([after(needed), after(needed - 1)]).toEqual([
      [-1, 6, 1, true],
      [-1, 4, 1, false],
    ]);
  });

  it('follows the capture of a settlement, and is taken back once that is won again', () => {
    const { duchy, found, held, settle, severed } = strip();
    const place = found('Bridgeton', 1003);
    duchy.act('place.edit', { place, polity: duchy.foe });
    settle(false);
    const severance = severed()[0].id;
    expect(duchy.objection('severance.regain', { severance })).toMatch(/Claim a hex/);
    duchy.act('place.edit', { place, polity: duchy.home });
    duchy.order('severance.regain', { severance }, 20);
    expect([held().length, duchy.war.all('severance')]).toEqual([6, []]);
  });

  it('stays lost once it is renounced', () => {
    const { duchy, held, settle, severed } = strip();
    duchy.order('land.lose', { hexes: [1003] });
    settle(false);
    duchy.act('severance.renounce', { severance: severed()[0].id });
    duchy.order('land.claim', { hexes: [1003] });
    expect(held()).toEqual([1001, 1002, 1003]);
  });

  it('is not land that never touched the rest, nor land that is parted by painting', () => {
    const { duchy, paint, held, playTurns } = strip();
    paint(4004);
    duchy.order('land.lose', { hexes: [1006] });
    duchy.order('map.paint', { ink: { layer: 'border', polity: null }, hexes: [1002] });
    playTurns(1);
    expect(held().toSorted()).toEqual([1001, 1003, 1004, 1005, 4004]);
  });

  it('is not caused by the hex that Unrest takes on defaults', () => {
    const { duchy, held } = strip();
    duchy.act('land.setHex', { hex: 1006, improvements: ['farm'] });
    duchy.order('polity.edit', { unrest: 11 });
    duchy.skipTo('unrest');
    duchy.step();
    expect(held()).toEqual([1001, 1002, 1003, 1004, 1005]);
  });
});
