import { describe, expect, it } from 'vitest';
import { unwrap } from '../../1-core/values/result';
import { gaugesOf } from '../../3-war/government/gauges';
import { outlookOf } from '../../4-time/outlook/outlook';
import { Duchy } from '../../testing/duchy';
import { hex, hexes, MappedWar } from '../../testing/mapped-war';
import { bestBuys, surveyMarket } from './best-buys';
import { tryOut } from './trial';

function ranking({ war, home }, goal, place) {
  const survey = surveyMarket(war, home);
  let step = survey.next();
  while (!step.done) step = survey.next();
  return bestBuys(step.value, goal, place);
}

const named = (buys) => buys.map(({ offer, price }) => `${offer.name} ${price}`);

describe('a trial', () => {
  it('gives the odds that paying would leave', () => {
    // Control DC 20 + 1 hex + 1 district, and Stability 4 − 1 from Neutral and no promotion.
    const duchy = new Duchy({ claimed: 1 });
    const input = { place: duchy.town(), building: 'arena' };
    const trial = unwrap(tryOut(duchy.war, duchy.home, 'place.build', input));
    expect(gaugesOf(duchy.war, duchy.home).chances.stability).toBe(0.1);
    expect([trial.price, trial.short, gaugesOf(trial.after, duchy.home).chances.stability]).toEqual([40, 0, 0.3]);
    duchy.order('place.build', input);
    expect(gaugesOf(trial.after, duchy.home)).toEqual(gaugesOf(duchy.war, duchy.home));
  });

  it('brings the dry week nearer by what is spent', () => {
    // Taxes average 0, and Consumption is 10 hexes and 1 district: 100 BP last nine weeks, and 60 last five.
    const duchy = new Duchy({ claimed: 10 }, { treasury: 100 });
    const input = { place: duchy.town(), building: 'arena' };
    const { after } = unwrap(tryOut(duchy.war, duchy.home, 'place.build', input));
    expect([duchy.war, after].map((war) => outlookOf(war, duchy.home).dryWeek)).toEqual([10, 6]);
  });

  it('advises on what cannot be afforded, and counts BP that are set aside', () => {
    const duchy = new Duchy({ claimed: 1 }, { treasury: 30 });
    const input = { place: duchy.town(), building: 'arena' };
    const fund = duchy.act('fund.setAside', { polity: duchy.home, purpose: 'Games', amount: 25 });
    const tried = (more) => unwrap(tryOut(duchy.war, duchy.home, 'place.build', { ...input, ...more }));
    expect(tried({})).toMatchObject({ price: 40, short: 35 });
    expect(tried({ fund })).toMatchObject({ price: 40, short: 10 });
  });

  it('lists cautions, and does not show what the dice will roll', () => {
    const duchy = new Duchy();
    const input = { place: duchy.town(), building: 'tavern', ruin: 'salvage' };
    const trial = unwrap(tryOut(duchy.war, duchy.home, 'place.build', input));
    expect(trial).toMatchObject({ price: 11, rolls: true, cautions: [expect.stringContaining('needs 1 House')] });
  });
});

describe('the best buys', () => {
  it('are those that give the most for each BP', () => {
    const duchy = new Duchy({ claimed: 10 }, { unrest: 5 });
    duchy.town();
    expect(named(ranking(duchy, 'unrest')).slice(0, 3)).toEqual(['City Wall 2', 'Moat 2', 'House 3']);
    expect(named(ranking(duchy, 'consumption'))).toEqual(['Farm 2', 'Fishery 4']);
    expect(named(ranking(duchy, 'defense')).slice(0, 3)).toEqual(['City Wall 2', 'Moat 2', 'Barracks 6']);
  });

  it('put what is forbidden or too dear last', () => {
    const duchy = new Duchy({ claimed: 10 }, { treasury: 6 });
    const buys = ranking(duchy, 'economy', duchy.town());
    const open = buys.map(({ short, cautions }) => short === 0 && cautions.length === 0);
    expect(open.lastIndexOf(true)).toBeLessThan(open.indexOf(false));
    expect(buys.find(({ offer }) => offer.name === 'Bank')).toMatchObject({ gain: 4, short: 22 });
    expect(buys.find(({ offer }) => offer.name === 'Tavern').cautions).toHaveLength(1);
  });

  it('find the settlement with the discount, upgrades and repairs', () => {
    const duchy = new Duchy();
    duchy.town({}, 'Bare');
    const place = duchy.town({ academy: 1, shrine: 1, park: 1 }, 'Learned');
    duchy.order('settlement.damage', { place, building: 'park' });
    const buys = ranking(duchy, 'loyalty');
    expect(buys.filter(({ offer }) => offer.name === 'Library')).toMatchObject([
      { price: 3, offer: { where: 'Learned' } },
    ]);
    expect(named(buys)).toEqual(expect.arrayContaining(['Shrine to Temple 24', 'Repair of the Park 2']));
  });

  it('charge an edict for its Consumption', () => {
    const buys = ranking(new Duchy(), 'stability');
    expect(buys.find(({ offer }) => offer.name === 'Promotion: Token')).toMatchObject({
      price: 0,
      gain: 2,
      worth: 0.2,
    });
  });

  it('choose the best hex of the map', () => {
    const game = new MappedWar(['hfp', 'hhh']);
    game.act('map.paint', { ink: { layer: 'border', polity: game.home }, hexes: hexes('0101 0201 0301 0102 0202') });
    game.act('government.begin', { polity: game.home, keepFigures: false });
    game.act('land.setHex', { hex: hex('0202'), features: ['resource'] });
    const where = (goal, name) => ranking(game, goal).find(({ offer }) => offer.name === name).offer.where;
    expect([where('consumption', 'Farm'), where('income', 'Mine')]).toEqual(['Hex 0301', 'Hex 0202']);
  });
});

it('advises land that is kept as counts in plains where any hex will do, and guesses at no Aqueduct', () => {
  const offers = ranking(new Duchy(), 'stability').map(({ offer }) => `${offer.name}: ${offer.where}`);
  expect(offers).toContain('Watchtower: In plains');
  expect(offers.join()).not.toContain('Aqueduct');
});
