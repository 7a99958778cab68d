import { describe, expect, it } from 'vitest';
import { stateOf } from '../battle/state';
import { weeksClosedBy } from '../calendar/dates';
import { forecast } from '../forecast/forecaster';
import { playSampleWar } from './sample-war';

// A change to the rules shifts the sample's dice. If it then falls short here, choose another seed.
describe('the sample war', () => {
  const { war, steps } = playSampleWar();

  it('is the same every time', () => {
    expect(playSampleWar().steps).toEqual(steps);
  });

  it('holds half a year of three polities’ war', () => {
    expect(weeksClosedBy(war.day)).toBe(26);
    expect([war.all('polity').length, war.all('unit').length, war.all('report').length]).toEqual([3, 21, 12]);
    expect(war.all('commander').filter(({ boons }) => boons.length > 0).length).toBeGreaterThan(4);
  });

  it('has ledgers that sum to their treasuries', () => {
    for (const { id, treasury } of war.all('polity')) {
      const lines = war.all('posting').flatMap(({ polity, lines }) => (polity === id ? lines : []));
      expect(lines.reduce((sum, { amount }) => sum + amount, 0)).toBe(treasury);
    }
  });

  it('has trouble brewing', () => {
    const units = war.all('unit');
    expect({
      unpaid: units.some(({ status, unpaidWeeks }) => status === 'active' && unpaidWeeks > 0),
      routed: units.some(({ status }) => status === 'routed'),
      sick: units.some(({ status, disease }) => status === 'active' && disease),
      captive: war.all('commander').some(({ status }) => status === 'captive'),
      marching: war.all('march').some(({ arrived }) => !arrived),
    }).toEqual({ unpaid: true, routed: true, sick: true, captive: true, marching: true });
  });

  it('leaves one battle to fight, of three a side, that either side could win', () => {
    const [battle, ...others] = war.all('battle');
    const state = stateOf(war, battle);
    expect([battle.status, others.length, state.setup.units.length]).toEqual(['planned', 0, 6]);
    expect(Math.min(...forecast(state, { auto: 'all' }, { trials: 1000 }).wins)).toBeGreaterThan(200);
  });
});
