import { describe, expect, it } from 'vitest';
import { unwrap } from '../../1-core/values/result';
import { stateOf } from '../../3-war/battle/state';
import { weeksClosedBy } from '../../3-war/calendar/dates';
import { Campaign } from '../../3-war/campaign/campaign';
import { isExplored } from '../../3-war/exploring/memories';
import { isUnderArms } from '../../3-war/forces/unit';
import { meetingsOf } from '../../3-war/marches/meetings';
import { isCutOff } from '../../3-war/supply/supply';
import { presentAt } from '../journal/weeks';
import { perform } from '../registry/perform';
import { playSampleWar } from './sample-war';

// A change to the rules shifts the sample's dice, so these ask only for what the story gives on most dice.
describe('the sample war', () => {
  const { war, steps } = playSampleWar();

  it('is the same every time', () => {
    expect(playSampleWar().steps).toEqual(steps);
  });

  it('holds half a year of three polities’ war', () => {
    expect(weeksClosedBy(war.day)).toBe(26);
    expect([war.all('polity').length, war.all('unit').length]).toEqual([3, 23]);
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

  it('opens on a siege, columns on the march and a unit out of supply, with nothing holding the clock', () => {
    expect(war.all('siege').map(({ place }) => war.get(place).name)).toEqual(['Gull’s Ford']);
    expect(war.all('march').filter(({ arrived, course }) => course && !arrived).length).toBeGreaterThanOrEqual(2);
    expect(war.all('unit').some((unit) => isUnderArms(unit) && !unit.besieged && isCutOff(war, unit))).toBe(true);
    const { after } = unwrap(perform(war, 'time.advance', { from: war.day, defaults: true }));
    expect([meetingsOf(war), meetingsOf(after)]).toEqual([[], []]);
  });

  it('has columns on the road as most weeks close, for the replay', () => {
    const weeks = Array.from({ length: 26 }, (_, week) => new Campaign(presentAt(steps, week + 1)));
    expect(weeks.filter((then) => then.all('march').some(({ arrived }) => !arrived)).length).toBeGreaterThan(13);
  });

  it('has aged sightings, a rumour and unexplored country', () => {
    const sightings = war.all('sighting');
    expect(sightings.some(({ unit, day }) => unit && day < war.day)).toBe(true);
    expect(sightings.filter(({ unit }) => !unit)).toHaveLength(1);
    expect(isExplored(war, war.all('place').find(({ name }) => name === 'Ashkar').hex)).toBe(false);
  });

  it('leaves one battle ready to fight', () => {
    const [battle, ...others] = war.all('battle');
    expect([battle.status, others.length]).toEqual(['planned', 0]);
    expect(new Set(stateOf(war, battle).setup.units.map(({ side }) => side))).toEqual(new Set([0, 1]));
  });
});
