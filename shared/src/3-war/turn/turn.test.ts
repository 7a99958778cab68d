import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../4-time/outlook/outlook';
import { previewUpkeep, troubleAhead } from '../../4-time/outlook/preview';
import { Duchy } from '../../testing/duchy';
import { PIKES } from '../../testing/test-war';
import { previewStep } from './odds';

/** With these attributes against a Control DC of 30, and a Consumption of 10. */
function realm({ economy = 20, loyalty = 20, stability = 20, ...home } = {}, land = {}) {
  const duchy = new Duchy({ claimed: 10, ...land }, home);
  const have = duchy.figures;
  const amounts = {
    economy: economy - have.economy,
    loyalty: loyalty - have.loyalty,
    stability: stability - have.stability,
  };
  duchy.order('adjustment.save', { name: 'History', amounts });
  return duchy;
}

function stepOf(duchy, step, faces, choices) {
  duchy.skipTo(step);
  return duchy.moved(() => duchy.step(faces, choices));
}

it('plays the worked example of the kingdom rules', () => {
  const duchy = new Duchy({ claimed: 30, farm: 17, fishery: 1 }, { treasury: 12, unrest: 5 });
  duchy.act('settlement.edit', { place: duchy.town(), districts: 10 });
  // The example counts its promotion edict from a level that gives nothing, which the table lacks.
  for (const column of ['stability', 'consumption'])
    duchy.act('table.edit', { table: 'promotions', row: 'token', column, value: 0 });
  duchy.order('government.setEdicts', { promotion: 'token' });
  duchy.order('adjustment.save', {
    name: 'Leaders and buildings',
    amounts: { economy: 52, loyalty: 45, stability: 52 },
  });
  const shows = (economy, loyalty, stability, unrest, consumption, treasury) =>
    expect(duchy.figures).toMatchObject({
      size: 30,
      controlDc: 60,
      economy,
      loyalty,
      stability,
      unrest,
      consumption,
      treasury,
    });
  shows(52, 45, 56, 5, 5, 12);

  for (const faces of [[19], [], [], []]) duchy.step(faces);
  shows(52, 45, 56, 4, 5, 7);

  duchy.order('land.improve', { improvement: 'farm' });
  duchy.order('government.setEdicts', { holidays: '1', promotion: 'none', taxation: 'heavy' });
  duchy.step();
  shows(55, 42, 55, 4, 4, 5);

  duchy.order('government.deposit', { gp: 8000 });
  duchy.step([9]);
  shows(55, 42, 55, 4, 4, 27);
});

describe('Upkeep', () => {
  it.each([
    [2, [12], { unrest: -1 }],
    [0, [10], { treasury: 1 }],
    [0, [6], { unrest: 1 }],
    [0, [5, 4], { unrest: 4 }],
  ])('with Unrest %i and the dice %j moves %j', (unrest, faces, moved) => {
    expect(stepOf(realm({ unrest }), 'stability', faces)).toEqual(moved);
  });

  it('runs into debt for Consumption alone, and then pays no army and buys nothing', () => {
    const duchy = realm({ treasury: 4 });
    const unit = duchy.raise(PIKES);
    expect(stepOf(duchy, 'consumption')).toEqual({ treasury: -10, unrest: 2 });
    expect(duchy.objection('land.claim', {})).toMatch(/has −6 BP/);
    duchy.order('polity.setIncome', {
      recurring: [
        { label: 'Gift', amount: 7 },
        { label: 'Court', amount: -3 },
      ],
      tributes: [{ to: duchy.foe, amount: 5 }],
    });
    duchy.skipTo('events');
    duchy.days(7);
    expect([duchy.treasury, duchy.war.get(duchy.foe).treasury, duchy.war.get(unit).arrears]).toEqual([0, 1, 2]);
  });

  it('stores surplus food in Granaries, and eats it when the treasury is short', () => {
    const duchy = realm({ treasury: 2 }, { farm: 10 });
    duchy.town({ granary: 1 });
    stepOf(duchy, 'consumption');
    expect(duchy.sheet.government.food).toBe(5);
    duchy.order('land.setCounts', { counts: { farm: 3 } });
    expect([stepOf(duchy, 'consumption'), duchy.sheet.government.food]).toEqual([{ treasury: -2 }, 2]);
  });

  it('raises Unrest for negative attributes, vacancies and a regent’s failure', () => {
    const duchy = realm({ economy: -1 });
    for (const office of ['ruler', 'high-priest']) duchy.order('leader.dismiss', { office });
    expect([stepOf(duchy, 'unrest', [20]), stepOf(duchy, 'unrest', [1])]).toEqual([{ unrest: 2 }, { unrest: 3 }]);
  });

  it('lets the Royal Enforcer trade Loyalty for calm, and costs a hex at Unrest 11', () => {
    const duchy = realm({ unrest: 12 });
    expect(stepOf(duchy, 'unrest', [1], { enforce: true })).toMatchObject({ unrest: -1, loyalty: -1, size: -1 });
    expect(stepOf(duchy, 'unrest', [20], { enforce: true })).toEqual({ unrest: -1 });
  });

  it('is passed over with no hex', () => {
    const duchy = new Duchy({});
    duchy.town();
    expect([duchy.moved(() => duchy.step()), duchy.turn.step]).toEqual([{}, 'edicts']);
  });

  it('ends a term that lasts only through it', () => {
    const duchy = realm();
    duchy.order('adjustment.save', { name: 'Shortage', amounts: { consumptionPercent: 50 }, ends: 'upkeep' });
    expect([stepOf(duchy, 'consumption'), stepOf(duchy, 'unrest')]).toEqual([{ treasury: -15 }, { consumption: -5 }]);
  });
});

describe('anarchy', () => {
  it('is warned of before the turn, makes every check 0, and lasts until order is restored', () => {
    const duchy = realm({ unrest: 16, economy: 99 });
    duchy.days(6);
    expect(duchy.objection('turn.step', { number: 1, step: 'stability' })).toMatch(/can throw Aldmark into anarchy/);
    expect(duchy.failure('time.advance', { from: 6 })).toMatchObject({ kind: 'caution' });
    expect(troubleAhead(duchy.war)).toHaveLength(1);
    duchy.step([1, 4]);
    duchy.order('polity.edit', { unrest: 0 });
    expect([stepOf(duchy, 'taxes'), duchy.objection('land.claim', {})]).toEqual([
      {},
      'Aldmark is in anarchy, and can take no action.',
    ]);
    duchy.order('government.restoreOrder', { unrest: 3 });
    expect(stepOf(duchy, 'taxes', [3])).toEqual({ treasury: 33 });
  });

  it('is called certain when no dice can prevent it', () => {
    const duchy = realm({ unrest: 19, treasury: 0 });
    expect(duchy.objection('turn.finish', { number: 1 })).toMatch(/will throw/);
  });
});

describe('Income', () => {
  it('is a third of a passed check, with Mines paying either way, and nothing without a Treasurer', () => {
    const duchy = realm({}, { mine: 2 });
    expect([stepOf(duchy, 'taxes', [12]), stepOf(duchy, 'taxes', [9])]).toEqual([{ treasury: 12 }, { treasury: 2 }]);
    duchy.order('leader.dismiss', { office: 'treasurer' });
    expect(stepOf(duchy, 'taxes')).toEqual({});
  });

  it('is drawn out at a cost in Unrest, and added to by selling an item', () => {
    const duchy = realm();
    const sale = { place: duchy.town(), item: 'A crown', gp: 17_000 };
    expect(duchy.moved(() => duchy.order('government.withdraw', { amount: 3 }))).toEqual({ treasury: -3, unrest: 3 });
    expect(duchy.objection('government.withdraw', { amount: 1 })).toMatch(/only once/);
    expect(duchy.objection('government.sellItem', sale)).toMatch(/base value/);
    expect(duchy.moved(() => duchy.order('government.sellItem', sale))).toEqual({ treasury: 2 });
  });
});

describe('a step', () => {
  it('tells its odds and effects beforehand', () => {
    const duchy = realm();
    const { checks, outcomes } = previewStep(duchy.war, duchy.home);
    expect(checks).toMatchObject([{ attribute: 'stability', chance: 0.55, dc: { value: 30 } }]);
    // 10 to 20 pass, 6 to 9 fail narrowly, and 1 to 5 roll a d4.
    expect(outcomes.map(({ treasury, unrest, chance }) => [treasury, unrest, chance])).toEqual([
      [1, 0, 0.55],
      [0, 1, 0.2625],
      [0, 2, 0.0625],
      [0, 3, 0.0625],
      [0, 4, 0.0625],
    ]);
  });

  it('is played once, however often it is asked for', () => {
    const duchy = realm();
    duchy.step([10]);
    expect(duchy.failure('turn.step', { polity: duchy.home, number: 1, step: 'stability' })).toMatchObject({
      kind: 'refused',
    });
  });
});

describe('in the schedule', () => {
  const advance = (duchy) => duchy.act('time.advance', { from: duchy.war.day });
  const reports = (duchy) => duchy.war.all('turnReport').map(({ day }) => day);

  it('the players’ turn stops time on its last day, and is not played twice', () => {
    const duchy = realm({ players: true });
    expect(advance(duchy)).toEqual({ days: 6, decisions: ['The turn of Aldmark is due.'] });
    expect(duchy.failure('time.advance', { from: 6 }).message).toBe('Play the turn of Aldmark first');
    duchy.act('turn.finish', { polity: duchy.home, number: 1 });
    expect(duchy.objection('turn.finish', { number: 2 })).toMatch(/has played its turn/);
    advance(duchy);
    expect([duchy.war.day, reports(duchy)]).toEqual([7, [6]]);
  });

  it('another’s is played on defaults before the army’s pay, and leaves a report and a census', () => {
    const duchy = realm();
    duchy.raise(PIKES);
    advance(duchy);
    const categories = duchy.ledger().map(({ category }) => category);
    expect(categories.filter((each) => ['realm', 'taxes', 'consumption'].includes(each))).toEqual([
      'realm',
      'taxes',
      'consumption',
    ]);
    expect(duchy.war.all('turnReport')).toMatchObject([
      { number: 1, opening: { treasury: 500 }, closing: { treasury: duchy.treasury + 2 } },
    ]);
    expect(duchy.war.all('census')[0].polities.map(({ sheet }) => sheet)).toEqual([duchy.figures, undefined]);
  });

  it('a monthly turn closes with each month', () => {
    const duchy = realm();
    duchy.act('campaign.setTurnLength', { turnLength: 'month' });
    duchy.days(63);
    expect(reports(duchy)).toEqual([29, 59]);
  });

  it('the outlook and the preview reckon with the polity’s own costs and taxes', () => {
    const duchy = realm({ treasury: 20 }, { mine: 1 });
    // Totals of 30 to 40 bring 124 BP between them, which is 6 on average.
    const weekly = outlookOf(duchy.war, duchy.home, { weeks: 8 });
    expect([weekly.balances, weekly.income.value, weekly.dryWeek]).toEqual([[17, 14, 11, 8, 5, 2, -1, -4], -3, 7]);
    expect(previewUpkeep(duchy.war)[0].range).toEqual([11, 24]);
    duchy.act('campaign.setTurnLength', { turnLength: 'month' });
    expect(outlookOf(duchy.war, duchy.home, { weeks: 9 }).balances).toEqual([20, 20, 20, 20, 17, 17, 17, 17, 14]);
  });

  it('the outlook charges nothing twice in the middle of a turn', () => {
    const duchy = realm({ economy: 40, treasury: 20 });
    stepOf(duchy, 'consumption');
    expect(outlookOf(duchy.war, duchy.home, { weeks: 3, taxes: 'none' }).balances).toEqual([10, 0, -10]);
    // Totals of 42 to 60 bring 317 BP between them.
    expect(outlookOf(duchy.war, duchy.home, { weeks: 4 }).balances).toEqual([25, 30, 35, 40]);
  });
});
