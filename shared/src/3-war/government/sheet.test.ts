import { describe, expect, it } from 'vitest';
import { Duchy } from '../../testing/duchy';
import { Table } from '../../testing/table';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';
import { capturePlace } from '../conquest/capture';
import { reputeOf } from './repute';
import { ownConsumption, scoresOf, sheetOf } from './sheet';
import { warningsOf } from './warnings';

const attributes = ({ economy, loyalty, stability }) => [economy.value, loyalty.value, stability.value];

describe('alignment', () => {
  // Having no edicts is Loyalty −1 and +1, and Stability −1.
  it.each([
    ['Lawful Good', [2, 2, -1]],
    ['Lawful Evil', [4, 0, -1]],
    ['Chaotic Good', [0, 4, -1]],
    ['Chaotic Evil', [2, 2, -1]],
    ['Neutral', [0, 0, 3]],
    ['Neutral Good', [0, 2, 1]],
    ['Neutral Evil', [2, 0, 1]],
    ['Lawful Neutral', [2, 0, 1]],
    ['Chaotic Neutral', [0, 2, 1]],
  ])('%s', (alignment, expected) => {
    const duchy = new Duchy();
    duchy.order('government.edit', { alignment });
    expect(attributes(duchy.sheet)).toEqual(expected);
  });
});

describe('an office', () => {
  it.each([
    ['ruler', { stability: 5 }, {}, 0],
    ['consort', { loyalty: 2 }, {}, 0],
    ['councilor', { loyalty: 5 }, { loyalty: -2 }, 1],
    ['general', { stability: 5 }, { loyalty: -4 }, 0],
    ['grand-diplomat', { stability: 5 }, { stability: -2 }, 0],
    ['heir', { loyalty: 2 }, {}, 0],
    ['high-priest', { stability: 5 }, { loyalty: -2, stability: -2 }, 1],
    ['magister', { economy: 5 }, { economy: -4 }, 0],
    ['marshal', { economy: 5 }, { economy: -4 }, 0],
    ['enforcer', { loyalty: 5 }, {}, 0],
    ['spymaster', { economy: 5 }, { economy: -4 }, 1],
    ['treasurer', { economy: 5 }, { economy: -4 }, 0],
    ['viceroy', { economy: 2 }, {}, 0],
    ['warden', { loyalty: 5 }, { loyalty: -2, stability: -2 }, 0],
  ])('%s at +5 gives %j, and empty costs %j and %i Unrest a turn', (office, benefit, penalty, unrest) => {
    const [filled, empty] = [new Duchy(), new Duchy()];
    expect(filled.moved(() => filled.order('leader.edit', { office, modifier: 5 }))).toEqual(benefit);
    empty.order('adjustment.save', { name: 'Plenty', amounts: { economy: 9, loyalty: 9, stability: 9 } });
    expect(empty.moved(() => empty.order('leader.dismiss', { office }))).toEqual(penalty);
    expect(empty.sheet.unrestEachTurn.value).toBe(unrest);
  });

  it('is halved downward for a poor Consort', () => {
    const duchy = new Duchy();
    expect(duchy.moved(() => duchy.order('leader.edit', { office: 'consort', modifier: -1 }))).toEqual({ loyalty: -1 });
  });

  it.each([
    [25, { loyalty: 3 }],
    [26, { loyalty: 3, economy: 3 }],
    [100, { loyalty: 3, economy: 3 }],
    [101, { loyalty: 3, economy: 3, stability: 3 }],
  ])('gives the Ruler of %i hexes %j, and a second Ruler the same', (claimed, benefit) => {
    const duchy = new Duchy({ claimed });
    const ruler = { office: 'ruler', modifier: 3, attributes: ['loyalty', 'economy', 'stability'] };
    expect(duchy.moved(() => duchy.order('leader.edit', ruler))).toEqual(benefit);
    expect(
      duchy.moved(() => duchy.order('leader.appoint', { office: 'co-ruler', name: 'Piers', modifier: 3 })),
    ).toEqual(benefit);
  });

  it('with no Ruler, Consort or Heir adds 4 Unrest a turn and forbids claims', () => {
    const duchy = new Duchy();
    for (const office of ['ruler', 'consort']) duchy.order('leader.dismiss', { office });
    expect([duchy.sheet.unrestEachTurn.value, duchy.objection('land.claim', {})]).toEqual([0, '']);
    duchy.order('leader.dismiss', { office: 'heir' });
    expect(duchy.sheet.unrestEachTurn.value).toBe(4);
    expect(duchy.objection('land.claim', {})).toMatch(/has no Ruler/);
    expect(warningsOf(duchy.war, duchy.sheet)).toEqual([
      'No Ruler: Unrest +4 each turn; no claims, Farms, Roads or districts.',
    ]);
  });

  it('gives a commander its boon, and stands empty while they are captive or once they are dead', () => {
    const duchy = new Duchy();
    const commander = duchy.act('commander.create', { polity: duchy.home, name: 'Brand', level: 3, leadership: 12 });
    expect(duchy.moved(() => duchy.order('leader.appoint', { office: 'general', commander, modifier: 3 }))).toEqual({
      stability: 3,
    });
    expect(duchy.war.get(commander).office).toBe('general');
    expect(duchy.moved(() => duchy.act('commander.capture', { commander, captor: duchy.foe, ransom: 1 }))).toEqual({
      stability: -3,
      loyalty: -4,
    });
    duchy.act('commander.retire', { commander, dead: true });
    expect(duchy.sheet.council.general).toMatchObject({ leader: null, vacant: 'vacant' });
  });

  it('is the only one that its commander holds', () => {
    const duchy = new Duchy();
    const commander = duchy.act('commander.create', {
      polity: duchy.home,
      name: 'Brand',
      level: 3,
      leadership: 12,
      office: 'warden',
    });
    expect(duchy.objection('leader.appoint', { office: 'heir', commander })).toMatch(/Brand is Warden/);
    duchy.order('leader.appoint', { office: 'heir', commander });
    expect([
      duchy.war.get(commander).office,
      duchy.sheet.council.warden.leader,
      duchy.sheet.council.heir.leader.name,
    ]).toEqual([null, null, 'Brand']);
    duchy.act('commander.appoint', { commander, office: 'marshal' });
    expect([duchy.sheet.council.heir.leader, duchy.sheet.council.marshal.leader.name]).toEqual([null, 'Brand']);
  });

  it('that is badly handed over is vacant through the next Upkeep', () => {
    const duchy = new Duchy();
    const handover = { office: 'magister', name: 'Wren', modifier: 2, handover: 'abdication' };
    expect(duchy.moved(() => duchy.order('leader.appoint', handover, 1))).toEqual({ economy: -4, unrest: 1 });
    duchy.skipTo('unrest');
    expect(duchy.moved(() => duchy.step())).toMatchObject({ economy: 6 });
  });
});

describe('an edict', () => {
  // Each is measured from None, which is Loyalty −1, Stability −1 and Loyalty +1.
  it.each([
    [{ holidays: '1' }, { loyalty: 2, consumption: 1 }],
    [{ holidays: '6' }, { loyalty: 3, consumption: 2 }],
    [{ holidays: '12' }, { loyalty: 4, consumption: 4 }],
    [{ holidays: '24' }, { loyalty: 5, consumption: 8 }],
    [{ promotion: 'token' }, { stability: 2, consumption: 1 }],
    [{ promotion: 'standard' }, { stability: 3, consumption: 2 }],
    [{ promotion: 'aggressive' }, { stability: 4, consumption: 4 }],
    [{ promotion: 'expansionist' }, { stability: 5, consumption: 8 }],
    [{ taxation: 'light' }, { economy: 1, loyalty: -2 }],
    [{ taxation: 'normal' }, { economy: 2, loyalty: -3 }],
    [{ taxation: 'heavy' }, { economy: 3, loyalty: -5 }],
    [{ taxation: 'overwhelming' }, { economy: 4, loyalty: -9 }],
  ])('%j moves %j', (edicts, moved) => {
    const duchy = new Duchy();
    expect(duchy.moved(() => duchy.order('government.setEdicts', edicts))).toEqual(moved);
  });

  it('is halved once, toward zero, by Cathedrals and Waterfronts', () => {
    const duchy = new Duchy();
    for (const name of ['Ford', 'Len']) duchy.town({ cathedral: 1, waterfront: 1 }, name);
    const issue = (edicts) => duchy.moved(() => duchy.order('government.setEdicts', edicts));
    expect(issue({ promotion: 'token', taxation: 'light' })).toEqual({ stability: 2, economy: 1, loyalty: -1 });
    expect(issue({ promotion: 'expansionist', taxation: 'overwhelming' })).toEqual({
      stability: 3,
      consumption: 4,
      economy: 3,
      loyalty: -4,
    });
  });

  it('costs without pleasing when there is no Councilor, and is no tax when there is no Treasurer', () => {
    const duchy = new Duchy();
    duchy.order('government.setEdicts', { holidays: '12', taxation: 'heavy' });
    expect(duchy.moved(() => duchy.order('leader.dismiss', { office: 'councilor' }))).toEqual({ loyalty: -2 - 3 });
    expect(duchy.moved(() => duchy.order('government.setEdicts', { holidays: '0' }))).toEqual({
      loyalty: -1,
      consumption: -4,
    });
    expect(duchy.moved(() => duchy.order('leader.dismiss', { office: 'treasurer' }))).toEqual({
      economy: -4 - 3,
      loyalty: 5,
    });
  });

  it('follows the campaign’s own table', () => {
    const duchy = new Duchy();
    const edit = { table: 'holidays', row: '0', column: 'loyalty', value: -6 };
    expect(duchy.moved(() => duchy.act('table.edit', edit))).toEqual({ loyalty: -5 });
  });
});

describe('Fame, Infamy and the settlement modifiers', () => {
  it('come from the founding, Size, buildings, alignment and the form of government', () => {
    const duchy = new Duchy({ claimed: 26 });
    duchy.order('government.edit', {
      alignment: 'Lawful Evil',
      form: 'secret-syndicate',
      renown: ['infamy', 'fame', 'infamy'],
    });
    duchy.town({ university: 3, 'black-market': 3 });
    const values = Object.entries(reputeOf(duchy.war, duchy.sheet)).map(([score, { value }]) => [score, value]);
    // Lore 12 and Society 9; Corruption 6 and Crime 6.
    expect(Object.fromEntries(values)).toEqual({
      fame: 1 + 3 + 2,
      infamy: 2 + 1,
      corruption: 2,
      crime: 1,
      law: -2,
      lore: 1,
      productivity: 1,
      society: 0,
    });
  });
});

describe('the GM’s own', () => {
  it('terms count until they are lifted or their day comes', () => {
    const duchy = new Duchy();
    const term = { polity: duchy.home, name: 'Treaty', amounts: { economy: 3, controlDc: 2, economyChecks: 1 } };
    const adjustment = duchy.act('adjustment.save', term);
    expect([duchy.sheet.economy.value, duchy.sheet.checks.economy.value, duchy.sheet.controlDc.value]).toEqual([
      3, 4, 32,
    ]);
    expect(duchy.moved(() => duchy.act('adjustment.lift', { adjustment }))).toEqual({ economy: -3, controlDc: -2 });
    duchy.act('adjustment.save', { ...term, ends: 2 });
    expect([1, 1].map((days) => duchy.moved(() => duchy.days(days)))).toEqual([{}, { economy: -3, controlDc: -2 }]);
  });

  it('BP set aside leave the treasury, and are spent first on what names them', () => {
    const duchy = new Duchy();
    const fund = duchy.act('fund.setAside', { polity: duchy.home, purpose: 'The castle', amount: 50 });
    expect(duchy.treasury).toBe(450);
    duchy.order('place.build', { place: duchy.town(), building: 'castle', fund });
    expect([duchy.treasury, duchy.war.all('fund')]).toEqual([446, []]);
  });
});

describe('the war', () => {
  it('takes a lost army off the sheet, and reports the cost', () => {
    const table = new Table();
    table.act('government.begin', { polity: table.foe });
    const battle = table.open([table.ours(PIKES)], [table.theirs({ ...LEVY, size: 'VI' })]);
    table.rule(battle, { kind: 'hp', unit: 1, hp: 0 });
    const { report } = table.act('battle.conclude', { battle, choices: [] });
    const scores = scoresOf(table.war, table.foe);
    expect(attributes(scores)).toEqual([7, 8, 8]);
    expect(scores.economy.terms).toContainEqual({ label: 'Armies lost', amount: -3 });
    expect(table.war.get(report).cost[1]).toMatchObject({ economy: 3, loyalty: 2, stability: 2 });
  });

  it('silences a besieged town, and gives a captured one to its taker', () => {
    const duchy = new Duchy();
    const place = duchy.town({ bank: 1 });
    duchy.act('government.begin', { polity: duchy.foe, keepFigures: false });
    const siege = { place, by: duchy.foe, since: 0, eaten: 0, ruled: 0, offered: false };
    expect(duchy.moved(() => duchy.arrange('Besiege', (war) => war.add('siege', siege)))).toEqual({ economy: -4 });
    expect(duchy.sheet.economy.terms).toContainEqual({ label: 'Bank', amount: 4, cancelled: 'Ford is besieged' });
    const take = (war) => {
      war.remove(war.all('siege')[0].id);
      capturePlace(war, place, duchy.foe);
    };
    expect(duchy.moved(() => duchy.arrange('Take', take))).toEqual({ size: -1, controlDc: -2, consumption: -2 });
    expect(sheetOf(duchy.war, duchy.foe)).toMatchObject({ economy: { value: 4 }, size: { value: 2 } });
  });

  it('rallies a unit on the sheet’s Loyalty', () => {
    const duchy = new Duchy({ claimed: 1 });
    duchy.order('adjustment.save', { name: 'Beloved', amounts: { loyalty: 19, stability: 40 } });
    duchy.act('turn.finish', { polity: duchy.home, number: 1 }, { overrule: true });
    duchy.order('polity.edit', { unrest: 0 });
    const unit = duchy.raise(PIKES, { status: 'routed' });
    duchy.closeWeek({ 'Aldmark: Loyalty check to rally Pikes': 2 });
    expect(duchy.war.get(unit).status).toBe('active');
  });
});

describe('switching', () => {
  it('keeps the typed figures as a term, and leaves weekly lines on the way back', () => {
    const game = new TestWar({ economy: 16, loyalty: 18, stability: 14, controlDc: 28 });
    const polity = game.home;
    game.act('government.begin', { polity, land: { claimed: 6, mine: 2 } });
    expect([
      ...attributes(scoresOf(game.war, polity)),
      scoresOf(game.war, polity).controlDc.value,
      ownConsumption(game.war, polity),
    ]).toEqual([16, 18, 14, 28, 0]);
    expect(game.failure('polity.edit', { polity, economy: 3 })).toMatchObject({ field: 'economy' });
    game.act('adjustment.lift', { adjustment: game.war.all('adjustment')[0].id });
    game.act('government.end', { polity });
    expect(game.war.get(polity)).toMatchObject({
      economy: 2,
      controlDc: 26,
      taxes: true,
      recurring: [{ amount: 2 }, { amount: -6 }],
    });
    game.act('government.begin', { polity });
    expect([game.war.get(polity).recurring, game.war.get(polity).taxes, game.war.all('adjustment')]).toEqual([
      [],
      false,
      [],
    ]);
  });

  it('takes back the weekly lines that governing left, at the amounts that the GM has made them', () => {
    const game = new Duchy({ claimed: 6, mine: 2 });
    const polity = game.home;
    game.act('government.end', { polity });
    const [mines, upkeep] = game.war.get(polity).recurring;
    const tolls = { label: mines.label, amount: mines.amount };
    const recurring = [tolls, { ...mines, amount: 5 }, { ...upkeep, label: 'The realm', amount: -9 }];
    game.act('polity.setIncome', { polity, recurring });
    expect(ownConsumption(game.war, polity)).toBe(9);
    game.act('government.begin', { polity });
    expect(game.war.get(polity).recurring).toEqual([tolls]);
    expect([game.sheet.revenue.value, game.sheet.consumption.value]).toEqual([5, 9]);
  });
});
