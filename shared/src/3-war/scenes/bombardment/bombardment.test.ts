import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { DROP_DEFAULTS, fallingDice, GIANT_EAGLE, planDrop } from './plan';

const { war } = new Rehearsal();
const plan = (drop, flyer = {}) => planDrop(war, { ...DROP_DEFAULTS, flyer: { ...GIANT_EAGLE, ...flyer }, ...drop });

describe('a falling object', () => {
  it.each([
    [400, 5, 0],
    [400, 10, 2],
    [400, 50, 6],
    [201, 30, 3],
    [200, 39, 1],
    [100, 90, 3],
    [50, 80, 2],
    [30, 100, 2],
    [10, 120, 2],
    [5, 69, 0],
    [1, 140, 2],
    [5000, 500, 20],
  ])('of %i lb after %i feet deals %id6', (weight, fall, dice) => {
    expect(fallingDice(war, weight, fall)).toBe(dice);
  });
});

describe('a bombing run', () => {
  it.each([
    ['perfect', 0],
    ['good', 0],
    ['average', -2],
    ['poor', -4],
    ['clumsy', -6],
  ])('by a %s flyer at +6 from 100 feet is at %i', (manoeuvrability, bonus) => {
    expect(plan({}, { manoeuvrability }).attack.value).toBe(bonus);
  });

  it('gains +2 from a dive, whose length adds to damage and not to range', () => {
    expect(plan({ altitude: 50 }, { dive: 70 })).toMatchObject({ attack: { value: 2 }, increments: 1, dice: 6 });
  });

  it('slows a flyer by a third past a light load, and is cautioned past a heavy one', () => {
    expect([200, 201].map((weight) => plan({ weight }).flight.speed)).toEqual([80, 55]);
    expect([600, 601].map((weight) => plan({ weight }).cautions.length)).toEqual([0, 1]);
  });

  it('hits AC 5, and a save avoids it', () => {
    const play = new Rehearsal();
    const piece = play.add('Ogre', { hpEach: 40 });
    const drop = { scene: play.scene, marks: [{ piece, right: 0, beyond: 0 }] };
    play.roll('scene.drop', drop, [7, 17, 15]);
    play.roll('scene.drop', drop, [7, 17, 14]);
    expect([play.thrown[1], play.war.get(piece).damage]).toEqual(['5d6', 17]);
  });

  it('always scatters from above 250 feet, a square for each increment', () => {
    expect(plan({ altitude: 250 }).attack).not.toBeNull();
    const play = new Rehearsal();
    play.roll('scene.drop', { scene: play.scene, altitude: 255 }, [1, 40]);
    expect(play.log.find(({ landing }) => landing).landing.covered).toMatchObject({ right: 0, beyond: -6 });
  });
});
