import { expect, it } from 'vitest';
import { MASS_COMBAT } from '../mass-combat/rule-set';
import { PATHFINDER } from '../pathfinder/rule-set';
import { healthOf } from './health';

it('marks a Mass Combat unit’s bar at three quarters and at half', () => {
  const { max, lines } = healthOf(MASS_COMBAT.troops.blank);
  expect(lines).toEqual({ hurt: max * 0.75, breaking: max * 0.5 });
});

it('marks a Pathfinder army’s bar at half and at its ACR', () => {
  const army = { ...PATHFINDER.troops.blank, cr: 4 };
  expect(healthOf(army, 9)).toEqual({ hp: 9, max: 22, lines: { hurt: 11, breaking: 4 } });
  // No standing army has as few hp as a fractional ACR.
  expect(healthOf({ ...army, cr: 1 / 2 }).lines.breaking).toBe(0);
});
