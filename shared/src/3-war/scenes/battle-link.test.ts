import { describe, expect, it } from 'vitest';
import { readResource } from '../../2-rules/catalogue/picks';
import { PCS_LOST, PCS_WON } from '../../2-rules/entries/conditions';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { Rehearsal } from '../../testing/rehearsal';
import { stateOf } from '../battle/state';
import { tallyStandingOf } from '../battle/victory-points';
import { casualtiesOf } from './casualties';
import { fieldedAs } from './fielded';

/** The players' Pikes (16 hp, 500 men, two engines) defend against throwaway raiders. */
function eve() {
  const play = new Rehearsal();
  const { scene, polity } = play;
  const troops = {
    name: 'Pikes',
    size: 'V',
    hd: 2,
    ac: 14,
    resources: [readResource(MASS_COMBAT, 'Siege Engines (2)')],
  };
  const unit = play.act('unit.muster', { polity, troops }, { overrule: true });
  const raiders = {
    name: 'Raiders',
    size: 'I',
    hd: 3,
    ac: 10,
    morale: 12,
    move: 12,
    alignment: 'Neutral',
    resources: [],
    abilities: [],
  };
  const battle = play.act('battle.plan', { name: 'The ford', sides: [{ throwaways: [raiders] }, { units: [unit] }] });
  play.act('scene.edit', { scene, battle });
  return {
    play,
    scene,
    unit,
    battle,
    begin: () => play.act('battle.begin', { battle, trials: 0 }),
    finish() {
      play.act('battle.intervene', { battle, ruling: { kind: 'surrender', side: 0 } });
      play.act('battle.conclude', { battle });
      return play.war.all('report')[0];
    },
    claim: (claim, ...totals) => play.roll('tally.claim', { battle, ...claim }, totals).earned,
    objection: (claim) => play.objection('tally.claim', { battle, ...claim })?.message,
    conditions: () => stateOf(play.war, play.war.get(battle)).setup.sides.map((side) => side.conditions),
    engines: () => play.war.get(unit).resources[0],
  };
}

describe('a strategic advantage', () => {
  it('by bardic knowledge needs 25 while planning, and 30 in battle', () => {
    const planning = eve();
    expect([14, 15].map((die) => planning.claim({ kind: 'bardic-knowledge', bonus: 10 }, die))).toEqual([false, true]);
    const joined = eve();
    joined.begin();
    expect([19, 20].map((die) => joined.claim({ kind: 'bardic-knowledge', bonus: 10 }, die))).toEqual([false, true]);
  });

  it('counts once for each kind and each field, and legend lore fills a field', () => {
    const { play, battle, claim, objection } = eve();
    claim({ kind: 'divination-spells', spell: 'Commune' });
    claim({ kind: 'divination-spells', spell: 'Legend lore', loreField: 'Geography' });
    claim({ kind: 'knowledge-skill', subject: 'Arcana', bonus: 5 }, 15);
    claim({ kind: 'knowledge-skill', subject: 'Siegecraft' }, 19);
    claim({ kind: 'scouting', way: 'Gather Information' }, 20);
    claim({ kind: 'terrain-and-fortifications' });
    claim({ kind: 'other', subject: 'A turncoat' });
    expect(tallyStandingOf(play.war, battle).points.value).toBe(60);
    expect(objection({ kind: 'divination-spells', spell: 'Contact other plane' })).toContain('counts once');
    expect(objection({ kind: 'knowledge-skill', subject: 'geography' })).toContain('counts once');
    expect(objection({ kind: 'knowledge-skill', subject: 'History' })).toBeUndefined();
  });

  it('is only for player characters', () => {
    expect(eve().objection({ kind: 'scouting', by: 'A spy', pc: false })).toContain('Only player characters');
  });

  it('by leadership needs a score of 10 as the battle starts', () => {
    const { play, objection, begin } = eve();
    const [lesser, greater] = [4, 5].map((rating) => ({
      kind: 'leadership',
      commander: play.officer('Ysolde', rating),
    }));
    expect([objection(lesser), objection(greater)]).toEqual([expect.stringContaining('score of 9'), undefined]);
    begin();
    expect(objection(greater)).toContain('has started');
  });

  it('by scouting or divination comes before the battle, but for vision', () => {
    const { objection, begin } = eve();
    begin();
    const claims = [
      { kind: 'scouting' },
      ...['Commune', 'Legend lore', 'Vision'].map((spell) => ({ kind: 'divination-spells', spell })),
    ];
    expect(claims.map((claim) => objection(claim) !== undefined)).toEqual([true, true, true, false]);
  });
});

describe('the tally', () => {
  it('gives the players’ side −4, nothing or +4 by the GM’s totals, once', () => {
    const { play, scene, battle, claim, conditions, begin } = eve();
    play.act('tally.set', { battle, winAt: 30, loseAt: 0 });
    expect(conditions()).toEqual([[], [PCS_LOST.id]]);
    claim({ kind: 'scouting' });
    expect(conditions()).toEqual([[], []]);
    begin();
    for (const points of [20, 100])
      play.act('scene.addObjective', { scene, name: `Worth ${points}`, points, achieved: true });
    expect(conditions()).toEqual([[], [PCS_WON.id]]);
    play.act('campaign.setScenes', { on: false });
    expect(conditions()).toEqual([[], []]);
  });

  it.each([null, 1])('for side %s follows the players’ army when the sides are swapped', (side) => {
    const { play, battle, conditions } = eve();
    play.act('tally.set', { battle, side, winAt: 0 });
    play.act('battle.swapSides', { battle });
    expect(conditions()).toEqual([[PCS_WON.id], []]);
  });

  it('refuses a losing total that is not below the winning one', () => {
    const { play, battle } = eve();
    expect(play.objection('tally.set', { battle, winAt: 30, loseAt: 30 }).field).toBe('loseAt');
  });

  it('passes into the report with its scenes, whose fighting ends', () => {
    const { play, scene, begin, finish } = eve();
    play.act('scene.addObjective', { scene, name: 'Hold the gate', points: 50, achieved: true });
    begin();
    const report = finish();
    expect(report.scenes).toMatchObject({
      tally: { side: 1, amount: 4, points: { value: 50 } },
      scenes: [{ title: 'The gate', lines: ['Achieved: Hold the gate.'] }],
    });
    expect(play.war.get(scene)).toMatchObject({ battle: null, report: report.id, stage: 'over' });
  });

  it('goes with a discarded battle, whose scenes stay with their day', () => {
    const { play, scene, battle, claim } = eve();
    claim({ kind: 'scouting' });
    play.act('battle.discard', { battle });
    expect([play.war.all('tally'), play.war.get(scene).battle]).toEqual([[], null]);
  });
});

describe('a bought engine', () => {
  const field = ({ play, scene, unit }, type) => play.act('siege.add', { scene, unit, type });

  it('is given a type, and no more are fielded than were bought', () => {
    const war = eve();
    for (const type of ['scorpion', 'siege-tower']) field(war, type);
    expect(war.engines().engineTypes).toEqual(['scorpion', 'siege-tower']);
    expect(() => field(war, 'scorpion')).toThrow('already in a scene');
  });

  it('leaves its unit when it is wrecked', () => {
    const war = eve();
    const [scorpion, tower] = ['scorpion', 'siege-tower'].map((type) => field(war, type));
    war.play.act('scene.harm', { piece: scorpion, amount: 105 });
    expect(war.engines()).toMatchObject({ value: 1, engineTypes: ['siege-tower'], paid: 15 });
    war.play.act('scene.harm', { piece: tower, amount: 245 });
    expect(war.engines()).toBeUndefined();
  });

  it('wrecked during a battle stops fighting at once, and is lost only once', () => {
    const war = eve();
    const [scorpion] = ['scorpion', 'siege-tower'].map((type) => field(war, type));
    war.begin();
    war.play.act('scene.harm', { piece: scorpion, amount: 105 });
    expect(fieldedAs(war.play.war, war.unit).enginesLost).toBe(1);
    expect(() => field(war, 'scorpion')).toThrow('already in a scene');
    war.finish();
    expect(war.engines()).toMatchObject({ value: 1, engineTypes: ['siege-tower'] });
  });
});

describe('casualties', () => {
  it('change a unit’s hp only when the GM says so', () => {
    const { play, scene, unit } = eve();
    play.act('scene.harm', { piece: play.add('Pikemen', { unit, members: [{ count: 100, will: 0 }] }), amount: 70 });
    expect([play.war.get(unit).hp, casualtiesOf(play.war, scene)]).toEqual([
      16,
      [{ unit, soldiers: 70, suggestedHp: 2 }],
    ]);
    play.act('scene.chargeCasualties', { scene, unit, hp: 2 });
    expect([play.war.get(unit).hp, casualtiesOf(play.war, scene)]).toEqual([14, []]);
  });

  it('go to the battle that the unit is fighting', () => {
    const { play, scene, unit, begin, finish } = eve();
    begin();
    play.act('scene.harm', { piece: play.add('Pikemen', { unit }), amount: 6 });
    play.act('scene.chargeCasualties', { scene, unit, hp: 3 });
    expect(fieldedAs(play.war, unit).hp).toBe(13);
    finish();
    expect(play.war.get(unit).hp).toBe(13);
  });
});
