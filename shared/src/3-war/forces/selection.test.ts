import { describe, expect, it } from 'vitest';
import { Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';

function facing(troops = PIKES) {
  const play = new Aldmark();
  const unit = play.muster({ ...troops, resources: [{ key: 'improved-armor' }] });
  const commander = play.commission({ unit, office: 'warden' });
  const sides = [{ units: [unit] }, { units: [play.muster(LEVY, play.foe)] }];
  return { play, unit, commander, sides };
}

describe('a unit in a battle', () => {
  it('cannot be changed under it, nor can its commander, until it is discarded', () => {
    const { play, unit, commander, sides } = facing();
    const reserve = play.muster(PIKES);
    const rival = play.commission({ name: 'Brand' });
    const changes = [
      ['unit.edit', { unit, hp: 3 }],
      ['unit.buy', { units: [reserve, unit], resource: { key: 'ranged-weapons' } }],
      ['unit.split', { unit, size: 'IV' }],
      ['unit.merge', { units: [reserve, unit] }],
      ['unit.disband', { units: [unit] }],
      ['unit.set', { units: [unit], cutOff: true }],
      ['unit.addRuling', { units: [unit], name: 'Mud', figure: 'om', mode: 'add', amount: -1 }],
      ['gear.give', { from: unit, key: 'improved-armor', to: [reserve] }],
      ['commander.assign', { commander, unit: reserve }],
      ['commander.assign', { commander: rival, unit }],
      ['commander.appoint', { commander: rival, office: 'warden' }],
      ['commander.learn', { commander, boon: 'triage' }],
      ['commander.edit', { commander, leadership: 18 }],
      ['commander.retire', { commander }],
    ];
    const refusals = () => new Set(changes.map(([name, input]) => play.failure(name, input, OVERRULE)?.message));
    const battle = play.act('battle.plan', { name: 'the Ford', sides });
    expect(refusals()).toEqual(new Set([undefined]));
    play.act('battle.begin', { battle, trials: 0 });
    expect(refusals()).toEqual(new Set(['Pikes #1 is fighting in the Ford. Conclude or discard that battle first.']));
    expect(play.failure('unit.set', { units: [unit], revealed: 'seen' })).toBeNull();
    play.act('battle.discard', { battle });
    expect(refusals()).toEqual(new Set([undefined]));
  });

  it('that is only planned keeps it from beginning once disbanded', () => {
    const { play, unit, sides } = facing();
    const battle = play.act('battle.plan', { sides });
    play.act('unit.disband', { units: [unit] }, OVERRULE);
    expect(play.failure('battle.begin', { battle, trials: 0 }).kind).toBe('refused');
  });
});

it('a report still names a victor who has since retired, and her disbanded unit', () => {
  const { play, unit, commander, sides } = facing({ ...PIKES, hd: 20, ac: 30 });
  const report = play.act('battle.fight', { sides, trials: 0 });
  play.act('commander.retire', { commander });
  play.act('unit.disband', { units: [unit] });
  expect(play.war.get(report).forces[0]).toMatchObject({
    name: 'Pikes',
    fate: 'victorious',
    commander: { id: commander, name: 'Ysolde' },
  });
  expect(play.war.get(commander).status).toBe('retired');
});
