import { describe, expect, it } from 'vitest';
import { ALDMARK, Aldmark } from '../testing/aldmark';
import { LEVY, PIKES } from '../testing/test-war';
import { conditionsOf } from './conditions';

describe('an edit', () => {
  it('is logged as a ruling, with hp following the maximum', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.act('unit.edit', { unit, hp: 10 });
    play.act('unit.edit', { unit, troops: { hd: 3, ac: 15 } });
    expect(play.lastEntry).toMatchObject({
      topic: 'ruling',
      text: 'Pikes is edited: HD 2 → 3; hp 10 → 14; AC 14 → 15.',
    });
  });

  it('of the name alone is no ruling, and changes nothing else', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, morale: 15, creature: 'Dwarf', abilities: [{ key: 'Trample' }] });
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

  it('to another polity leaves the commander and the pay order behind', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.commission({ unit });
    play.act('polity.setPayOrder', { polity: ALDMARK, units: [unit] });
    play.act('unit.edit', { unit, polity: play.foe });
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
    play.act('unit.liftRuling', { unit: units[0], index: 0 });
    expect(scores()).toEqual([4, 14, 2, 18]);
  });
});

describe('a unit’s circumstances', () => {
  it('let it live off the land only under a commander who knows how', () => {
    const play = new Aldmark();
    const units = [play.muster({ ...PIKES, move: 9, resources: [{ key: 'Siege Engines' }] })];
    expect(play.failure('unit.set', { units, livingOffTheLand: true }).message).toMatch(/First give Pikes a commander/);
    play.commission({ unit: units[0], office: 'Marshal' });
    play.act('unit.set', { units, livingOffTheLand: true, cutOff: true });
    expect(play.figures(units[0])).toMatchObject({ consumption: 2, speed: 1.5 });
    expect(conditionsOf(play.war, play.war.get(units[0])).map(({ name }) => name)).toEqual(['Cut off', 'Foraging']);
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
