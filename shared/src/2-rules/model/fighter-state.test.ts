import { expect, it } from 'vitest';
import { FIGHTER_STATE, restore } from './fighter-state';

it('restores every field of a unit’s state, so that no trial inherits from the one before', () => {
  const state = FIGHTER_STATE.fill({});
  const start = Object.fromEntries(Object.keys(state).map((field) => [field, `the first ${field}`]));
  restore(state, start);
  expect(state).toEqual(start);
});
