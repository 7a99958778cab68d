import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal';
import { moraleBonus, triggersDue } from './check';
import { conditionOf } from './combatant';

function soldier(condition = 'normal', profile = {}) {
  const play = new Rehearsal();
  const { scene } = play;
  const combatant = play.add('Hob', { hpEach: 10, ...profile });
  const rallier = play.add('Sergeant', { hpEach: 20, pc: true });
  play.act('scene.setCondition', { combatant, condition });
  return {
    play,
    scene,
    combatant,
    rallier,
    now: () => conditionOf(play.war.get(combatant)),
    due: () => triggersDue(play.war, play.war.get(combatant)),
    check: (...totals) => play.roll('scene.checkMorale', { combatant }, totals),
    /** A rally whose total is as given. */
    rally: (total, more = {}) =>
      play.roll(
        'scene.rally',
        { rallier, listeners: [combatant], modifiers: [{ name: 'Test', amount: total - 10 }], ...more },
        [10],
      ),
  };
}

describe('a morale check', () => {
  it.each([
    ['normal', 2, 18, 'normal'],
    ['normal', 2, 17, 'shaken'],
    ['normal', 2, 9, 'shaken'],
    ['normal', 2, 8, 'frightened'],
    ['heartened', 0, 9, 'shaken'],
    ['heartened', 0, 19, 'heartened'],
    ['shaken', 2, 19, 'frightened'],
    ['shaken', 0, 2, 'panicked'],
    ['normal', -5, 20, 'normal'],
    ['normal', 30, 1, 'shaken'],
    ['normal', 0, 1, 'frightened'],
  ])('from %s with Will %i and a roll of %i ends %s', (from, will, die, to) => {
    const { check, now } = soldier(from, { members: [{ count: 1, will }] });
    check(die);
    expect(now()).toBe(to);
  });

  it('crazes on a natural 1 that would end at panicked', () => {
    const { play, combatant, check } = soldier('shaken');
    check(1, 2);
    expect(play.war.get(combatant)).toMatchObject({ condition: 'crazed', craze: 'cowers' });
  });

  it('falls due at half hp, once a battle, and is made as the round is played', () => {
    const { play, combatant: piece, due, now } = soldier();
    play.act('scene.harm', { piece, amount: 4 });
    expect(due()).toEqual([]);
    play.act('scene.harm', { piece, amount: 1 });
    expect(due()).toEqual(['wounds']);
    play.pass(3, [15]);
    play.act('scene.harm', { piece, amount: 5, how: 'heal' });
    play.act('scene.harm', { piece, amount: 6 });
    expect([due(), now()]).toEqual([[], 'shaken']);
  });

  it('falls due when half of a creature’s comrades cannot fight, the fleeing included', () => {
    const { play, due } = soldier('normal', { band: 'Watch' });
    const [dead, fleeing] = ['A', 'B', 'C', 'D'].map((name) => play.add(name, { band: 'Watch' }));
    play.act('scene.harm', { piece: dead, amount: 6 });
    expect(due()).toEqual([]);
    play.act('scene.setCondition', { combatant: fleeing, condition: 'frightened' });
    expect(due()).toEqual(['casualties']);
  });

  it('is made by a squad only at half casualties, on its average Will rounded down', () => {
    const members = [
      { count: 9, will: 1 },
      { count: 1, will: 10 },
    ];
    const { play, combatant: piece, due } = soldier('normal', { members });
    play.act('scene.harm', { piece, amount: 4 });
    expect([due(), moraleBonus(play.war, play.war.get(piece)).value]).toEqual([[], 1]);
    play.act('scene.harm', { piece, amount: 1 });
    expect(due()).toEqual(['casualties']);
  });

  it.each([
    ['normal', { pc: true }],
    ['panicked', {}],
  ])('is not asked of one who is %s, %j', (condition, profile) => {
    const { play, combatant, due } = soldier(condition, profile);
    play.act('scene.harm', { piece: combatant, amount: 9 });
    expect([due(), play.objection('scene.checkMorale', { combatant }).kind]).toEqual([[], 'caution']);
  });

  it('under a Tyrannical Commander is at +5, and any failure panics', () => {
    const { play, check, now } = soldier();
    play.bearer('tyrannical-commander');
    check(15);
    expect(now()).toBe('normal');
    check(14);
    expect(now()).toBe('panicked');
  });
});

describe('recovery', () => {
  const timeline = ({ play, now }, spans) =>
    spans.map((rounds) => {
      play.pass(rounds);
      return now();
    });

  it.each([
    ['heartened', [1], ['normal']],
    ['shaken', [99, 1], ['shaken', 'normal']],
    ['panicked', [100, 100, 99, 1], ['frightened', 'shaken', 'shaken', 'normal']],
    ['crazed', [599, 1, 100], ['crazed', 'panicked', 'frightened']],
  ])('from %s follows the clock once the fighting ends', (condition, spans, expected) => {
    const hob = soldier(condition);
    expect(timeline(hob, [700])).toEqual([condition]);
    hob.play.act('scene.setStage', { scene: hob.scene, stage: 'over' });
    expect(timeline(hob, spans)).toEqual(expected);
  });

  it.each([
    ['frightened', ['shaken', 'normal']],
    ['shaken', ['shaken', 'shaken']],
  ])('of the %s who flee the field', (condition, expected) => {
    const hob = soldier(condition);
    hob.play.act('scene.setWhereabouts', { combatant: hob.combatant, whereabouts: 'fled' });
    expect(timeline(hob, [100, 100])).toEqual(expected);
  });
});

describe('a rally', () => {
  it('makes the panicked frightened at DC 20, and then heartened at DC 30 in a later round', () => {
    const { play, rally, now, rallier, combatant } = soldier('panicked');
    rally(20);
    expect(now()).toBe('frightened');
    expect(play.objection('scene.rally', { rallier, listeners: [combatant] }).message).toContain('this round');
    play.pass(1);
    rally(30);
    expect(now()).toBe('heartened');
  });

  it('by a lieutenant is at +3, and a natural 20 is no sure thing', () => {
    const { play, combatant, now } = soldier('shaken');
    const rallier = play.add('Lieutenant', { commander: play.officer('Lieutenant', 3) });
    play.roll('scene.rally', { rallier, listeners: [combatant], modifiers: [{ name: 'Din', amount: -4 }] }, [20]);
    expect(now()).toBe('shaken');
    play.pass(10);
    play.roll('scene.rally', { rallier, listeners: [combatant] }, [17]);
    expect(now()).toBe('normal');
  });

  it('is one roll, which gives each listener the best that it reaches', () => {
    const { play, combatant, rally } = soldier('panicked');
    const others = ['frightened', 'shaken'].map((condition) => {
      const other = play.add(condition);
      play.act('scene.setCondition', { combatant: other, condition });
      return other;
    });
    rally(25, { listeners: [combatant, ...others] });
    expect([combatant, ...others].map((id) => play.war.get(id).condition)).toEqual(['shaken', 'normal', 'heartened']);
  });

  it('is at −2 for a minute after one has failed', () => {
    const { play, rally, now } = soldier('shaken');
    rally(19);
    play.pass(9);
    rally(21);
    expect(now()).toBe('shaken');
    play.pass(10);
    rally(20);
    expect(now()).toBe('normal');
  });

  it('takes the table’s modifiers', () => {
    const { play, rallier, rally } = soldier('shaken');
    play.act('scene.editCombatant', { combatant: rallier, persuasive: true, charisma: 1 });
    play.act('scene.harm', { piece: rallier, amount: 10 });
    rally(10, { enemiesFleeing: true, noEnemyInSight: true });
    expect(play.log.findLast(({ roll }) => roll).roll.bonus.map(([, amount]) => amount)).toEqual([1, 2, -2, 2, 5]);
  });

  it('leaves the crazed crazed unless it reaches shaken', () => {
    const { play, rally, now } = soldier('crazed');
    rally(24);
    expect(now()).toBe('crazed');
    play.pass(1);
    rally(25);
    expect(now()).toBe('shaken');
  });

  it('cannot be made by the shaken, nor hearten the steady in battle', () => {
    const { play, rallier, combatant } = soldier('shaken');
    expect(play.objection('scene.rally', { rallier: combatant, listeners: [rallier] }).cautions).toEqual([
      expect.stringContaining('cannot rally'),
      expect.stringContaining('only a speech'),
    ]);
  });

  it('before battle takes a minute, and each listener hears one', () => {
    const { play, scene, rally, now, combatant } = soldier();
    rally(20, { kind: 'speech' });
    expect([now(), play.war.get(scene).round]).toEqual(['heartened', 11]);
    const again = { rallier: play.add('General'), listeners: [combatant], kind: 'speech' };
    expect(play.objection('scene.rally', again).message).toContain('already heard a speech');
  });

  it('eases magical fear for one round, and leaves morale as it was', () => {
    const { play, combatant, rally, now } = soldier();
    play.act('scene.setFear', { combatant, condition: 'panicked', rounds: 2 });
    rally(25);
    expect(now()).toBe('shaken');
    play.pass(1);
    expect(now()).toBe('panicked');
    play.pass(1);
    expect(now()).toBe('normal');
  });

  it('by an Orderly Commander hastens for a round', () => {
    const { play, combatant, rally } = soldier('shaken');
    rally(20, { rallier: play.bearer('orderly-commander') });
    expect(play.war.get(combatant).hastened).toBe(true);
    play.pass(1);
    expect(play.war.get(combatant).hastened).toBe(false);
  });

  it('comes free with healing only to a Healing Commander', () => {
    const { play, rallier, combatant } = soldier('shaken');
    const healing = { listeners: [combatant], kind: 'healing' };
    expect(play.objection('scene.rally', { ...healing, rallier }).message).toContain('not a Healing Commander');
    expect(play.objection('scene.rally', { ...healing, rallier: play.bearer('healing-commander') })).toBeNull();
  });
});
