import { describe, expect, it } from 'vitest';
import { Duchy } from '../../testing/duchy';
import { adjustmentsOf } from '../government/adjustments';
import { plotAt } from '../government/land/plot';
import { reputeOf } from '../government/repute';
import { MODIFIERS } from '../government/scores';
import { addressOf } from '../government/settlements/items';
import { townSheetOf } from '../government/settlements/town-sheet';
import { turnOf } from '../government/turn-records';
import { findBuilding } from '../realm/buildings';
import { titleOf } from './locale';
import { previewEvent } from './preview';
import { happeningsDue, happeningsOf } from './records';
import { STANDARD_EVENT_IDS, STANDARD_EVENTS } from './standard';

/** Unrest 6, and checks that pass on an 11. Ford has two Houses, a Shrine and a Smithy. */
class Realm extends Duchy {
  constructor({
    standing = { house: 2, shrine: 1, smithy: 1 },
    land = { farm: 3 },
    unrest = 6,
    seed = 1,
    ...home
  } = {}) {
    super({ claimed: 7, ...land }, { unrest, ...home }, seed);
    this.ford = this.town(standing);
    this.even();
  }
  even() {
    const { controlDc, checks } = this.sheet;
    const gap = (attribute) => controlDc.value - 11 - checks[attribute].value;
    this.order('adjustment.save', {
      name: 'History',
      amounts: { loyalty: gap('loyalty'), stability: gap('stability'), revenue: 1 },
    });
  }
  get due() {
    return happeningsDue(this.war, this.home);
  }
  get finds() {
    return townSheetOf(this.war, this.war.get(this.ford)).slots.filter(({ building }) => !building);
  }
  get events() {
    return happeningsOf(this.war, this.home);
  }
  /** Plans an event and opens the Events phase, with these dice for its arrival. */
  meet(event, faces = [], plan = {}) {
    this.order('event.plan', { event, turn: this.turn.number, ...plan });
    this.skipTo('events');
    this.step(faces);
    return this;
  }
  play(faces = [], choices = {}) {
    return this.changes(() => this.order('event.play', { happening: this.due[0].id, ...choices }, ...faces));
  }
  nextEvents(...faces) {
    this.step();
    this.arrange('Next turn', (war) => war.patch(this.turn.id, { step: 'events', from: 0 }));
    this.step(faces);
  }
  /** The headlines, the checks' own bonuses, the polity's modifiers, and Ford's as `fordLaw` and the like. */
  changes(work) {
    const read = () => {
      const { sheet } = this;
      const [repute, town] = [reputeOf(this.war, sheet), townSheetOf(this.war, this.war.get(this.ford))];
      const terms = adjustmentsOf(this.war, this.home);
      const sum = (score) => terms.reduce((all, { amounts }) => all + (amounts[score] ?? 0), 0);
      return Object.entries({
        ...this.figures,
        ...Object.fromEntries(
          ['economyChecks', 'loyaltyChecks', 'stabilityChecks', 'eventChecks'].map((each) => [each, sum(each)]),
        ),
        ...Object.fromEntries(MODIFIERS.map((each) => [each, repute[each].value])),
        ...Object.fromEntries(
          MODIFIERS.map((each) => [`ford${each[0].toUpperCase()}${each.slice(1)}`, town[each].value]),
        ),
      });
    };
    const before = read();
    work();
    return Object.fromEntries(
      read()
        .map(([key, value], place) => [key, value - before[place][1]])
        .filter(([, by]) => by),
    );
  }
}

const [P, F] = [20, 1];

/** The event, the dice as it arrives, the dice as it is played, what moves, and whether it is still there afterward. */
const CASES = [
  ['archaeological-find', [], [], { lore: 1 }],
  ['assassination-attempt', [8], [P], {}],
  ['assassination-attempt', [8], [F, 3], { unrest: 3, economy: -4 }],
  ['bandit-activity', [], [P], {}],
  ['bandit-activity', [], [F, 6, 6, 2], { treasury: -14 }],
  ['boomtown', [], [3], { economy: 1, fordCorruption: 3 }],
  ['building-demand', [76, 1], [], {}, 'stays'],
  ['crop-failure', [], [P, P], {}],
  ['crop-failure', [], [P, F], { consumption: 3 }],
  ['crop-failure', [], [F, F], { consumption: 6 }],
  ['cult-activity', [], [P, P], {}],
  ['cult-activity', [], [F, P], { unrest: 1, stability: -1, fordProductivity: -1, fordSociety: -1 }],
  ['cult-activity', [], [F, F], { unrest: 2, stability: -2, fordProductivity: -2, fordSociety: -2 }, 'stays'],
  ['diplomatic-overture', [61], [4], { treasury: 4 }],
  ['discovery', [], [3], { fame: 1, fordLore: 3 }],
  ['drug-den', [50], [P, P], {}],
  ['drug-den', [50], [P, F], { unrest: 1, fordCrime: 1 }, 'stays'],
  ['drug-den', [50], [F, F], { unrest: 1, fordCrime: 1, economy: -1, loyalty: -1, stability: -1 }, 'stays'],
  ['economic-boom', [], [6, 5], { treasury: 11 }],
  ['festive-invitation', [], [3], { treasury: -3, society: 1 }],
  ['feud', [], [P], { unrest: 1 }],
  ['feud', [], [F, 5], { unrest: 5, fordCorruption: 1 }, 'stays'],
  // Consumption is 7 hexes and a district, less 3 Farms.
  ['food-shortage', [], [P], { consumption: 1 }],
  ['food-shortage', [], [F], { consumption: 2 }],
  ['food-surplus', [], [], { consumption: -1 }],
  ['good-weather', [], [], { economy: 2, loyalty: 2, productivity: 2 }],
  ['improvement-demand', [75, 1], [], {}, 'stays'],
  ['inquisition', [], [P], { loyalty: -1, stability: -1, fordLore: -1, fordProductivity: -1 }, 'stays'],
  [
    'inquisition',
    [],
    [F],
    { infamy: 1, loyalty: -2, stability: -2, fordLaw: 1, fordLore: -2, fordProductivity: -2 },
    'stays',
  ],
  ['justice-prevails', [], [], { loyalty: 1, unrest: -1, fordLaw: 1, fordCrime: -1 }],
  ['land-rush', [1], [P], { unrest: 1, stability: -1, productivity: -1, society: -1 }, 'stays'],
  ['land-rush', [1], [F, 4], { unrest: 4, stability: -1, productivity: -1, society: -1 }, 'stays'],
  ['large-disaster', [], [5, F], { unrest: 1, consumption: 2 }],
  ['large-disaster', [], [6, 2, F, P, F], { unrest: 2, consumption: 4 }],
  ['localized-disaster', [], [2, 1, F, 1, P], { unrest: 1 }],
  ['monster-attack', [2], [P], {}],
  ['monster-attack', [2], [F], { unrest: 4, size: -1, controlDc: -1, consumption: -1 }],
  ['natural-blessing', [], [], { stabilityChecks: 4 }],
  ['new-subjects', [], [6, 1], { society: 1, stability: 1, unrest: -1, treasury: 7 }],
  ['noblesse-oblige', [50], [], { loyalty: 1, unrest: -1 }],
  ['outstanding-success', [], [6], { fame: 1, treasury: 6, unrest: -2, economyChecks: 4 }],
  ['pilgrimage', [], [], {}],
  ['plague', [1], [P, P, 3], { stability: -2, treasury: -3 }],
  ['plague', [1], [P, F, 6, 3], { stability: -4, treasury: -6, unrest: 3 }, 'stays'],
  ['plague', [1], [F, F, 2, 6], { stability: -4, treasury: -2, unrest: 6 }, 'stays'],
  ['political-calm', [], [5], { unrest: -5, eventChecks: 2, law: 1 }],
  ['political-calm', [], [6], { unrest: -6, eventChecks: 2, law: 1, loyalty: 1, stability: 1 }],
  ['public-scandal', [1], [P], { infamy: 1 }],
  ['public-scandal', [1], [F], { infamy: 1, unrest: 2, loyaltyChecks: -4 }],
  ['remarkable-treasure', [], [], {}],
  ['sensational-crime', [], [P, P], {}],
  ['sensational-crime', [], [P, F], { unrest: 1 }, 'stays'],
  ['sensational-crime', [], [F, F, 4], { unrest: 2, treasury: -4, loyalty: -1, fordLaw: -1 }, 'stays'],
  ['slavers', [], [P, F], { loyalty: -1, stability: -1, unrest: 1 }],
  ['slavers', [], [F, F], { loyalty: -2, stability: -2, unrest: 2 }, 'stays'],
  ['smugglers', [], [P, F, 2, 3, 3], { fordCorruption: 2, crime: 1, productivity: -3, treasury: -3 }],
  ['smugglers', [], [F, F, 4, 6, 5], { fordCorruption: 4, crime: 1, productivity: -6, treasury: -5 }, 'stays'],
  ['squatters', [], [F], { fame: -1, stability: -1, unrest: 2 }, 'stays'],
  ['unexpected-find', [], [71], {}],
  ['vandals', [], [P, F, 4], { fordSociety: -1, economy: -1, stability: -1 }],
  ['vandals', [], [F, F, 1, 1, 3], { unrest: 1, economy: -1, stability: -1 }],
  ['visiting-celebrity', [], [6, 3], { fame: 1, treasury: 9 }],
  ['wealthy-immigrant', [75], [], { stability: 1, fordLaw: 1, fordSociety: 1 }],
];

describe('the standard events', () => {
  it('are forty, and each has a case', () => {
    expect(STANDARD_EVENT_IDS).toHaveLength(40);
    expect([...new Set(CASES.map(([id]) => id))]).toEqual(STANDARD_EVENT_IDS);
  });

  it.each(CASES.map(([id, arriving, faces, moved, stays]) => ({ id, arriving, faces, moved, stays })))(
    '$id on $faces',
    ({ id, arriving, faces, moved, stays }) => {
      const realm = new Realm().meet(id, arriving);
      expect([realm.play(faces), realm.events.length > 0]).toEqual([moved, Boolean(stays)]);
    },
  );

  it('name only buildings that exist', () => {
    const { war } = new Duchy();
    const keys = Object.values(STANDARD_EVENTS).flatMap(({ needs, hinders, helps, effects }) => [
      ...needs,
      ...hinders,
      ...helps,
      ...effects.map(({ building }) => building),
    ]);
    expect(keys.filter((key) => !findBuilding(war, key))).toEqual([]);
  });

  it('tell what the d% and the dice have settled', () => {
    expect(new Realm().meet('diplomatic-overture', [91]).due[0].details).toEqual(['The envoy asks for an alliance.']);
  });

  it('tell a monster’s CR to the GM alone', () => {
    const realm = new Realm().meet('monster-attack', [3]);
    const cr = 'Its CR is the party’s average level + 2.';
    expect(previewEvent(realm.war, realm.due[0], false).details).toEqual([cr]);
    realm.act('event.play', { happening: realm.due[0].id });
    expect(turnOf(realm.war, realm.home).log.filter(({ text }) => text.includes(cr))).toMatchObject([{ secret: true }]);
    expect(JSON.stringify(realm.war.all('entry'))).toMatch(/^(?!.*CR).*Monster Attack/);
  });

  it('a treasure betters an open slot, and with none is a find that lasts a turn', () => {
    const realm = new Realm().meet('remarkable-treasure');
    realm.play();
    expect(townSheetOf(realm.war, realm.war.get(realm.ford)).slots[0].item).toMatch(/^A medium item/);
    realm.order('event.plan', { event: 'remarkable-treasure', turn: 1 });
    realm.play([70]);
    expect(realm.finds).toMatchObject([{ grade: 'minor', item: null }]);
    realm.nextEvents();
    expect(realm.finds).toEqual([]);
  });

  it('a find is a slot that Upkeep fills without a roll, and that goes when its item is bought', () => {
    const realm = new Realm({ standing: { house: 1 } }).meet('unexpected-find');
    realm.play([71]);
    realm.step();
    realm.arrange('Next turn', (war) => war.patch(realm.turn.id, { step: 'items', from: 0 }));
    realm.step();
    expect(realm.finds).toMatchObject([{ grade: 'medium', item: '' }]);
    const input = { place: realm.ford, slot: addressOf(realm.finds[0]) };
    realm.act('settlement.setItem', { ...input, text: 'A ring' });
    expect(realm.finds).toMatchObject([{ item: 'A ring' }]);
    expect(realm.moved(() => realm.act('settlement.buyItem', { ...input, gp: 4000 }))).toEqual({ treasury: -2 });
    expect(realm.finds).toEqual([]);
  });

  it('one that is under way or planned is counted in the warning of anarchy, before the turn’s first die', () => {
    // At worst, Upkeep adds 1d4 and a Plague 1d6.
    const objectionAt = (unrest) => {
      const realm = new Realm({ unrest });
      realm.order('event.plan', { event: 'plague', turn: 1 });
      return realm.objection('turn.step', { number: 1, step: 'stability' });
    };
    expect(objectionAt(10)).toContain('This turn, with its events, can throw Aldmark into anarchy');
    expect(objectionAt(9)).not.toContain('anarchy');
  });

  it('take no more BP than the treasury holds', () => {
    expect(new Realm({ treasury: 3 }).meet('bandit-activity').play([F, 5])).toEqual({ treasury: -3 });
  });
});

describe('checks', () => {
  const bonusOf = (id, standing, faces = []) => {
    const realm = new Realm({ standing }).meet(id, faces);
    return previewEvent(realm.war, realm.due[0]).checks[0].bonus.value - (realm.sheet.controlDc.value - 11);
  };

  it('count the buildings that the event names', () => {
    expect(bonusOf('slavers', { tenement: 2, waterfront: 1, 'dance-hall': 1, inn: 1 })).toBe(-4);
    expect(bonusOf('smugglers', { pier: 2, tenement: 1 })).toBe(-2);
    // The Hospital counts as a building, and adds its own 2.
    expect(bonusOf('plague', { inn: 2, stable: 1, temple: 1, hospital: 1 }, [1])).toBe(1);
    expect(bonusOf('sensational-crime', { mansion: 2 })).toBe(2);
  });

  it('show the odds of each outcome', () => {
    const realm = new Realm().meet('vandals');
    const { branches } = previewEvent(realm.war, realm.due[0], false, { bonus: 5, check: 1 });
    expect(branches.map(({ chance }) => chance)).toEqual([0.375, 0.5, 0.125]);
  });

  it('are helped by adventurers once in a phase, or give way to the GM’s word', () => {
    const realm = new Realm().meet('bandit-activity');
    expect(realm.play([6], { hire: { levels: '3' } })).toEqual({ treasury: -8 });
    realm.order('event.plan', { event: 'bandit-activity', turn: 1 });
    expect(realm.objection('event.play', { happening: realm.due[0].id, hire: { levels: '1' } })).toMatch(/only once/);
    expect(realm.play([2], { outcome: 'fail' })).toEqual({ treasury: -2 });
  });

  it('say first that they bring anarchy', () => {
    const realm = new Realm({ unrest: 19 }).meet('feud');
    expect(realm.objection('event.play', { happening: realm.due[0].id })).toMatch(/anarchy/);
    expect(realm.objection('turn.finish', { number: 1 })).toMatch(/anarchy/);
  });
});

describe('from turn to turn', () => {
  it('a continuous event piles up its terms, and they go when it ends', () => {
    const realm = new Realm().meet('inquisition');
    realm.play([F]);
    realm.nextEvents();
    expect(realm.play([P]).loyalty).toBe(-1);
    realm.nextEvents();
    expect(realm.play([P])).toEqual({
      infamy: -1,
      loyalty: 3,
      stability: 3,
      fordLaw: -1,
      fordLore: 3,
      fordProductivity: 3,
    });
    expect(realm.events).toEqual([]);
  });

  it('a term with no stated end stays, and one for a turn goes', () => {
    const realm = new Realm().meet('good-weather');
    realm.order('event.plan', { event: 'archaeological-find', turn: 1 });
    realm.play();
    realm.play();
    expect(realm.changes(() => realm.nextEvents())).toEqual({ economy: -2, loyalty: -2, productivity: -2 });
  });

  it('a demand costs Unrest until it is met or put down', () => {
    const demanding = () => {
      const realm = new Realm().meet('building-demand', [76, 1]);
      realm.play();
      realm.nextEvents();
      expect(realm.play()).toEqual({ unrest: 1 });
      realm.nextEvents();
      return realm;
    };
    const [met, silenced] = [demanding(), demanding()];
    met.order('place.demolish', { place: met.ford, building: 'house' });
    expect([met.play(), met.events]).toEqual([{}, []]);
    expect([silenced.play([P], { attempt: true }), silenced.events]).toEqual([{ loyalty: -2, unrest: 1 }, []]);
  });

  it.each([
    [true, { stability: 1, productivity: 1, society: 1 }],
    [false, {}],
  ])('a land rush is made good by a like improvement: %s', (built, moved) => {
    const realm = new Realm().meet('land-rush', [1]);
    realm.play([P]);
    if (built) realm.order('land.improve', { improvement: 'farm' });
    realm.nextEvents();
    expect([realm.play(), realm.events]).toEqual([moved, []]);
  });

  it('squatters who are moved on must be housed', () => {
    const realm = new Realm().meet('squatters');
    expect(realm.play([P])).toEqual({ unrest: 2 });
    realm.nextEvents();
    expect([realm.play(), realm.events]).toEqual([{ infamy: 1, unrest: 2 }, []]);
  });

  it('a plague stops building, and spreads to the next hex', () => {
    const realm = new Realm();
    realm.act('map.create', { grid: { top: 'pointy', offset: 'even', columns: 6, rows: 6 } });
    realm.act('place.pin', { place: realm.ford, hex: 2002 });
    realm.order('land.claim', { hexes: [2002, 3002] });
    realm.meet('plague', [], { target: { place: realm.ford } }).play([F, F, 1, 1]);
    expect(realm.objection('place.build', { place: realm.ford, building: 'house' })).toMatch(/Nothing can be built/);
    expect(realm.objection('land.improve', { improvement: 'farm', hexes: [2002] })).toMatch(/Nothing can be built/);
    realm.nextEvents();
    expect(realm.due.map((each) => titleOf(realm.war, each))).toEqual(['Plague (Hex 0302)', 'Plague (Ford)']);

    realm.order('land.improve', { improvement: 'farm', hexes: [3002] });
    realm.order('event.plan', { event: 'large-disaster', turn: 2, replaces: realm.due[0].id });
    realm.play([1, F]);
    expect(plotAt(realm.war, 3002).improvements).toEqual([]);
  });

  it('one ends with the loss or the removal of its settlement', () => {
    const [lost, removed] = [new Realm().meet('feud'), new Realm().meet('feud')];
    lost.play([F, 1]);
    lost.order('land.lose', { places: [lost.ford] });
    lost.nextEvents();
    removed.order('place.remove', { place: removed.ford });
    expect([lost.events, removed.events]).toEqual([[], []]);
  });
});

describe('by chance', () => {
  const rolling = (options) => {
    const realm = new Realm(options);
    realm.act('table.reset', { table: 'government-figures' });
    realm.skipTo('events');
    return realm;
  };
  const rolled = (faces, options) => {
    const realm = rolling(options);
    realm.step(faces);
    return realm.due.map((each) => titleOf(realm.war, each));
  };

  it.each([
    [[76], []],
    [[75, 25, 31], ['Economic Boom']],
    [[1, 26, 19], ['Feud']],
    [[1, 96, 41], ['Feud (Ford)']],
    [[1, 51, 14], ['Boomtown (Ford)']],
    [
      [1, 2, 100, 50, 100],
      ['Natural Blessing', 'Vandals (Ford)', 'Smugglers'],
    ],
    [[1, 3, 4], ['Good Weather']],
  ])('the dice %j bring %j', (faces, titles) => expect(rolled(faces)).toEqual(titles));

  it('an event that cannot happen is rolled again', () => {
    expect(rolled([1, 51, 59, 5, 1], { standing: {} })).toEqual(['Archaeological Find']);
  });

  it('the chance is 25% after a turn with an event', () => {
    const realm = rolling();
    realm.step([75, 5, 1]);
    realm.play();
    realm.nextEvents(26);
    expect(realm.due).toEqual([]);
    realm.nextEvents(75, 5, 1);
    expect(realm.due).toHaveLength(1);
  });

  it('on defaults, a slain leader has a successor and a costly offer is declined', () => {
    const realm = new Realm();
    realm.order('event.plan', { event: 'festive-invitation', turn: 1 });
    realm.meet('assassination-attempt', [], { target: { office: 'ruler' } });
    expect(realm.changes(() => realm.step([F, 2]))).toEqual({ unrest: 2 });
    expect(realm.sheet.council.ruler.vacant).toBe('settling in');
  });

  it('comes to nothing if its leader or its settlement has gone since it arrived', () => {
    const realm = new Realm();
    realm.order('event.plan', { event: 'feud', turn: 1, target: { place: realm.ford } });
    realm.meet('assassination-attempt', [], { target: { office: 'general' } });
    realm.order('leader.dismiss', { office: 'general' });
    realm.act('place.edit', { place: realm.ford, polity: realm.foe });
    expect(realm.due.map((each) => previewEvent(realm.war, each).checks)).toEqual([[], []]);
    expect([realm.moved(() => realm.step()), realm.events]).toEqual([{}, []]);
  });

  it('falls on another leader if the office for which it was planned is empty', () => {
    const realm = new Realm();
    realm.order('event.plan', { event: 'public-scandal', turn: 1, target: { office: 'general' } });
    realm.order('leader.dismiss', { office: 'general' });
    realm.skipTo('events');
    realm.step([1]);
    expect(realm.due).toMatchObject([{ office: 'ruler' }]);
  });

  it.each([1, 2])('every event plays on defaults, and the ledger sums: seed %i', (seed) => {
    const realm = new Realm({ seed });
    for (const event of STANDARD_EVENT_IDS) realm.order('event.plan', { event, turn: 1 });
    realm.act('table.reset', { table: 'government-figures' });
    for (let week = 0; week < 4; week++) realm.act('time.advance', { from: realm.war.day, defaults: true });
    expect(realm.turn.number).toBe(5);
    expect(realm.ledger().reduce((sum, { amount }) => sum + amount, 0)).toBe(realm.treasury);
  });
});

describe('the GM’s own', () => {
  const COMET = {
    name: 'Comet',
    effects: [{ kind: 'unrest', amount: '1d4' }, { kind: 'treasury', amount: '−2' }, { kind: 'score' }],
  };
  const told = (realm) =>
    JSON.stringify([
      realm.war.all('entry'),
      realm.ledger(),
      realm.turn.unrest,
      realm.turn.log.filter(({ secret }) => !secret),
      adjustmentsOf(realm.war, realm.home).filter(({ secret }) => !secret),
    ]);

  it.each([true, false])('is told of only once it is played, and never if secret: %s', (secret) => {
    const realm = new Realm();
    const event = realm.act('ownEvent.save', { rule: COMET });
    realm.order('event.plan', { event, turn: 2, secret });
    realm.act('ownEvent.remove', { event });
    realm.skipTo('close');
    realm.nextEvents();
    expect(told(realm)).not.toContain('Comet');
    expect(realm.play([3])).toEqual({ unrest: 3, treasury: -2, economy: 1 });
    expect(told(realm).includes('Comet')).toBe(!secret);
  });

  it('can take a standard one’s place on the tables', () => {
    const realm = new Realm();
    realm.act('ownEvent.save', { rule: COMET, replaces: 'economic-boom' });
    realm.act('table.reset', { table: 'government-figures' });
    realm.skipTo('events');
    realm.step([1, 25, 31]);
    expect(titleOf(realm.war, realm.due[0])).toBe('Comet');
  });

  it('is refused an effect that could never be played', () => {
    const fault = (effect) => new Duchy().failure('ownEvent.save', { rule: { name: 'X', effects: [effect] } }).field;
    expect(
      [{ kind: 'unrest', amount: 'lots' }, { kind: 'unrest', when: 'fail' }, { kind: 'damage' }].map(fault),
    ).toEqual(['amount', 'when', 'kind'].map((field) => `rule.effects.0.${field}`));
  });

  it('lets go of a term that is lifted, and of a building that leaves the table', () => {
    const realm = new Realm().meet('feud');
    realm.play([F, 1]);
    realm.act('adjustment.lift', { adjustment: realm.events[0].terms[0].adjustment });
    const building = realm.act('building.add', { name: 'Folly', price: 1, defense: 0, part: 'other' });
    const rule = { name: 'Whim', reach: 'settlement', needs: [building], effects: [{ kind: 'raise', building }] };
    const event = realm.act('ownEvent.save', { rule });
    realm.act('building.reset', { building });
    expect(realm.events[0].terms).toEqual([]);
    expect(realm.war.get(event).rule).toMatchObject({ needs: [], effects: [] });
  });

  it('any event can be changed for once, or skipped', () => {
    const realm = new Realm().meet('feud');
    realm.act('event.rewrite', { happening: realm.due[0].id, rule: COMET });
    expect(realm.play([1]).unrest).toBe(1);
    realm.order('event.plan', { event: 'feud', turn: 1 });
    expect(realm.changes(() => realm.act('event.skip', { happening: realm.due[0].id }))).toEqual({});
    expect(realm.events).toEqual([]);
  });
});
