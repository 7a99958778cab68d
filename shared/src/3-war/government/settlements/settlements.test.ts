import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Duchy } from '../../../testing/duchy';
import { buildingNamed, buildingsOf, damagedAt, defenseFigure, defenseOf } from '../../realm/buildings';
import { MODIFIERS } from '../scores';
import { newItemsInWords } from './items';
import { townSheetOf } from './town-sheet';

/** Each building's name, price, lots and figures, as the kingdom rules list them. */
const LISTED = readFileSync(new URL('fixtures/buildings.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => {
    const [name, price, lots, figures] = line.split('|').map((part) => part.trim());
    const pairs = figures
      .split(', ')
      .filter(Boolean)
      .map((figure) => figure.split(' '));
    return {
      name,
      price: Number(price),
      lots: Number(lots),
      figures: Object.fromEntries(pairs.map(([key, amount]) => [key, Number(amount)])),
    };
  });

function settled(standing) {
  const duchy = new Duchy({ claimed: 10 }, { unrest: 5 });
  const place = duchy.town(standing);
  const build = (building, more = {}, ...faces) =>
    duchy.moved(() => duchy.order('place.build', { place, building, ...more }, ...faces));
  return {
    ...{ duchy, place, build },
    price: (...order) => -(build(...order).treasury ?? 0),
    objection: (building, count) => duchy.objection('place.build', { place, building, count }),
    town: () => townSheetOf(duchy.war, duchy.war.get(place)),
  };
}

describe('a building', () => {
  it('is one of seventy', () => expect(LISTED).toHaveLength(70));

  it.each(LISTED)('$name costs $price BP, and gives its figures', ({ name, price, lots, figures }) => {
    const { duchy, place, build, town } = settled();
    const { treasury, ...moved } = build(buildingNamed(duchy.war, name).id);
    const sheet = town();
    const slots = ['minor', 'medium', 'major'].map((grade) => [
      grade,
      sheet.slots.filter((slot) => slot.grade === grade).length,
    ]);
    const given = Object.entries({
      ...moved,
      ...Object.fromEntries([...MODIFIERS.map((modifier) => [modifier, sheet[modifier].value]), ...slots]),
      value: sheet.baseValue.terms[0]?.amount,
      defense: defenseFigure(duchy.war, duchy.war.get(place)).value,
    });
    expect([-treasury, sheet.lotsUsed.value, Object.fromEntries(given.filter(([, amount]) => amount))]).toEqual([
      price,
      lots,
      figures,
    ]);
  });

  it('that already stands changes neither the treasury nor Unrest', () => {
    const { duchy, place, build } = settled();
    expect(build('jail', { free: true })).toEqual({ loyalty: 2, stability: 2 });
    const buildings = [
      { key: 'jail', count: 0 },
      { key: 'tenement', count: 4 },
      { key: 'bank', count: 2 },
    ];
    expect(duchy.moved(() => duchy.act('place.setBuildings', { place, buildings }))).toEqual({
      economy: 8,
      loyalty: -2,
      stability: -2,
    });
  });

  it('of the GM’s own can have every effect, and leaves no trace when it is taken off the table', () => {
    const { duchy, place, build, price } = settled();
    const effects = { lots: 2, economy: 3, unrest: -1, fame: 1, halvesPromotion: true, discounts: ['inn'] };
    const hall = duchy.act('building.add', { name: 'Mead Hall', price: 20, defense: 0, part: 'other', effects });
    duchy.order('government.setEdicts', { promotion: 'aggressive' });
    expect(build(hall)).toEqual({ treasury: -20, economy: 3, unrest: -1, fame: 1, consumption: -2 });
    expect(price('inn')).toBe(5);
    duchy.order('place.demolish', { place, building: hall });
    duchy.act('building.reset', { building: hall });
    expect(JSON.stringify(duchy.war.all('settlement'))).not.toContain(hall);
  });

  it('calms a settlement once if it is a wall', () => {
    const { build } = settled();
    expect([build('city-wall', { count: 2 }).unrest, build('city-wall').unrest, build('moat').unrest]).toEqual([
      -2,
      undefined,
      -1,
    ]);
  });

  it('keeps creatures for a quarter of their CR', () => {
    const { duchy, place } = settled({ menagerie: 1 });
    expect(duchy.moved(() => duchy.act('settlement.edit', { place, creatureCr: 11 }))).toEqual({ loyalty: 2 });
  });

  it('gives nothing while damaged, and is repaired for half', () => {
    const { duchy, place } = settled({ bank: 2 });
    expect(duchy.moved(() => duchy.act('settlement.damage', { place, building: 'bank' }))).toEqual({ economy: -4 });
    expect(duchy.moved(() => duchy.act('settlement.repair', { place, building: 'bank' }))).toEqual({
      economy: 4,
      treasury: -14,
    });
  });
});

describe('a price', () => {
  it('is halved once by each building that discounts it', () => {
    const { price } = settled({ market: 1, theater: 1 });
    expect([price('inn'), price('inn'), price('inn'), price('shop'), price('dance-hall')]).toEqual([5, 5, 10, 4, 2]);
  });

  it('is lower on cleared lots', () => {
    const { duchy, place, price } = settled({ academy: 1, bank: 1 });
    expect(duchy.moved(() => duchy.order('place.demolish', { place, building: 'academy' }))).toEqual({
      treasury: -1,
      economy: -2,
      loyalty: -2,
    });
    expect([price('mansion', { over: 'academy' }), price('luxury-store', { over: 'academy' })]).toEqual([
      10 - 6,
      28 - 6,
    ]);
    expect(duchy.moved(() => duchy.order('place.demolish', { place, building: 'bank', destroyed: true }))).toEqual({
      economy: -4,
      unrest: 1,
    });
    expect([price('bank'), price('bank')]).toEqual([14, 28]);
  });

  it('is lowered by a Ruin and by magic', () => {
    const { price } = settled();
    expect([
      price('bank', { ruin: 'basis' }),
      price('bank', { ruin: 'salvage' }, 3),
      price('bank', { magic: true }),
    ]).toEqual([14, 25, 26]);
  });

  it.each([
    ['library', 'academy', 46],
    ['academy', 'university', 26],
    ['theater', 'arena', 16],
    ['barracks', 'garrison', 22],
    ['trade-shop', 'guildhall', 24],
    ['tenement', 'house', 2],
    ['shop', 'luxury-store', 20],
    ['shop', 'market', 40],
    ['luxury-store', 'magic-shop', 40],
    ['mansion', 'noble-villa', 14],
    ['shrine', 'temple', 24],
    ['pier', 'waterfront', 74],
  ])('of upgrading %s to %s is %i', (from, building, price) => {
    const { duchy, place } = settled({ [from]: 1, waterway: 1, ...(building !== 'house' && { house: 2 }) });
    duchy.act('settlement.upgrade', { place, from, building });
    const keys = duchy.war.get(place).buildings.map(({ key }) => key);
    expect([500 - duchy.treasury, keys.includes(from), keys.includes(building)]).toEqual([price, false, true]);
  });
});

describe('the rules object to', () => {
  it.each([
    [{}, 'inn', /needs 1 House/],
    [{ house: 1, shop: 1 }, 'tavern', /1 short/],
    [{ mansion: 1 }, 'inn', /needs 1 House/],
    [{ house: 1 }, 'market', /needs 2 Houses/],
    [{ castle: 1 }, 'castle', /one Castle to a settlement/],
    [{ 'sewer-system': 1 }, 'sewer-system', /to a district/],
    [{ 'city-wall': 4 }, 'city-wall', /to a side/],
    [{}, 'mill', /water border/],
    [{ shrine: 1 }, 'magical-streetlamps', /Cathedral, Magic Shop, Magical Academy or Temple/],
    [{ temple: 1 }, 'everflowing-spring', /medium magic items/],
    [{ park: 35 }, 'theater', /36 lots, and would fill 37/],
  ])('%j and then %s', (standing, building, why) => expect(settled(standing).objection(building)).toMatch(why));

  it.each([
    [{ tenement: 1 }, 'inn'],
    [{ house: 1, mansion: 1, shop: 1 }, 'inn'],
    [{ mansion: 1, 'noble-villa': 1, stable: 1 }, 'tavern'],
    [{ waterway: 1 }, 'mill'],
    [{ park: 36 }, 'cistern'],
    [{ academy: 1 }, 'everflowing-spring'],
  ])('nothing in %j and then %s', (standing, building) => expect(settled(standing).objection(building)).toBe(''));

  it('a second building in a small polity’s turn, but not its first home or a wall’s Watergate', () => {
    const { build, objection } = settled();
    build('city-wall');
    expect([objection('watergate'), objection('house')]).toEqual(['', '']);
    expect(objection('house', 2)).toMatch(/allowed 1 new building a turn, and this makes 2/);
  });
});

describe('a settlement', () => {
  it('is founded for its terrain’s price, and takes in a Fort', () => {
    const duchy = new Duchy({ claimed: 10, fort: 1 });
    const found = { name: 'Len', plot: { terrain: 'forest', improvements: ['fort'] } };
    // The Fort's Stability and Consumption go; a district and a Stable come.
    expect(duchy.moved(() => duchy.order('settlement.found', found))).toEqual({
      treasury: -4,
      controlDc: 1,
      stability: -2,
      economy: 1,
      loyalty: 1,
    });
    expect(duchy.objection('settlement.found', { name: 'Oakby' })).toMatch(/1 new settlement a turn/);
  });

  it.each([
    ['plains', 0],
    ['desert', 1],
    ['hills', 1],
    ['forest', 2],
    ['cavern', 3],
    ['marsh', 3],
    ['jungle', 4],
    ['mountains', 4],
  ])('in %s cannot be built in for %i turns', (terrain, turns) => {
    const duchy = new Duchy();
    const place = duchy.act('settlement.found', { polity: duchy.home, name: 'Len', plot: { terrain } });
    for (let turn = 0; turn < turns; turn++) {
      expect(duchy.objection('place.build', { place, building: 'house' })).toMatch(/site of Len is being prepared/);
      duchy.act('time.advance', { from: duchy.war.day, defaults: true }, { overrule: true });
    }
    expect(duchy.objection('place.build', { place, building: 'house' })).toBe('');
  });

  it('counts its first turn of work from the turn that is open, and is ready at the GM’s word', () => {
    const duchy = new Duchy();
    duchy.act('turn.finish', { polity: duchy.home, number: 1 }, { overrule: true });
    const place = duchy.act('settlement.found', { polity: duchy.home, name: 'Len', plot: { terrain: 'hills' } });
    duchy.act('time.advance', { from: duchy.war.day, defaults: true }, { overrule: true });
    expect(duchy.objection('place.build', { place, building: 'house' })).toMatch(/being prepared/);
    duchy.act('settlement.finishSite', { place });
    expect(duchy.objection('place.build', { place, building: 'house' })).toBe('');
  });

  it('grows by districts, and its base value is held to its size', () => {
    const { duchy, place, town } = settled({ bank: 2 });
    expect(duchy.moved(() => duchy.act('settlement.addDistrict', { place, terrain: 'hills' }))).toEqual({
      treasury: -2,
      controlDc: 1,
      consumption: 1,
    });
    expect(town()).toMatchObject({ lots: 72, population: 500, sizeName: 'Small town', baseValue: { value: 1000 } });
  });

  it('becomes the capital at a cost in Unrest', () => {
    const { duchy, place } = settled();
    const len = duchy.town({}, 'Len');
    expect(duchy.moved(() => duchy.order('settlement.makeCapital', { place: len }, 20))).toEqual({ unrest: 1 });
    expect(duchy.moved(() => duchy.order('settlement.makeCapital', { place }, 1, 5))).toEqual({ unrest: 5 });
  });

  it('fills its item slots at Upkeep, and they can be emptied', () => {
    const { duchy, place, town } = settled({ herbalist: 1 });
    const slot = { building: 'herbalist', grade: 'minor', number: 1 };
    const upkeep = (face) => {
      duchy.skipTo('items');
      duchy.step([face]);
      return town().slots[0].item;
    };
    expect([upkeep(50), upkeep(51)]).toEqual([null, '']);
    const seekBuyer = (face) => duchy.moved(() => duchy.order('settlement.sellOffItem', { place, slot }, face));
    expect([seekBuyer(1), seekBuyer(20), town().slots[0].item]).toEqual([{}, { economy: -1 }, null]);
    duchy.act('settlement.setItem', { place, slot, text: 'A potion' });
    expect(duchy.moved(() => duchy.act('settlement.buyItem', { place, slot, gp: 4000, personal: true }))).toEqual({
      treasury: -2,
      unrest: 2,
    });
  });

  it('has neither the Defense nor the gear of a damaged building until it is repaired', () => {
    const { duchy, place } = settled({ 'city-wall': 3, smithy: 1 });
    const gives = () => [
      defenseOf(duchy.war, duchy.war.get(place)).walls,
      buildingsOf(duchy.war, duchy.home).includes('smithy'),
    ];
    for (const building of ['city-wall', 'smithy']) duchy.act('settlement.damage', { place, building });
    expect(gives()).toEqual([2, false]);
    for (const building of ['city-wall', 'smithy']) duchy.act('settlement.repair', { place, building });
    expect(gives()).toEqual([3, true]);
  });

  it('is repaired by a holder that is kept by hand', () => {
    const { duchy, place } = settled({ bank: 1 });
    duchy.act('settlement.damage', { place, building: 'bank' });
    duchy.act('government.end', { polity: duchy.home });
    const before = duchy.war.get(duchy.home).treasury;
    duchy.act('settlement.repair', { place, building: 'bank' });
    expect(duchy.war.get(duchy.home).treasury).toBe(before - 14);
    expect(damagedAt(duchy.war, duchy.war.get(place), 'bank')).toBe(0);
  });

  it('counts like items that are new together', () => {
    const slots = [{ grade: 'minor' }, { grade: 'minor', building: { name: 'Shrine' } }, { grade: 'minor' }];
    expect(newItemsInWords(slots)).toBe('2 new minor items and a new minor item at the Shrine');
  });

  it('takes its hex with it when the GM hands it to another polity, and back', () => {
    const { duchy, place } = settled();
    const handTo = (polity) => duchy.moved(() => duchy.act('place.edit', { place, polity })).size;
    expect([handTo(duchy.foe), handTo(duchy.home)]).toEqual([-1, 1]);
  });

  it('takes its records with it when it is removed', () => {
    const { duchy, place, build } = settled();
    build('park');
    duchy.order('adjustment.save', { name: 'Thieves', amounts: { crime: 2 }, place });
    duchy.order('place.remove', { place });
    expect([duchy.war.all('settlement'), duchy.war.all('adjustment')]).toEqual([[], []]);
  });
});
