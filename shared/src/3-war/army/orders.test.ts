import { describe, expect, it } from 'vitest';
import { ALDMARK, Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';
import { conditionsOf } from './conditions';

describe('an edit', () => {
  it('is logged as a ruling, with hp following the maximum', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.act('unit.edit', { unit, hp: 10 });
    play.act('unit.edit', { unit, troops: { hd: 3, ac: 15 } });
    expect(play.lastEntry).toMatchObject({
      topic: 'ruling',
      text: 'Pikes is edited: HD 2 → 3; AC 14 → 15; hp 10 → 14.',
    });
  });

  it('of the name alone is no ruling, and changes nothing else', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, morale: 15, creature: 'Dwarf', abilities: [{ key: 'trample' }] });
    const before = play.war.get(unit);
    play.act('unit.edit', { unit, troops: { name: 'Halberds' } });
    expect([play.war.get(unit), play.lastEntry.topic]).toEqual([{ ...before, name: 'Halberds' }, 'army']);
  });

  it.each([
    [{ hp: 17 }, 'hp'],
    [{ hp: 0 }, 'hp'],
    [{ unpaidWeeks: 2 }, 'arrears'],
  ])('refuses %j', (fields, field) => {
    const play = new Aldmark();
    expect(play.failure('unit.edit', { unit: play.muster(PIKES), ...fields })).toMatchObject({
      kind: 'refused',
      field,
    });
  });

  it('of two engines down to one keeps the price and the type of one', () => {
    const play = new Aldmark();
    const unit = play.muster({
      ...PIKES,
      resources: [{ key: 'siege-engines', value: 2, engineTypes: ['ram', 'tower'] }],
    });
    const edit = { unit, troops: { resources: [{ ...play.war.get(unit).resources[0], value: 1 }] } };
    expect(play.failure('unit.edit', edit).message).toMatch(/gear bought for 15 BP/);
    play.act('unit.edit', edit, OVERRULE);
    expect(play.war.get(unit).resources).toEqual([{ key: 'siege-engines', value: 1, paid: 15, engineTypes: ['ram'] }]);
  });

  it('to another polity leaves the commander and the pay order behind', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.commission({ unit });
    play.act('polity.setPayOrder', { polity: ALDMARK, units: [unit] });
    expect(play.failure('unit.edit', { unit, polity: play.foe }).cautions).toEqual([
      'Ysolde does not change sides with Pikes, and would give up command of it.',
    ]);
    play.act('unit.edit', { unit, polity: play.foe }, OVERRULE);
    expect([play.war.get(unit).commander, play.war.get(ALDMARK).payOrder]).toEqual([null, []]);
  });
});

describe('a ruling', () => {
  it('holds for its days on every unit, or until it is lifted', () => {
    const play = new Aldmark();
    const units = [play.muster(PIKES), play.muster(LEVY)];
    const scores = () => units.flatMap((id) => [play.figures(id).om, play.figures(id).ac]);
    play.act('unit.addRuling', { units, name: 'Mud', figure: 'om', mode: 'add', amount: -2, days: 2 });
    play.act('unit.addRuling', { units, name: 'Ward', figure: 'ac', mode: 'set', amount: 18 });
    play.act('time.advance', { from: 0, days: 1 });
    expect(scores()).toEqual([2, 18, 0, 18]);
    play.act('time.advance', { from: 1, days: 1 });
    const lift = { unit: units[0], ruling: play.war.get(units[0]).rulings[0] };
    play.act('unit.liftRuling', lift);
    expect(scores()).toEqual([4, 14, 2, 18]);
    play.act('unit.addRuling', { units, name: 'Rain', figure: 'om', mode: 'add', amount: -1 });
    expect(play.failure('unit.liftRuling', lift).message).toMatch(/^Ward has already lapsed/);
  });
});

describe('a unit’s circumstances', () => {
  it('let it live off the land only under a commander who knows how', () => {
    const play = new Aldmark();
    const units = [play.muster({ ...PIKES, move: 9, resources: [{ key: 'siege-engines' }] })];
    expect(play.failure('unit.set', { units, livingOffTheLand: true }).message).toMatch(/First give Pikes a commander/);
    play.commission({ unit: units[0], office: 'marshal' });
    play.act('unit.set', { units, livingOffTheLand: true, cutOff: true });
    expect(play.figures(units[0])).toMatchObject({ consumption: 2, speed: 1.5 });
    expect(conditionsOf(play.war, play.war.get(units[0])).map(({ name }) => name)).toEqual(['Cut off', 'Foraging']);
  });

  it.each([
    ['commander.capture', { captor: null, ransom: 1 }],
    ['commander.retire', { dead: true }],
    ['commander.assign', { unit: null }],
    ['commander.forget', { boon: 'live-off-the-land' }],
  ])('do not include foraging after %s', (name, input) => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.forage(unit);
    play.act(name, { commander: play.war.get(unit).commander, ...input });
    expect(conditionsOf(play.war, play.war.get(unit))).toEqual([]);
  });

  it('end its march when it is stationed or disbanded', () => {
    const play = new Aldmark();
    const [pikes, levy] = [play.muster(PIKES), play.muster(LEVY)];
    play.act('march.begin', { units: [pikes, levy], to: { name: 'Ford' }, hexes: 9 });
    play.act('unit.set', { units: [pikes], place: play.war.all('place')[0].id });
    expect(play.war.all('march')).toMatchObject([{ units: [levy] }]);
    play.act('unit.disband', { units: [levy] });
    expect(play.war.all('march')).toEqual([]);
  });

  it('are fixed once it is out of the war, until it is restored', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.act('unit.disband', { units: [unit] });
    expect(play.failure('unit.edit', { unit, hp: 3 }).message).toMatch(/Restore it first/);
    play.act('unit.restore', { unit });
    expect([play.war.get(unit).status, play.lastEntry.topic]).toEqual(['active', 'ruling']);
  });
});

it('a retired polity gains no unit, commander, captive or gear', () => {
  const play = new Aldmark();
  const polity = play.foe;
  const [fallen, unit] = [play.muster({ ...PIKES, resources: [{ key: 'improved-armor' }] }, polity), play.muster(LEVY)];
  const commander = play.commission();
  play.act('unit.disband', { units: [fallen] });
  play.act('polity.retire', { polity }, OVERRULE);
  const attempts = [
    ['unit.clone', { units: [fallen], paid: false }],
    ['unit.muster', { polity, troops: LEVY, paid: false }],
    ['unit.import', { polity, troops: [LEVY] }],
    ['unit.restore', { unit: fallen }],
    ['unit.edit', { unit, polity }],
    ['gear.give', { from: play.war.all('gear')[0].id, to: [unit] }],
    ['commander.create', { polity, name: 'Brand', level: 1, leadership: 10 }],
    ['commander.edit', { commander, polity }],
    ['commander.capture', { commander, captor: polity, ransom: 1 }],
  ];
  for (const [name, input] of attempts) {
    expect(play.failure(name, input, OVERRULE)?.message, name).toMatch(/^Gravemarch is out of the war/);
  }
});

it('a unit saved as a template replaces other troops of its name only when overruled', () => {
  const play = new Aldmark();
  const [first, second] = [play.muster(LEVY), play.muster({ ...LEVY, ac: 15 })];
  play.act('template.fromUnits', { units: [first] });
  expect(play.failure('template.fromUnits', { units: [first] })).toBeNull();
  expect(play.failure('template.fromUnits', { units: [second] }).message).toMatch(/^Levy #2 would replace/);
});
