import { describe, expect, it } from 'vitest';
import { Kingdom, ORSA } from '../../testing/kingdom';
import { PIKES, SPEARS, TestWar } from '../../testing/test-war';
import { unitNature } from '../forces/unit-figures';
import { isInReserve } from '../realm/reserves';

const OVERRULE = { overrule: true };
const gear = (...keys) => keys.map((key) => ({ key }));
const tacticsOf = ({ war }, unit) =>
  unitNature(war, war.get(unit))
    .tactics.map(({ id }) => id)
    .sort();

describe('mustering an army', () => {
  it('costs only its resources, scaled by its size', () => {
    const game = new Kingdom();
    game.town({ smithy: 1 });
    const troops = { name: 'Orcs', size: 'Huge', cr: 1 / 3, resources: gear('improved-weapons', 'ranged-weapons') };
    const orcs = game.act('unit.muster', { polity: game.home, troops });
    // Four steps above ⅓; (5 + 2) × 4 BP; 1 + (1 + 1) × 4 a week.
    expect(game.figures(orcs)).toMatchObject({ rating: 3, hp: 16, consumption: 9, morale: 0 });
    expect(game.treasury).toBe(472);
  });

  it('needs no building for potions in a kingdom whose army brews them', () => {
    const game = new Kingdom();
    const order = { units: [game.ours(SPEARS)], resource: { key: 'healing-potions' } };
    game.theirs({ ...SPEARS, abilities: gear('brew-potion') });
    expect(game.failure('unit.buy', order)?.kind).toBe('caution');
    game.ours({ ...SPEARS, abilities: [{ key: 'hex', tag: 'cauldron' }] });
    game.act('unit.buy', order);
    expect(game.treasury).toBe(490);
  });

  it('keeps printed differences through a change of size, until they are left out', () => {
    const game = new Kingdom();
    const unit = game.ours({ ...SPEARS, asPrinted: { hp: 3, ac: 2 } });
    game.act('unit.edit', { unit, troops: { size: 'Large' } });
    expect(game.figures(unit)).toMatchObject({ rating: 6, hp: 36, ac: 18 });
    game.act('unit.edit', { unit, troops: { ...SPEARS, size: 'Large' } });
    expect(game.figures(unit)).toMatchObject({ hp: 33, ac: 16 });
  });

  it('lets a gift of gear take Morale below 0', () => {
    const game = new Kingdom();
    const from = game.ours({ ...SPEARS, resources: gear('ranged-weapons') });
    game.act('gear.give', { from, key: 'ranged-weapons', to: [game.ours(SPEARS)] });
    expect(game.war.get(from).morale).toBe(-1);
  });
});

describe('combining', () => {
  it('makes the next size, with the average hp and Morale, any disease, and what both had', () => {
    const game = new Kingdom();
    const large = { ...SPEARS, size: 'Large', cr: 2 };
    const one = game.ours(
      { ...large, morale: 3, tactics: ['taunt', 'siegebreaker'], resources: gear('ranged-weapons', 'improved-armor') },
      { leader: ORSA },
    );
    const two = game.ours(
      { ...large, tactics: ['taunt'], resources: gear('ranged-weapons') },
      { leader: { ...ORSA, name: 'Bram' } },
    );
    game.act('unit.edit', { unit: two, hp: 11, disease: { penalty: 2, cured: false } });
    const order = { units: [one, two], commander: game.war.get(two).commander };
    expect(game.failure('unit.merge', order)?.cautions.join(' ')).toMatch(/lose Improved Armor.*lose Siegebreaker/);
    game.act('unit.merge', order, OVERRULE);
    // 75% of 33 hp.
    expect(game.war.get(one)).toMatchObject({
      size: 'Huge',
      hp: 24,
      morale: 1,
      tactics: ['taunt'],
      disease: { penalty: 2 },
      commander: order.commander,
    });
    expect(game.war.get(one).resources).toEqual([{ key: 'ranged-weapons', paid: 8 }]);
    expect(game.war.all('gear')).toEqual([]);
  });

  it('takes exactly two of one size, below the largest', () => {
    const game = new Kingdom();
    const why = (...sizes) =>
      game.failure('unit.merge', { units: sizes.map((size) => game.ours({ ...SPEARS, size })) })?.message;
    expect([
      why('Medium', 'Small'),
      why('Small', 'Small', 'Small'),
      why('Colossal', 'Colossal'),
      why('Tiny', 'Tiny'),
    ]).toEqual([
      'Only two armies of the same size can combine',
      'Only two armies of the same size can combine',
      'Colossal is the largest that an army can be',
      undefined,
    ]);
  });
});

describe('splitting and reforming', () => {
  const HUGE = { ...SPEARS, size: 'Huge', hitDie: 8, tactics: ['taunt'], resources: gear('improved-armor') };

  it('splits into two of the next size, each with the share of hp and 1 less Morale', () => {
    const game = new Kingdom();
    const unit = game.ours(HUGE, { leader: ORSA });
    game.act('unit.edit', { unit, hp: 24 });
    expect(game.failure('unit.split', { unit, size: 'Medium' })?.kind).toBe('refused');
    const parts = game.act('unit.split', { unit }).map((id) => game.war.get(id));
    // Two thirds of 27 hp.
    const part = { size: 'Large', hp: 18, morale: -1, tactics: ['taunt'] };
    expect(parts).toMatchObject([
      { ...part, commander: expect.any(String) },
      { ...part, commander: null },
    ]);
    expect(parts.map(({ resources }) => resources)).toEqual(Array(2).fill([{ key: 'improved-armor', paid: 6 }]));
  });

  it('reforms at half hp or less into a whole army of the next size, for 1 Morale', () => {
    const game = new Kingdom();
    const unit = game.ours(HUGE);
    game.act('unit.edit', { unit, hp: 19 });
    expect(game.failure('unit.reform', { unit })?.kind).toBe('caution');
    game.act('unit.edit', { unit, hp: 18 });
    game.act('unit.reform', { unit });
    expect(game.war.get(unit)).toMatchObject({ size: 'Large', hp: 27, morale: -1, tactics: ['taunt'] });
    expect(game.figures(unit).consumption).toBe(5);
  });

  it('cannot reform below ACR ⅛, nor under Mass Combat', () => {
    const [game, other] = [new Kingdom(), new TestWar()];
    expect(game.failure('unit.reform', { unit: game.ours({ ...SPEARS, cr: 1 / 6 }) })?.kind).toBe('refused');
    expect(other.failure('unit.reform', { unit: other.raise(PIKES, { hp: 1 }) })?.kind).toBe('refused');
  });
});

describe('a reserve', () => {
  const objection = (buildings, ...armies) => {
    const game = new Kingdom();
    const place = game.town(buildings);
    const units = armies.map((troops) => game.ours({ ...SPEARS, ...troops }, { place }));
    return game.failure('unit.setReserve', { units, inReserve: true })?.message;
  };

  it.each([
    ['watchtower', 'Small', 'Medium'],
    ['barracks', 'Medium', 'Large'],
    ['castle', 'Large', 'Huge'],
    ['garrison', 'Huge', 'Gargantuan'],
  ])('in a %s is %s at most', (building, most, over) => {
    expect(objection({ [building]: 1 }, { size: most })).toBeUndefined();
    expect(objection({ [building]: 1 }, { size: over })).toMatch(/reserve/);
  });

  it('takes a building to itself, and a holy one only if it is religious', () => {
    const paladins = { abilities: gear('smite-evil') };
    expect(objection({ barracks: 1 }, {}, {})).toMatch(/no free Barracks, Castle or Garrison/);
    expect(objection({ cathedral: 1 }, {})).toMatch(/no free/);
    expect(objection({ cathedral: 1, barracks: 1 }, paladins, {})).toBeUndefined();
    expect(objection({ temple: 1 }, { size: 'Small', creature: 'humans (cleric 3)' })).toBeUndefined();
  });

  it('is paid once a month, until it leaves', () => {
    const game = new Kingdom();
    const place = game.town({ barracks: 1 });
    const units = [game.ours(SPEARS, { place })];
    game.act('unit.setReserve', { units, inReserve: true });
    expect(game.costs(9)).toEqual([0, 0, 0, 0, 2, 0, 0, 0, 2]);
    game.act('unit.set', { units, place: null });
    game.act('unit.set', { units, place });
    expect(isInReserve(game.war, game.war.get(units[0]))).toBe(false);
    expect(game.costs(2)).toEqual([2, 2]);
  });
});

describe('a commander’s tactics', () => {
  it('are one for each Bonus Tactic, and the office’s goes with the office', () => {
    const game = new Kingdom();
    const unit = game.ours(SPEARS, { leader: { ...ORSA, office: 'general' } });
    const { commander } = game.war.get(unit);
    for (const tactic of ['taunt', 'siegebreaker']) {
      game.act('commander.learn', { commander, boon: 'bonus-tactic' });
      game.act('commander.chooseTactic', { commander, tactic });
    }
    game.act('commander.chooseTactic', { commander, tactic: 'full-defense' });
    expect(game.failure('commander.chooseTactic', { commander, tactic: 'spellbreaker' })?.kind).toBe('refused');
    expect(tacticsOf(game, unit)).toEqual(['full-defense', 'siegebreaker', 'taunt']);
    game.act('commander.chooseOfficeBoon', { commander, boon: 'merciless' });
    game.act('commander.forget', { commander, boon: 'bonus-tactic', tactic: 'taunt' });
    expect(tacticsOf(game, unit)).toEqual(['siegebreaker']);
    expect(game.failure('commander.chooseOfficeBoon', { commander, boon: 'triage' })?.kind).toBe('refused');
  });
});
