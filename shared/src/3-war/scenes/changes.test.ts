import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal';
import { aurasOver } from './auras/reach';
import { casualtiesOf } from './casualties';
import { piecesIn } from './field/pieces';
import { combatantsIn, soldiersStanding } from './morale/combatant';
import { sceneReference } from './reference';
import { sceneSummary } from './summary';

const TEN = [{ count: 10, will: 0 }];

describe('editing hp', () => {
  it.each([1, 3, 12])('to %i each neither kills nor revives', (hpEach) => {
    const play = new Rehearsal();
    const cast = [play.add('Pikes', { members: TEN }), play.add('Hurt'), play.add('Down')];
    for (const [place, amount] of [4, 5, 6].entries()) play.act('scene.harm', { piece: cast[place], amount });
    for (const combatant of cast) play.act('scene.editCombatant', { combatant, hpEach });
    expect(combatantsIn(play.war, play.scene).map(soldiersStanding)).toEqual([6, 1, 0]);
  });

  it('cannot leave a squad with only its fallen', () => {
    const play = new Rehearsal();
    const combatant = play.add('Pikes', { members: TEN });
    play.act('scene.harm', { piece: combatant, amount: 4 });
    expect(play.objection('scene.editCombatant', { combatant, members: [{ count: 3, will: 0 }] }).message).toContain(
      'at least 5',
    );
  });
});

it('allies brought from another scene of the battle are charged only for their new losses', () => {
  const play = new Rehearsal();
  const { scene, polity } = play;
  const unit = play.act(
    'unit.muster',
    { polity, troops: { name: 'Pikes', size: 'V', hd: 2, ac: 14 } },
    { overrule: true },
  );
  const battle = play.act('battle.plan', {});
  play.act('scene.edit', { scene, battle });
  play.act('scene.harm', { piece: play.add('Pikes', { members: TEN, unit }), amount: 4 });
  const next = play.act('scene.begin', { title: 'The keep', battle, alliesFrom: scene });
  play.act('scene.harm', { piece: combatantsIn(play.war, next)[0].id, amount: 1 });
  expect([scene, next].map((id) => casualtiesOf(play.war, id)[0].soldiers)).toEqual([4, 1]);
  play.act('scene.chargeCasualties', { scene, unit, hp: 1 });
  expect(play.objection('scene.chargeCasualties', { scene, unit, hp: 1 }).message).toContain('no losses');
});

it.each(['dead', 'captive', 'retired'])('a commander who is %s gives no aura, and joins no new scene', (status) => {
  const play = new Rehearsal();
  const { commander } = play.war.get(play.bearer('protective-commander'));
  const hob = play.add('Hob');
  expect(aurasOver(play.war, play.war.get(hob))).toHaveLength(1);
  play.war.apply({ put: [{ ...play.war.get(commander), status }], del: [] });
  expect(aurasOver(play.war, play.war.get(hob))).toEqual([]);
  const next = play.act('scene.begin', { title: 'The keep', alliesFrom: play.scene });
  expect(combatantsIn(play.war, next)).toMatchObject([{ name: 'Hob' }]);
});

it.each([
  ['siege.remove', {}],
  ['siege.send', { scene: null }],
  ['siege.edit', { name: 'Old Grudge' }],
])('a closed scene reads the same after %s', (change, input) => {
  const play = new Rehearsal();
  const { scene } = play;
  const engine = play.act('siege.add', { scene, type: 'light-ballista' });
  play.act('siege.aim', { engine, name: 'the gate', range: 100 });
  play.pass(3, [20, 2, 10]);
  play.act('scene.close', { scene });
  const { log } = play;
  play.act(change, { engine, ...input });
  expect([sceneSummary(play.war, play.war.get(scene)), play.log]).toEqual([
    ['Light ballista hit with 1 of 1 shot.'],
    log,
  ]);
});

it('an objective, an advantage or a round that is sent twice is taken once', () => {
  const play = new Rehearsal();
  const { scene } = play;
  const battle = play.act('battle.plan', {});
  for (const name of ['Gate', 'Keep']) play.act('scene.addObjective', { scene, name, points: 10 });
  for (const kind of ['scouting', 'terrain-and-fortifications']) play.act('tally.claim', { battle, kind });
  const orders = {
    'scene.removeObjective': { scene, objective: { name: 'Gate', points: 10, achieved: false } },
    'scene.achieve': { scene, objective: { name: 'Keep', points: 10, achieved: false } },
    'tally.withdraw': { battle, advantage: { kind: 'scouting', by: 'The party' } },
    'scene.pass': { scene, round: 1 },
  };
  for (const [name, input] of Object.entries(orders)) {
    play.act(name, input);
    expect(play.objection(name, input).kind).toBe('refused');
  }
  expect(play.war.get(scene)).toMatchObject({ round: 2, objectives: [{ name: 'Keep', achieved: true }] });
});

it('no two things in a scene share a name', () => {
  const play = new Rehearsal();
  const { scene } = play;
  for (const _ of [1, 2]) {
    play.act('scene.addCombatant', { scene, name: 'Orc', copies: 2 });
    play.act('siege.add', { scene, type: 'scorpion' });
  }
  const pieces = piecesIn(play.war, scene);
  expect(pieces.map(({ name }) => name)).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4', 'Scorpion', 'Scorpion 2']);
  expect(play.objection('scene.editCombatant', { combatant: pieces[0].id, name: 'orc 2' }).field).toBe('name');
});

it('the reference follows the campaign’s tables', () => {
  const play = new Rehearsal();
  play.act('table.edit', { table: 'siege-engines', row: 'siege-tower', column: 'crew', value: 12 });
  play.act('table.edit', { table: 'walls', row: 'wood', column: 'hp', value: 1000 });
  const entries = sceneReference(play.war).flatMap((chapter) => chapter.entries);
  const summary = (name) => entries.find((entry) => entry.name === name).summary;
  expect(summary('Siege tower')).toContain('Crew: 12');
  expect(summary('Walls')).toContain('Wood · Hardness: 5; hp: 1,000');
});
