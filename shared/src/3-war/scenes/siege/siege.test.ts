import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { attackBonus, engineRangeOf, TARGET_DEFAULTS } from './aim';
import { ENGINE_TYPES } from './engine-types';
import { roundsToShot } from './task';

const hands = (count, size = 'Medium', strength = 0) => [{ count, size, strength }];
const at = (piece, right = 0, beyond = 0) => ({ piece, right, beyond });

/** The chief has base attack +3, Intelligence +1 and Profession +5. */
function battery(type, crew = {}, more = {}) {
  const play = new Rehearsal();
  const engine = play.act('siege.add', {
    scene: play.scene,
    type,
    crew: { baseAttack: 3, intelligence: 1, ...crew },
    ...more,
  });
  const now = () => play.war.get(engine);
  const aim = (target, options?) => play.act('siege.aim', { engine, name: 'the gate', ...target }, options);
  return {
    play,
    engine,
    now,
    aim,
    shoot: (totals) => play.roll('scene.runToShot', { scene: play.scene, engine }, totals),
    bonus: () => attackBonus(play.war, now(), now().target).value,
    objection: (target) => play.objection('siege.aim', { engine, name: 'the gate', ...target }),
    wall: () => play.act('scene.addStructure', { scene: play.scene, name: 'Wall', material: 'masonry' }),
  };
}

const AIM = [10];
const LOAD = [10, 10];
const MISS = [2, 5, 10];

describe('a battering ram', () => {
  it('swung by ten gnolls deals 3d8+20, less hardness', () => {
    const { play, aim, shoot, wall, bonus } = battery('battering-ram', { hands: hands(10, 'Medium', 2) });
    const gate = wall();
    aim({ range: 0, marks: [at(gate)] });
    expect(bonus()).toBe(3 + 2 - 4);
    shoot([4, 13]);
    expect(play.thrown).toEqual(['1d20', '3d8']);
    expect(play.war.get(gate).damage).toBe(13 + 20 - 8);
  });

  it('takes the Strength of no more than ten', () => {
    const { play, aim, shoot, wall } = battery('battering-ram', { hands: hands(14, 'Medium', 1) });
    const gate = wall();
    aim({ range: 0, marks: [at(gate)] });
    shoot([15, 10]);
    expect(play.war.get(gate).damage).toBe(10 + 10 - 8);
  });

  it.each([
    [hands(1, 'Huge'), false, true],
    [hands(2, 'Large'), false, true],
    [hands(4), false, true],
    [hands(3), false, false],
    [hands(8, 'Small'), false, true],
    [[...hands(1, 'Large'), ...hands(2)], false, true],
    [hands(20, 'Tiny'), false, false],
    [hands(8), true, true],
    [hands(7), true, false],
    [hands(16, 'Small'), true, false],
  ])('with %j, aloft %s, can be swung: %s', (crew, aloft, can) => {
    expect(battery('battering-ram', { hands: crew }, { aloft }).objection({ range: 0 }) === null).toBe(can);
  });
});

describe('a catapult', () => {
  it('is aimed, loaded and fired a round at a time', () => {
    const { play, aim, now } = battery('heavy-mangonel');
    aim({ range: 400 });
    expect(roundsToShot(play.war, now())).toBe(3);
    play.pass(1, AIM);
    expect(now()).toMatchObject({ aimed: true, loaded: false });
    play.pass(1, LOAD);
    expect(now().loaded).toBe(true);
    play.pass(1, [13, 20]);
    expect(now()).toMatchObject({ loaded: false, shots: 1, hits: 1, locked: true });
  });

  it('loses the actions spent on a failed check', () => {
    const { play, aim, now } = battery('light-trebuchet');
    aim({ range: 300 });
    play.pass(3, [9]);
    expect(now()).toMatchObject({ aimed: false, effort: 0 });
    play.pass(3, AIM);
    play.pass(1, [10, 8]);
    expect(now()).toMatchObject({ aimed: true, loaded: false });
  });

  it.each([
    ['Medium', 3],
    ['Large', 2],
    ['Small', 6],
  ])('takes two %s hands %i rounds to load, if it is a heavy trebuchet', (size, rounds) => {
    const { play, aim, now } = battery('heavy-trebuchet', { hands: hands(2, size) });
    aim({ range: 400 }, { overrule: true });
    expect(roundsToShot(play.war, now())).toBe(12 + rounds + 1);
  });

  it('gains +2 for each aider who makes DC 10', () => {
    const { play, aim, now } = battery('heavy-mangonel', { aidAim: 3, aidLoad: 1, aidStrength: 1 });
    aim({ range: 200 });
    play.pass(1, [8, 7, 8, 6]);
    play.pass(1, [8, 8, 9, 7]);
    expect(now()).toMatchObject({ aimed: true, loaded: true });
  });

  it('lets no one aid both loading checks', () => {
    const { play, engine } = battery('heavy-mangonel');
    const objection = play.objection('siege.edit', { engine, crew: { aidLoad: 2, aidStrength: 1 } });
    expect(objection).toMatchObject({ kind: 'refused', field: 'crew.aidStrength' });
  });

  it.each([
    ['seen', [4, 6, 8, 10, 12, 14, 14]],
    ['observed', [-2, -1, 0, 1, 2, 3, 3]],
    ['unseen', [-2, -2, -2, -2, -2, -2, -2]],
  ])('finds the range of a square that is %s', (sight, expected) => {
    const { aim, shoot, bonus } = battery('light-mangonel');
    aim({ range: 150, sight });
    const bonuses = expected.map((_, shot) => {
      const before = bonus();
      shoot([...(shot === 0 ? AIM : []), ...LOAD, 1, 5, 10]);
      return before;
    });
    expect(bonuses).toEqual(expected);
  });

  it('hits without a roll after one hit, until it is aimed anew', () => {
    const { play, aim, shoot, now } = battery('light-mangonel');
    aim({ range: 150 });
    shoot([...AIM, ...LOAD, ...MISS]);
    shoot([...LOAD, 9, 10]);
    aim({ range: 150, payload: 'shot', anew: false });
    shoot([...LOAD, 10]);
    expect([play.thrown.at(-1), now().hits]).toEqual(['4d6', 2]);
    aim({ range: 150, name: 'the tower', anew: false });
    expect(now()).toMatchObject({ aimed: false, locked: false, misses: 0 });
  });

  it('loses its range when it is moved', () => {
    const { play, engine, aim, shoot, now } = battery('light-mangonel');
    aim({ range: 150 });
    shoot([...AIM, ...LOAD, 15, 10]);
    play.act('siege.takeDown', { engine });
    expect(now()).toMatchObject({ locked: false, target: null });
  });

  it('misses by 3 squares for each increment or part, and strikes what is there', () => {
    const { play, aim, shoot } = battery('light-mangonel');
    const [aimedAt, unlucky] = [play.add('Ogre', { hpEach: 30 }), play.add('Orc', { hpEach: 30 })];
    aim({ range: 160, marks: [at(aimedAt), at(unlucky, -6, -6)] });
    shoot([...AIM, ...LOAD, 12, 2, 14, 3]);
    expect([play.war.get(aimedAt).damage, play.war.get(unlucky).damage]).toEqual([0, 14]);
  });

  it('throws a stone that a save avoids, and that a natural 20 does not double', () => {
    const { play, aim, shoot } = battery('light-mangonel');
    const orc = play.add('Orc', { hpEach: 30, reflex: 2 });
    aim({ range: 150, marks: [at(orc)] });
    shoot([...AIM, ...LOAD, 20, 14, 13]);
    expect([play.thrown.slice(3), play.war.get(orc).damage]).toEqual([['1d20', '4d6', '1d20'], 0]);
  });

  it('throws shot over 3 by 3 for half, halved again on a save, and objects make none', () => {
    const { play, aim, shoot, wall } = battery('heavy-mangonel');
    const [slow, quick, clear] = ['Slow', 'Quick', 'Clear'].map((name) => play.add(name, { hpEach: 30 }));
    const gate = wall();
    aim({ range: 200, payload: 'shot', marks: [at(slow, 1, 1), at(quick, -1), at(clear, 2), at(gate, 0, 1)] });
    shoot([...AIM, ...LOAD, 15, 23, 14, 15]);
    expect([slow, quick, clear, gate].map((id) => play.war.get(id).damage)).toEqual([11, 5, 0, 3]);
  });

  it('covers 5 by 5 with shot if it is a heavy trebuchet', () => {
    const { play, aim, shoot } = battery('heavy-trebuchet');
    aim({ range: 400, payload: 'shot' });
    shoot([...AIM, ...LOAD, 15, 30]);
    expect(play.log.find(({ landing }) => landing).landing.covered).toEqual({
      right: -2,
      beyond: -2,
      across: 5,
      count: 25,
    });
  });

  it('adds masterwork once to attacks and to skill checks, but not to Strength', () => {
    const { play, aim, bonus, now } = battery('light-mangonel', { hands: hands(2) }, { masterwork: true });
    aim({ range: 150, masterworkAmmunition: true });
    expect(bonus()).toBe(5);
    play.pass(2, [9, 9, 9]);
    expect(now()).toMatchObject({ aimed: true, loaded: false });
    aim({ range: 150, ammunitionEnhancement: 2 });
    expect(bonus()).toBe(6);
  });

  it('stops working when its crew is frightened, and is at −2 while they are shaken', () => {
    const { play, engine, aim, bonus, now } = battery('light-mangonel');
    const combatant = play.add('Crew');
    play.act('siege.edit', { engine, crew: { combatant } });
    aim({ range: 150 });
    play.act('scene.setCondition', { combatant, condition: 'shaken' });
    expect(bonus()).toBe(2);
    play.act('scene.setCondition', { combatant, condition: 'frightened' });
    expect(roundsToShot(play.war, now())).toBeNull();
  });

  it('works more slowly as its crew falls', () => {
    const { play, engine, aim, now } = battery('heavy-mangonel', { aidAim: 3 });
    const combatant = play.add('Crew', { members: [{ count: 4, will: 0 }], intelligence: 0 });
    play.act('siege.edit', { engine, crew: { combatant } });
    aim({ range: 200 });
    play.act('scene.harm', { piece: combatant, amount: 2 });
    expect(roundsToShot(play.war, now())).toBe(5);
    play.pass(2, [8, 8]);
    expect(now().aimed).toBe(true);
  });

  it('gives up a run that will never come to a shot', () => {
    const { play, engine, aim, now } = battery('light-mangonel', { profession: -10 });
    aim({ range: 150 });
    play.act('scene.runToShot', { scene: play.scene, engine });
    expect([now().shots, play.log.at(-1).text]).toEqual([0, expect.stringContaining('the clock stops')]);
  });
});

describe('mishaps', () => {
  it.each([
    ['the chief’s aim', { aidAim: 0 }, [5]],
    ['an aider', { aidAim: 1 }, [3, 18]],
    ['the Strength check', {}, [10, 10, 4]],
  ])('%s can break a scorpion', (_, crew, totals) => {
    const { aim, shoot, now } = battery('scorpion', crew);
    aim({ range: 200 });
    shoot(totals);
    expect(now().chore).toEqual({ kind: 'mending', roundsLeft: 10 });
  });

  it('a scorpion is mended in 10 rounds with a DC 20 check', () => {
    const { play, aim, now } = battery('scorpion');
    aim({ range: 200 });
    play.pass(2, [6, 5]);
    play.pass(10, [15]);
    expect(now().chore.roundsLeft).toBe(10);
    play.pass(10, [16]);
    expect(now().chore).toBeNull();
  });

  it('only the chief’s loading check tips a light trebuchet, onto its crew, for an hour', () => {
    const { play, engine, aim, shoot, now } = battery('light-trebuchet');
    const combatant = play.add('Crew', { members: [{ count: 4, will: 20 }], hpEach: 20 });
    play.act('siege.edit', { engine, crew: { combatant } });
    aim({ range: 300 });
    shoot([1, 10, 10, 1, 5, 9]);
    expect([now().chore, play.war.get(combatant).damage]).toEqual([{ kind: 'righting', roundsLeft: 600 }, 36]);
  });

  it('a loaded trebuchet cannot be aimed anew', () => {
    const { play, aim, objection } = battery('light-trebuchet');
    aim({ range: 300 });
    play.pass(4, [...AIM, ...LOAD]);
    expect(objection({ range: 400 }).message).toContain('cannot be aimed while loaded');
  });
});

describe('a ballista', () => {
  it('loads without checks, shoots at −4 unless proficient, and neither ranges nor locks', () => {
    const { play, aim, shoot, bonus, now } = battery('light-ballista');
    aim({ range: 130, ac: 15 });
    expect(bonus()).toBe(3 - 4 - 2);
    shoot([10]);
    expect([bonus(), play.war.get(play.scene).round]).toEqual([-3, 4]);
    shoot([18, 12]);
    expect(now()).toMatchObject({ shots: 2, hits: 1, locked: false });
  });

  it('is aided on its attack, and doubles a confirmed critical hit on a creature but not on a wall', () => {
    const { play, aim, shoot, wall } = battery('heavy-ballista', { proficient: true, aidAim: 1 });
    const [troll, gate] = [play.add('Troll', { hpEach: 99 }), wall()];
    aim({ range: 100, ac: 16, marks: [at(troll)] });
    shoot([8, 19, 11, 40]);
    expect([play.thrown.at(-1), play.war.get(troll).damage]).toEqual(['8d8', 40]);
    aim({ range: 100, marks: [at(gate)] });
    shoot([8, 20, 20]);
    expect(play.war.get(gate).damage).toBe(12);
  });

  it('has its crew’s auras on attack and damage, and its target’s on AC', () => {
    const { play, engine, aim, shoot, bonus } = battery('light-ballista', { proficient: true });
    play.bearer('archery-commander');
    play.bearer('pursuing-commander');
    play.act('scene.editCombatant', { combatant: play.bearer('defensive-commander'), side: 'enemies' });
    const orc = play.add('Orc', { side: 'enemies', hpEach: 99 });
    play.act('scene.setCondition', { combatant: orc, condition: 'frightened' });
    play.act('siege.edit', { engine, crew: { combatant: play.add('Crew') } });
    aim({ range: 100, ac: 14, marks: [at(orc)] });
    expect(bonus()).toBe(4);
    shoot([10]);
    shoot([11, 12, 5]);
    expect(play.war.get(orc).damage).toBe(17);
  });
});

describe('a bad shot', () => {
  it.each([
    [{ range: 1505 }, 'out of range'],
    [{ range: 95 }, 'too close'],
    [{ range: 300, ceiling: 145 }, 'rises 150 feet'],
  ])('%j is explained before any roll, and can be overruled', (target, why) => {
    const { play, aim, objection, now } = battery('heavy-mangonel');
    expect(objection(target)).toMatchObject({ kind: 'caution', message: expect.stringContaining(why) });
    aim(target, { overrule: true });
    expect([now().target, play.war.all('entry').at(-1).topic]).toEqual([
      { ...TARGET_DEFAULTS, name: 'the gate', ...target },
      'ruling',
    ]);
  });

  it('includes too small a crew, or a Tiny one', () => {
    expect(battery('heavy-mangonel', { hands: hands(3) }).objection({ range: 200 }).message).toContain('crew of 4');
    expect(battery('scorpion', { hands: hands(9, 'Tiny') }).objection({ range: 200 }).message).toContain('Tiny');
  });

  it('is beyond ten increments or 1,500 feet', () => {
    const { war } = new Rehearsal();
    const reaches = ENGINE_TYPES.map((type) => engineRangeOf(war, { type })?.most);
    expect(reaches).toEqual([1200, 1500, 1500, 1500, 1500, 1500, 1500, undefined, undefined]);
  });
});

describe('a siege tower', () => {
  it('rolls 10 feet a round, and shelters those who push it', () => {
    const { play, engine, aim, shoot } = battery('siege-tower');
    const pushers = play.add('Pushers', { members: [{ count: 9, will: 0 }] });
    const upstairs = play.add('Archer', { shelter: 'improved' });
    play.act('siege.edit', { engine, crew: { combatant: pushers } });
    aim({ range: 45 });
    shoot([]);
    expect(play.log.at(-1)).toMatchObject({ round: 5, text: 'Siege tower reaches the gate.' });
    play.roll('scene.volley', { scene: play.scene, range: 100, marks: [at(pushers), at(upstairs)] }, [20, 8, 11]);
    expect([pushers, upstairs].map((id) => play.war.get(id).damage)).toEqual([0, 0]);
  });
});
