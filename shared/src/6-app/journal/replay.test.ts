import { describe, expect, it } from 'vitest';
import { Campaign } from '../../3-war/campaign/campaign';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';
import { isPresent } from '../registry/schemas';
import { changeBetween } from './replay';
import { presentAt, presentRecords } from './weeks';

/** Three weeks and two days. A place is named in the first, and removed in the third. */
function played() {
  const game = new TestWar();
  game.raise(PIKES);
  const opening = presentRecords(game.war);
  game.days(2);
  const ford = game.act('place.add', { name: 'Ford' });
  game.days(5);
  game.raise(LEVY);
  game.days(7);
  game.act('place.remove', { place: ford });
  game.days(9);
  const folded = new Campaign();
  const steps = game.steps.map((step) => ({ ...step, reverse: folded.apply(step.change) }));
  return { steps, opening, present: presentRecords(game.war) };
}

describe('the change between two moments', () => {
  const { steps, opening, present } = played();
  const recordsAt = (moment) => (moment === null ? present : moment === 0 ? opening : presentAt(steps, moment));
  const moments = [0, 1, 2, 3, null];

  it.each(moments.flatMap((from) => moments.map((to) => [from, to])))('leads from %s to %s', (from, to) => {
    const war = new Campaign(recordsAt(from));
    war.apply(changeBetween(steps, from, to));
    expect(presentRecords(war)).toEqual(recordsAt(to));
  });

  it('names each record once, and no history', () => {
    const { put, del } = changeBetween(steps, 0, null);
    const ids = [...put.map(({ id }) => id), ...del];
    expect(ids.filter((id) => !isPresent(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('takes a week that has not closed for the present', () => {
    expect(changeBetween(steps, null, 9)).toEqual({ put: [], del: [] });
  });
});
