import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { ARCHER_DEFAULTS, arrowsStriking, damageNotation, planVolley, VOLLEY_DEFAULTS } from './plan';

const archers = (...groups) => groups.map((group) => ({ ...ARCHER_DEFAULTS, ...group }));
const at = (piece, right = 0, beyond = 0) => ({ piece, right, beyond });
const FLAMING = { dice: '1d6', kind: 'fire' };

function plan(given, play = new Rehearsal()) {
  const volley = { ...VOLLEY_DEFAULTS, ...given };
  const planned = planVolley(play.war, volley);
  return { ...planned, damage: damageNotation(planned.arrow, arrowsStriking(volley, planned.arrows, 0)) };
}

describe('an area volley', () => {
  it('of ten masterwork longbow arrows at 150 feet deals 1d8, DC 14', () => {
    expect(plan({ archers: archers({ masterwork: true }) })).toMatchObject({
      damage: '1d8',
      dc: { value: 14 },
      ac: { value: 15 },
    });
  });

  it('uses only base attack, Intelligence and range', () => {
    expect(
      plan({ baseAttack: 4, intelligence: 2, range: 250, archers: archers({ enhancement: 3 }) }).attack.value,
    ).toBe(2);
  });

  it('lands in the archers’ shape, and a near miss still covers part of the target', () => {
    const play = new Rehearsal();
    const orcs = play.add('Orcs', { members: [{ count: 10, will: 0 }], hpEach: 5 });
    // Two squares to the right, it covers three files of two ranks.
    play.roll('scene.volley', { scene: play.scene, marks: [at(orcs)] }, [2, 7, 6, 13, 12, 12, 12, 20, 1]);
    expect(play.war.get(orcs).damage).toBe(4 * 5);
  });

  it('does nothing to one who deflects arrows, and half damage to objects', () => {
    const play = new Rehearsal();
    const monk = play.add('Monk', { deflects: 1 });
    const door = play.act('scene.addStructure', { scene: play.scene, name: 'Door', material: 'wood', hardness: 1 });
    play.roll('scene.volley', { scene: play.scene, marks: [at(monk), at(door, 1)] }, [20, 8]);
    expect([play.war.get(monk).damage, play.war.get(door).damage]).toEqual([0, 3]);
  });

  it('is 1 harder to dodge under an Archery Commander, and no easier to land', () => {
    const play = new Rehearsal();
    const { dc, attack } = plan({ leader: play.bearer('archery-commander') }, play);
    expect([dc.value, attack.value]).toEqual([14, -1]);
  });
});

describe('the arc', () => {
  const wall = { height: 20, total: true, fromArchers: 150, fromTarget: 150 };

  it('rises 50 feet for a longbow at 450', () => {
    expect(plan({ range: 450 }).arc).toBe(50);
  });

  it('clears a 20-foot wall midway to a target at 300 feet', () => {
    expect(plan({ range: 300, cover: wall }).cautions).toEqual([]);
  });

  it.each([
    [{ range: 450, ceiling: 45 }, 'ceiling'],
    [{ range: 100, cover: wall }, 'too low'],
    [{ range: 300, cover: { ...wall, fromArchers: 10 } }, 'nearest archer'],
    [{ range: 300, cover: { ...wall, fromTarget: 5 } }, 'the target'],
    [{ direct: true, cover: { ...wall, total: false } }, 'clear line'],
    [{ direct: true, behindFrontLine: true }, 'front line'],
    [{ range: 1005 }, 'out of range'],
    [{ archers: archers({ count: 9 }) }, 'needs 10'],
    [{ concentrated: true, archers: archers({ count: 11 }) }, '4 to 10'],
    [{ concentrated: true, archers: archers({ count: 3, arrowsEach: 2 }) }, '4 to 10'],
    [{ concentrated: true, archers: archers({ count: 4 }) }, '5 arrows'],
  ])('%j is explained before any roll', (given, why) => {
    const play = new Rehearsal();
    const objection = play.objection('scene.volley', { scene: play.scene, ...given });
    expect(objection).toMatchObject({ kind: 'caution', cautions: [expect.stringContaining(why)] });
  });

  it('does not matter to direct fire', () => {
    expect(plan({ direct: true, range: 450, ceiling: 10 }).cautions).toEqual([]);
  });
});

describe('a concentrated volley', () => {
  const concentrated = (...groups) => plan({ concentrated: true, archers: archers(...groups) });

  it('of twenty masterwork arrows at 150 feet deals 4d8, DC 14', () => {
    expect(concentrated({ arrowsEach: 2, masterwork: true })).toMatchObject({
      damage: '4d8',
      dc: { value: 14 },
      ac: { value: 20 },
    });
  });

  it('of +1 flaming arrows from +1 Strength bows deals 4d8+8 plus 4d6 fire, halved on a save', () => {
    const group = { arrowsEach: 2, bow: 'composite-longbow', strength: 1, enhancement: 1, magic: FLAMING };
    expect(concentrated(group).damage).toBe('4d8+8 plus 4d6 fire');
    const play = new Rehearsal();
    const ogre = play.add('Ogre', { hpEach: 60 });
    const volley = { scene: play.scene, concentrated: true, archers: archers(group), marks: [at(ogre)] };
    play.roll('scene.volley', volley, [20, 18, 15, 14]);
    expect([play.thrown, play.war.get(ogre).damage]).toEqual([['1d20', '4d8', '4d6', '1d20'], 20]);
  });

  it('deals the commonest damage, and the lower on a tie', () => {
    expect(concentrated({ count: 4, bow: 'shortbow' }, { count: 6 }).damage).toBe('2d8');
    expect(concentrated({ count: 4, bow: 'shortbow', arrowsEach: 2 }, { count: 6 }).damage).toBe('2d6');
    expect(concentrated({ count: 5, strength: 2 }, { count: 5 }).damage).toBe('2d8');
  });

  it('counts magic only if every arrow shares it', () => {
    const mixed = concentrated({ count: 9, enhancement: 1, magic: FLAMING }, { count: 1 });
    expect([mixed.damage, mixed.dc.value]).toEqual(['2d8', 13]);
  });

  it.each([
    [8, 1, 1],
    [6, 0, 1],
    [10, 1, 1],
    [20, 2, 3],
    [6, 1, 0],
    [100, 99, 0],
  ])('of %i arrows, against one who deflects %i, strikes with %i', (arrows, deflects, striking) => {
    expect(arrowsStriking({ concentrated: true }, arrows, deflects)).toBe(striking);
  });
});
