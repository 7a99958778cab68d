import { describe, expect, it } from 'vitest';
import { stateOf } from '../../3-war/battle/state';
import { weeksClosedBy } from '../../3-war/calendar/dates';
import { playSampleWar } from './sample-war';

// A change to the rules shifts the sample's dice, so these ask only for what the story gives on most dice.
describe('the sample war', () => {
  const { war, steps } = playSampleWar();

  it('is the same every time', () => {
    expect(playSampleWar().steps).toEqual(steps);
  });

  it('holds half a year of three polities’ war', () => {
    expect(weeksClosedBy(war.day)).toBe(26);
    expect([war.all('polity').length, war.all('unit').length]).toEqual([3, 22]);
    expect(war.all('report').length).toBeGreaterThanOrEqual(10);
    expect(war.all('commander').filter(({ boons }) => boons.length > 0).length).toBeGreaterThan(4);
  });

  it('has ledgers that sum to their treasuries', () => {
    for (const { id, treasury } of war.all('polity')) {
      const lines = war.all('posting').flatMap(({ polity, lines }) => (polity === id ? lines : []));
      expect(lines.reduce((sum, { amount }) => sum + amount, 0)).toBe(treasury);
    }
  });

  it('has several kinds of trouble brewing', () => {
    const units = war.all('unit');
    const troubles = [
      units.some(({ status, unpaidWeeks }) => status === 'active' && unpaidWeeks > 0),
      units.some(({ status }) => status === 'routed'),
      units.some(({ status, disease }) => status !== 'destroyed' && disease),
      war.all('commander').some(({ status }) => status === 'captive'),
      war.all('march').some(({ arrived }) => !arrived),
    ];
    expect(troubles.filter(Boolean).length).toBeGreaterThanOrEqual(3);
  });

  it('leaves one battle ready to fight', () => {
    const [battle, ...others] = war.all('battle');
    expect([battle.status, others.length]).toEqual(['planned', 0]);
    expect(new Set(stateOf(war, battle).setup.units.map(({ side }) => side))).toEqual(new Set([0, 1]));
  });
});
