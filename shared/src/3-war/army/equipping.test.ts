import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';

const WEAPONS = { key: 'improved-weapons' };

describe('buying gear', () => {
  it('is refunded by undo, and charged again by redo', () => {
    const play = new Aldmark();
    play.build('smithy');
    const pikes = play.muster(PIKES);
    const state = () => [play.treasury, play.figures(pikes).om];
    const undo = play.war.apply(perform(play.war, 'unit.buy', { units: [pikes], resource: WEAPONS }).value.change);
    expect(state()).toEqual([15, 5]);
    const redo = play.war.apply(undo);
    expect(state()).toEqual([20, 4]);
    play.war.apply(redo);
    expect(state()).toEqual([15, 5]);
  });

  it('adds its Consumption once', () => {
    const play = new Aldmark();
    play.muster({ ...PIKES, resources: [WEAPONS, { key: 'ranged-weapons' }] });
    play.act('time.advance', { from: 0, defaults: true });
    expect(play.treasury).toBe(16);
  });

  it('scales to each unit, and bills its own polity', () => {
    const play = new Aldmark();
    const units = [play.muster({ ...PIKES, size: 'VI' }), play.muster(LEVY), play.muster(PIKES, play.foe)];
    expect(play.failure('unit.buy', { units, resource: WEAPONS }).cautions).toHaveLength(2);
    play.act('unit.buy', { units, resource: WEAPONS }, OVERRULE);
    expect([play.treasury, play.treasuryOf(play.foe)]).toEqual([20 - 10 - 1, 15]);
  });

  it('cautions once for many units, naming a few', () => {
    const play = new Aldmark();
    const troops = Array(300).fill({ ...LEVY, abilities: [{ key: 'mindless' }] });
    const units = play.act('unit.import', { polity: null, troops });
    expect(play.failure('unit.buy', { units, resource: { key: 'healing-potions' } }).cautions).toEqual([
      expect.stringMatching(/^Levy #1, Levy #2 and 298 other units could not use/),
    ]);
  });

  it('is refused a second time, except for engines, which add up', () => {
    const play = new Aldmark(45);
    const units = [play.muster({ ...PIKES, resources: [WEAPONS, { key: 'siege-engines', value: 1 }] })];
    expect(play.failure('unit.buy', { units, resource: WEAPONS }).message).toBe('Pikes already has Improved Weapons');
    play.act('unit.buy', { units, resource: { key: 'siege-engines', value: 2 } }, OVERRULE);
    expect([play.treasury, play.figures(units[0]).consumption]).toEqual([15, 2 + 1 + 9]);
  });
});

describe('moving gear', () => {
  const armed = (resources = [WEAPONS]) => {
    const play = new Aldmark();
    return { play, from: play.muster({ ...PIKES, resources }), key: resources[0].key };
  };

  it('costs the giver 1 Morale and no BP', () => {
    const { play, from, key } = armed();
    const levy = play.muster(LEVY);
    play.act('gear.give', { from, key, to: [levy] });
    expect(play.figures(from)).toMatchObject({ om: 4, morale: 11, consumption: 2 });
    expect(play.figures(levy)).toMatchObject({ om: 3, morale: 12, consumption: 2 });
    expect(play.treasury).toBe(20);
  });

  it('counts the recipients’ men together, and shares out the price paid', () => {
    const { play, from, key } = armed();
    const halves = [play.muster({ ...LEVY, size: 'IV' }), play.muster({ ...LEVY, size: 'IV' })];
    const tooMany = [...halves, play.muster(LEVY)];
    expect(play.failure('gear.give', { from, key, to: tooMany }).cautions).toEqual([
      'This gear equips 500 men, not 600.',
    ]);
    play.act('gear.give', { from, key, to: halves });
    expect(halves.map((id) => play.war.get(id).resources[0].paid)).toEqual([3, 2]);
    expect(play.figures(from).morale).toBe(11);
  });

  it('moves engines by the piece, with their types', () => {
    const { play, from, key } = armed([{ key: 'siege-engines', value: 3, engineTypes: ['ram', 'trebuchet', 'tower'] }]);
    const to = [play.muster(LEVY), play.muster(LEVY)];
    expect(play.failure('gear.give', { from, key, to, count: 1 }).message).toBe(
      '1 engine cannot be divided among 2 units',
    );
    play.act('gear.give', { from, key, to, count: 2 });
    expect([...to, from].map((id) => play.war.get(id).resources)).toEqual(
      ['ram', 'trebuchet', 'tower'].map((type) => [{ key, value: 1, paid: 15, engineTypes: [type] }]),
    );
  });

  it('keeps its size in the stores, and is issued from them for nothing', () => {
    const { play, from, key } = armed();
    play.act('gear.store', { from, key });
    const [lot] = play.war.all('gear');
    expect(lot).toMatchObject({ size: 'V', resource: { key, paid: 5 } });
    expect(play.failure('gear.give', { from: lot.id, to: [play.muster({ ...PIKES, size: 'VI' })] }).kind).toBe(
      'caution',
    );
    play.act('gear.give', { from: lot.id, to: [from] });
    expect([play.war.all('gear'), play.figures(from).om, play.treasury]).toEqual([[], 5, 20]);
  });

  it.each([
    ['V', 'III'],
    ['III', 'V'],
  ])('bought for Size %s comes back as that from Size %s', (bought, worn) => {
    const play = new Aldmark();
    const [from, to] = [
      play.muster({ ...PIKES, size: bought, resources: [WEAPONS] }),
      play.muster({ ...LEVY, size: worn }),
    ];
    play.act('gear.give', { from, ...WEAPONS, to: [to] }, OVERRULE);
    play.act('unit.disband', { units: [to] });
    expect(play.war.all('gear')).toMatchObject([{ size: bought }]);
  });

  it('sells for half of the price paid, rounded down, which can be nothing', () => {
    const { play, from, key } = armed();
    play.act('gear.sell', { from, key });
    expect(play.treasury).toBe(22);
    play.act('gear.sell', { from: play.muster({ ...LEVY, resources: [WEAPONS] }), key });
    expect(play.treasury).toBe(22);
  });

  it.each([
    ['store', 2, 20],
    ['sell', 0, 20 + 2 + 1],
    ['abandon', 0, 20],
  ])('can %s what a disbanded unit had', (gear, lots, treasury) => {
    const { play, from } = armed([WEAPONS, { key: 'improved-armor' }]);
    play.act('unit.disband', { units: [from], gear });
    expect([play.war.all('gear').length, play.treasury, play.war.get(from).status]).toEqual([
      lots,
      treasury,
      'disbanded',
    ]);
  });
});
