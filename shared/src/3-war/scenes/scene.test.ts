import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textsIn } from '../../6-app/journal/texts';
import { perform } from '../../6-app/registry/perform';
import { PRESENT_KINDS } from '../../6-app/registry/schemas';
import { Rehearsal } from '../../testing/rehearsal';
import { scenesOf } from '../battle/victory-points';
import { piecesIn } from './field/pieces';
import { combatantsIn, headCount } from './morale/combatant';
import { ENGINE_TYPES } from './siege/engine-types';
import { sceneSummary } from './summary';

describe('a scene', () => {
  it('logs each roll with its sum, and marks the typed ones', () => {
    const play = new Rehearsal();
    play.roll('scene.checkMorale', { combatant: play.add('Hob', { members: [{ count: 1, will: 3 }] }) }, [17]);
    expect(play.log.at(-1)).toMatchObject({
      text: 'Hob: morale check passed.',
      roll: { rolled: 17, typed: true, bonus: [[expect.any(String), 3]], dc: [[expect.any(String), 20]] },
    });
  });

  it('can be discarded, which takes its points from its battle, and reopened', () => {
    const play = new Rehearsal();
    const { scene } = play;
    const battle = play.act('battle.plan', {});
    play.act('scene.edit', { scene, battle });
    play.act('scene.discard', { scene });
    expect(scenesOf(play.war, battle)).toEqual([]);
    expect(play.war.get(scene)).toMatchObject({ discarded: true, closed: true });
    play.act('scene.reopen', { scene });
    expect(play.war.get(scene)).toMatchObject({ discarded: false, closed: false });
  });

  it('tells the chronicle how it went when it closes, and then takes no more play', () => {
    const play = new Rehearsal();
    const { scene } = play;
    const gate = play.act('scene.addStructure', { scene, name: 'Gate', material: 'wood' });
    play.act('scene.harm', { piece: gate, amount: 65 });
    play.act('scene.harm', { piece: play.add('Orcs', { members: [{ count: 10, will: 0 }] }), amount: 3 });
    play.act('scene.close', { scene });
    expect(play.war.all('entry').at(-1).text).toBe('The scene closes: The gate. Gate was breached. Orcs lost 3 of 10.');
    expect(play.objection('scene.pass', { scene }).message).toContain('reopen');
  });

  it('stops its engines with the fighting, and remembers one that is sent elsewhere', () => {
    const play = new Rehearsal();
    const { scene } = play;
    const engine = play.act('siege.add', { scene, type: 'light-ballista' });
    play.act('siege.aim', { engine, name: 'the gate', range: 100 });
    play.pass(3, [20, 2, 10]);
    play.act('scene.setStage', { scene, stage: 'over' });
    play.pass(100);
    play.act('siege.send', { engine, scene: null });
    expect(sceneSummary(play.war, play.war.get(scene))).toEqual(['Light ballista hit with 1 of 1 shot.']);
  });

  it('can take on the allies of another, rested', () => {
    const play = new Rehearsal();
    play.act('scene.harm', { piece: play.add('Hob'), amount: 2 });
    play.add('Orc', { side: 'enemies' });
    const next = play.act('scene.begin', { title: 'The keep', alliesFrom: play.scene });
    expect(combatantsIn(play.war, next)).toMatchObject([{ name: 'Hob', damage: 0 }]);
  });

  it('cannot be played while the Rules of War are off', () => {
    const play = new Rehearsal();
    play.act('campaign.setScenes', { on: false });
    expect(play.objection('scene.pass', { scene: play.scene }).message).toContain('are off');
  });

  it('survives any run of actions: nothing dangles, wounds stay in bounds, and each step can be taken back', () => {
    const moves = [
      (scene, _, n) => ['siege.add', { scene, type: ENGINE_TYPES[n % 9] }],
      (scene, _, n) => ['scene.addCombatant', { scene, name: 'Hob', members: [{ count: 1 + (n % 7), will: 0 }] }],
      (scene) => ['scene.addStructure', { scene, name: 'Gate', material: 'wood' }],
      (_, [engine, piece], n) => [
        'siege.aim',
        { engine, name: 'It', range: n, marks: [{ piece, right: 0, beyond: 0 }] },
      ],
      (_, [engine, combatant]) => ['siege.edit', { engine, crew: { combatant } }],
      (scene, [leader, piece]) => ['scene.volley', { scene, leader, marks: [{ piece, right: 0, beyond: 0 }] }],
      (scene, [bomber, piece]) => ['scene.drop', { scene, bomber, marks: [{ piece, right: 0, beyond: 0 }] }],
      (_, [rallier, listener]) => ['scene.rally', { rallier, listeners: [listener] }],
      (_, [combatant, leader]) => ['scene.setNear', { combatant, leader, near: false }],
      (_, [piece], n) => ['scene.harm', { piece, amount: n + 1 }],
      (_, [piece]) => ['scene.removePiece', { piece }],
      (_, [engine]) => ['siege.remove', { engine }],
      (_, [engine]) => ['siege.send', { engine, scene: null }],
      (scene, _, n) => ['scene.pass', { scene, rounds: 1 + (n % 12) }],
    ];
    const step = fc.tuple(fc.constantFrom(...moves), fc.nat(), fc.nat(), fc.nat(300));
    const present = (war) => PRESENT_KINDS.flatMap((kind) => war.all(kind));
    fc.assert(
      fc.property(fc.array(step, { minLength: 60, maxLength: 80 }), (steps) => {
        const { war, scene } = new Rehearsal();
        const start = present(war);
        const reverses = steps.flatMap(([move, one, other, n]) => {
          const pieces = piecesIn(war, scene);
          const [name, input] = move(
            scene,
            [one, other].map((place) => pieces[place % pieces.length]?.id),
            n,
          );
          const result = perform(war, name, input, { overrule: true });
          return result.ok ? [war.apply(result.value.change)] : [];
        });
        const references = present(war).flatMap((record) => textsIn(record, 'reference'));
        expect(references.filter((id) => !war.find(id))).toEqual([]);
        for (const each of combatantsIn(war, scene))
          expect(each.damage).toBeLessThanOrEqual(each.hpEach * headCount(each));
        for (const reverse of reverses.toReversed()) war.apply(reverse);
        expect(present(war)).toEqual(start);
      }),
      { seed: 6, numRuns: 20 },
    );
  });
});
