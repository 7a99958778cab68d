import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { attackBonus } from './aim';
import { roundsToShot, taskOf } from './task';

const AIM = [10];
const LOAD = [10, 10];

/** The chief has base attack +1. The gate and the wall have hardness 5 and 60 hp. */
function siege(type) {
  const play = new Rehearsal();
  const { scene } = play;
  const engine = play.act('siege.add', { scene, type });
  const [gate, wall] = ['Gate', 'Wall'].map((name) =>
    play.act('scene.addStructure', { scene, name, material: 'wood' }),
  );
  const now = () => play.war.get(engine);
  return {
    play,
    engine,
    gate,
    wall,
    now,
    aim: (order) => play.act('siege.aim', { engine, range: 100, ...order }),
    shoot: (totals) => play.roll('scene.runToShot', { scene, engine }, totals),
    damage: () => [gate, wall].map((id) => play.war.get(id).damage),
    bonus: () => attackBonus(play.war, now(), now().target).value,
  };
}

describe('an engine’s target', () => {
  it.each([
    ['light-ballista', []],
    ['light-mangonel', [...AIM, ...LOAD]],
  ])('is what a %s damages, and what the log names', (type, work) => {
    const { play, aim, shoot, gate, wall, damage } = siege(type);
    aim({ piece: wall });
    shoot([...work, 18, 15]);
    aim({ piece: gate, anew: false });
    shoot([...work, 18, 20]);
    expect(damage()).toEqual([15, 10]);
    expect(play.log.findLast(({ text }) => text.endsWith('hits.')).text).toContain('at Gate');
  });

  it('is not left to a typed name, where the scene tracks it', () => {
    const { play, engine } = siege('light-ballista');
    expect(play.objection('siege.aim', { engine, name: 'gate', range: 100 }).message).toContain('choose it');
  });

  it('draws no more stones once it is breached', () => {
    const { play, engine, aim, shoot, gate, now } = siege('light-mangonel');
    play.act('scene.harm', { piece: gate, amount: 60 });
    aim({ piece: gate });
    shoot([...AIM, ...LOAD, 18, 10]);
    play.pass(20, LOAD);
    expect([now().shots, taskOf(play.war, now()).why]).toEqual([1, 'Stopped: Gate is breached']);
    expect(play.objection('siege.aim', { engine, piece: gate, range: 100 }).message).toContain('choose another');
  });

  it('takes the order with it when it is removed', () => {
    const { play, aim, gate, now } = siege('light-ballista');
    aim({ piece: gate });
    play.act('scene.removePiece', { piece: gate });
    expect([roundsToShot(play.war, now()), play.log.at(-1).text]).toEqual([null, expect.stringContaining('lapses')]);
  });

  it.each([
    ['unseen', 0],
    ['observed', 2],
    ['seen', 4],
  ])('missed twice while %s gives ranging of %i once it is in sight', (sight, ranging) => {
    const { aim, shoot, gate, bonus } = siege('light-mangonel');
    aim({ piece: gate, sight });
    shoot([...AIM, ...LOAD, 1, 5, 10]);
    shoot([...LOAD, 1, 5, 10]);
    aim({ piece: gate, sight: 'seen', anew: false });
    expect(bonus()).toBe(1 + ranging);
  });
});

describe('hauling', () => {
  // A Large horse of Strength 16 has a heavy load of 230 × 3 = 690 lb, and wheels take three quarters of the weight.
  const team = { count: 2, strength: 16, size: 'Large', fourLegs: true, speed: 50 } as const;
  function packed() {
    const play = new Rehearsal();
    const engine = play.act('siege.add', { scene: play.scene, type: 'heavy-mangonel', setUp: false });
    return { play, engine, haul: (weight) => ({ engine, weight, distance: 350, team }) };
  }

  it.each([
    [4 * 460, 7],
    [4 * 1380, 10],
    [4 * 6900, 70],
  ])('moves %i lb over 350 feet in %i rounds', (weight, rounds) => {
    const { play, engine, haul } = packed();
    play.act('siege.haul', haul(weight));
    play.pass(rounds - 1);
    expect(play.objection('siege.setUp', { engine }).message).toContain('hauling for another 1 round');
    play.pass(1);
    expect(play.log.at(-1).text).toBe('Heavy mangonel reaches its new position.');
  });

  it('is warned against beyond five heavy loads, and for an engine that is set up', () => {
    const { play, haul } = packed();
    expect(play.objection('siege.haul', haul(4 * 6901)).message).toContain('can drag 6,900 lb');
    const standing = siege('light-mangonel');
    expect(standing.play.objection('siege.haul', { ...haul(100), engine: standing.engine }).message).toContain(
      'taken down',
    );
  });
});

it('an engine is not held to aiders that it has no use for', () => {
  const play = new Rehearsal();
  const engine = play.act('siege.add', { scene: play.scene, type: 'light-ballista', crew: { aidLoad: 2 } });
  expect(play.war.get(engine).crew.aidLoad).toBe(0);
});
