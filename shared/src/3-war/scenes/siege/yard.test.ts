import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { heavyLoadOf } from './carrying';
import { haulageOf } from './hauling';
import { progressFor, workOnEngines } from './workshop';

function engineOf(type, more = {}) {
  const play = new Rehearsal();
  const engine = play.act('siege.add', { scene: play.scene, type, ...more });
  return { play, engine, now: () => play.war.get(engine) };
}

describe('moving an engine', () => {
  it.each([
    ['heavy-ballista', 10],
    ['scorpion', 100],
  ])('%s is set up in %i rounds', (type, rounds) => {
    const { play, engine, now } = engineOf(type, { setUp: false });
    play.act('siege.setUp', { engine });
    play.pass(rounds - 1);
    expect(now().setUp).toBe(false);
    play.pass(1);
    expect(now().setUp).toBe(true);
  });

  it.each([
    [{ strength: 8, size: 'Small', fourLegs: false }, 60],
    [{ strength: 15, size: 'Medium', fourLegs: false }, 200],
    [{ strength: 16, size: 'Large', fourLegs: true }, 690],
    [{ strength: 30, size: 'Huge', fourLegs: true }, 9600],
  ])('%j carries %i lb', (carrier, load) => {
    expect(heavyLoadOf(new Rehearsal().war, carrier)).toBe(load);
  });

  it.each([
    [1600, true, 'light', 50],
    [4000, true, 'heavy', 35],
    [4000, false, 'dragged', 5],
    [7000, false, 'too heavy', 5],
  ])('two horses find %i lb (wheels: %s) %s', (weight, wheels, load, speed) => {
    const team = { count: 2, strength: 16, size: 'Large', fourLegs: true, speed: 50 };
    expect(haulageOf(new Rehearsal().war, wheels, { weight, distance: 100, team })).toMatchObject({ load, speed });
  });
});

describe('the workshop', () => {
  it('makes 20 gp for each point of a check of 20 or more, by the share of three labourers', () => {
    expect([0, 1, 2, 3, 9].map((labourers) => progressFor(22, labourers))).toEqual([110, 220, 330, 440, 440]);
    expect(progressFor(19, 3)).toBe(0);
  });

  it('builds a masterwork engine for twice the price, with one check a week', () => {
    const { play, engine, now } = engineOf('light-ballista', {
      masterwork: true,
      builders: { craft: 19, labourers: 3 },
    });
    play.roll('siege.workWeek', { engine }, [11]);
    play.arrange('The week closes', workOnEngines);
    expect(now().work).toMatchObject({ done: 600, needed: 1000 });
    expect(play.objection('siege.workWeek', { engine }).kind).toBe('caution');
    play.act('time.advance', { from: 0, defaults: true });
    play.act('time.advance', { from: 7, defaults: true });
    expect(now().work).toBeNull();
  });

  it('repairs for a fifth of the price', () => {
    const { play, engine, now } = engineOf('siege-tower');
    play.act('scene.harm', { piece: engine, amount: 45 });
    play.act('siege.setBuilders', { engine, craft: 10, labourers: 3 });
    expect([now().damage, now().work.needed]).toEqual([40, 400]);
    play.roll('siege.workWeek', { engine }, [10]);
    expect([now().damage, now().work]).toEqual([0, null]);
  });
});
