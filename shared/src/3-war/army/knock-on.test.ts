import { describe, expect, it } from 'vitest';
import { Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';
import { unitsIn } from '../forces/engagements';
import { labelOf } from '../forces/labels';
import { payOrderOf } from '../forces/pay-order';

const MOUNTS = { key: 'mounts', value: 3 };

function planned() {
  const play = new Aldmark();
  const [ford, keep] = ['Ford', 'Keep'].map((name) => play.act('place.add', { name }));
  const [pikes, spears, spare] = ['Pikes', 'Spears', 'Spare'].map((name) =>
    play.raise({ ...PIKES, name }, { place: ford }),
  );
  const foe = play.raise(LEVY, { polity: play.foe, place: ford });
  const battle = play.act('battle.plan', { place: ford, sides: [{ units: [pikes, spears] }, { units: [foe] }] });
  return { play, ford, keep, pikes, spears, spare, foe, fielded: () => unitsIn(play.war.get(battle)) };
}

describe('a planned battle', () => {
  it('keeps every man of a unit that splits, as the pay order does', () => {
    const { play, pikes, spears, spare, foe, fielded } = planned();
    const parts = play.act('unit.split', { unit: pikes, size: 'IV' });
    expect(fielded()).toEqual([...parts, spears, foe]);
    expect(payOrderOf(play.war, play.war.get(play.home)).map(({ id }) => id)).toEqual([...parts, spears, spare]);
  });

  it('follows a merger, and cautions if that changes its strength', () => {
    const { play, pikes, spears, spare, foe, fielded } = planned();
    expect(play.failure('unit.merge', { units: [spears, pikes] })).toBeNull();
    expect(play.failure('unit.merge', { units: [spare, pikes] }).cautions).toEqual([
      'Battle of Ford is planned with Pikes, which would bring all the merged men to one side of it.',
    ]);
    play.act('unit.merge', { units: [spare, pikes] }, OVERRULE);
    expect(fielded()).toEqual([spare, spears, foe]);
  });

  it('is named by whatever would take a unit from it', () => {
    const { play, keep, pikes, spare } = planned();
    const cautions = (unit) =>
      [
        ['unit.disband', { units: [unit] }],
        ['unit.set', { units: [unit], place: keep }],
        ['march.begin', { units: [unit], to: keep, hexes: 9 }],
        ['unit.edit', { unit, polity: play.foe }],
      ].flatMap(([name, input]) => play.failure(name, input)?.cautions ?? []);
    const fates = ['be left out of it', 'be away from Ford', 'be away from Ford', 'stay on its old side there'];
    expect(cautions(pikes)).toEqual(fates.map((fate) => `Battle of Ford is planned with Pikes, which would ${fate}.`));
    expect(cautions(spare)).toEqual([]);
  });
});

it('a place is not removed unasked from behind a column, nor with its buildings', () => {
  const play = new Aldmark();
  const place = play.act('place.add', { name: 'Ford', polity: play.home });
  play.act('place.build', { place, building: 'castle', free: true });
  play.act('march.begin', { units: [play.raise(PIKES, { place })], to: { name: 'Keep' }, hexes: 9 });
  expect(play.failure('place.remove', { place }).cautions).toEqual([
    'Pikes set out from Ford, and could not turn back.',
    'Ford has 1 building, which would be lost with it.',
  ]);
});

describe('gear', () => {
  it.each([true, false])('of a retired polity’s disbanded army goes with its stores (conquered: %s)', (conquered) => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, resources: [MOUNTS] });
    const news = play.act('polity.retire', { polity: play.home, heir: conquered ? play.foe : null });
    expect(news.join(' ')).toContain('take in Mounts (3) for 500 men');
    expect(play.war.all('gear')).toMatchObject([{ polity: conquered ? play.foe : play.home, size: 'V' }]);
    expect(play.war.get(unit).resources).toEqual([]);
  });

  it('is not stretched over a larger unit unasked', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, resources: [MOUNTS] });
    expect(play.failure('unit.edit', { unit, troops: { size: 'VIII' } }).cautions).toEqual([
      'Mounts (3) for 500 men would have to serve 2,000 men, with no more paid.',
    ]);
    expect(play.failure('unit.edit', { unit, troops: { size: 'IV' } })).toBeNull();
  });
});

describe('namesakes', () => {
  it('keep their numbers when one leaves, and the chronicle, which players read, gives none', () => {
    const play = new Aldmark();
    const units = [play.raise(PIKES), play.raise(PIKES), play.raise(PIKES, { polity: play.foe })];
    play.act('unit.merge', { units: [units[1], units[0]] });
    expect(units.map((id) => labelOf(play.war, play.war.get(id)))).toEqual(['Pikes #1', 'Pikes #2', 'Pikes #3']);
    expect(play.war.all('entry').at(-1).text).toBe('2 units named Pikes merge as Pikes, Size VI.');
  });

  it('are numbered when their polity retires', () => {
    const play = new Aldmark();
    play.commission({ name: 'Bob' });
    play.commission({ name: 'Bob' });
    expect(play.act('polity.retire', { polity: play.home }).join(' ')).toContain(
      'Bob #1 and Bob #2 will serve no more',
    );
  });
});
