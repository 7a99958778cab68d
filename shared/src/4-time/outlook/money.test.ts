import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ledgerRows } from '../../3-war/treasury/ledger';
import { sumOf } from '../../3-war/treasury/post';
import { ledgerLinesOf } from '../../3-war/upkeep/reckoning';
import { perform } from '../../6-app/registry/perform';
import { GUARD, LEVY, PIKES, SPEARS, TestWar } from '../../testing/test-war';
import { outlooksOf } from './outlook';
import { previewUpkeep } from './preview';

const GAMES = {
  'mass-combat': {
    troops: [
      PIKES,
      { ...LEVY, morale: 4, alignment: 'Chaotic Evil' },
      { ...GUARD, morale: 6 },
      { ...LEVY, morale: 2, abilities: [{ key: 'mindless' }] },
    ],
    splitInto: 'IV',
    leader: {},
    lacks: ['reserve', 'double', 'relieve'],
    categories: 14,
  },
  pathfinder: {
    troops: [
      { ...SPEARS, cr: 12 },
      { ...SPEARS, morale: -3, alignment: 'Chaotic Evil' },
      { ...SPEARS, size: 'Huge', morale: -1 },
      { ...SPEARS, morale: -4, abilities: [{ key: 'mindless' }] },
    ],
    leader: { charisma: 1, soldier: 0 },
    lacks: [],
    // Raising the soldiers is free.
    categories: 13,
  },
};
const gameOf = (war) => GAMES[war.settings.ruleSet];
const GEAR = ['improved-weapons', 'ranged-weapons', 'improved-armor'];

/** Each makes an action from a polity, one of its units and a number. Many are refused, as a GM's would be. */
const MOVES = {
  muster: ({ war, polity, n }) => ['unit.muster', { polity, troops: gameOf(war).troops[n % 4], paid: n % 3 === 0 }],
  buy: ({ unit, n }) => ['unit.buy', { units: [unit], resource: { key: GEAR[n % 3] } }],
  sell: ({ unit, n }) => ['gear.sell', { from: unit, key: GEAR[n % 3] }],
  split: ({ war, unit }) => ['unit.split', { unit, size: gameOf(war).splitInto }],
  disband: ({ unit }) => ['unit.disband', { units: [unit], gear: 'sell' }],
  rule: ({ unit, n }) => [
    'unit.addRuling',
    {
      units: [unit],
      name: 'Ruling',
      figure: n % 2 ? 'consumption' : 'morale',
      mode: 'add',
      amount: (n % 7) - 3,
      days: n,
    },
  ],
  forage: ({ unit }) => ['unit.set', { units: [unit], livingOffTheLand: true }],
  lead: ({ war, polity, unit }) => [
    'commander.create',
    { polity, unit, name: 'Orrin', level: 3, leadership: 10, boons: ['live-off-the-land'], ...gameOf(war).leader },
  ],
  capture: ({ commander, other, n }) => ['commander.capture', { commander, captor: other, ransom: n }],
  ransom: ({ commander }) => ['commander.ransom', { commander }],
  gift: ({ polity, other, n }) => ['treasury.transfer', { from: polity, to: other, amount: n }],
  correct: ({ polity, n }) => ['treasury.correct', { polity, label: 'Slip', amount: n - 15 }],
  budget: ({ polity, other, n }) => [
    'polity.setIncome',
    {
      polity,
      recurring: [{ label: 'Line', amount: (n % 12) - 4 }],
      tributes: n % 2 ? [{ to: other, amount: n % 5 || 1 }] : [],
      taxes: n > 20,
    },
  ],
  build: ({ place }) => ['place.build', { place, building: 'smithy' }],
  order: ({ polity, unit }) => ['polity.setPayOrder', { polity, units: [unit] }],
  arrears: ({ unit }) => ['upkeep.payArrears', { unit }],
  reserve: ({ unit, n }) => ['unit.setReserve', { units: [unit], inReserve: n % 4 > 0 }],
  double: ({ unit }) => ['commander.payDouble', { units: [unit], paidDouble: true }],
  relieve: ({ commander }) => ['commander.assign', { commander, unit: null }],
  days: ({ war, n }) => ['time.advance', { from: war.day, days: n % 6 || 1 }],
  week: ({ war }) => ['time.advance', { from: war.day }],
};

const stepsOf = ({ lacks }) =>
  fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(MOVES).filter((move) => !lacks.includes(move)), 'muster', 'week', 'undo'),
      fc.boolean(),
      fc.integer({ min: 1, max: 30 }),
    ),
    {
      minLength: 20,
      maxLength: 60,
      size: 'max',
    },
  );

/** Plays the steps, calling `inspect` after each. Returns the ways back, latest last. */
function play(game, script, inspect = () => {}) {
  const { war } = game;
  const reverses = [];
  for (const [move, atHome, n] of script) {
    const [polity, other] = atHome ? [game.home, game.foe] : [game.foe, game.home];
    const own = (kind) => {
      const records = war.all(kind).filter((record) => record.polity === polity);
      return records[n % records.length]?.id;
    };
    if (move === 'undo') {
      if (reverses.length > 0) war.apply(reverses.pop());
    } else {
      const [name, input] = MOVES[move]({
        war,
        polity,
        other,
        n,
        unit: own('unit'),
        commander: own('commander'),
        place: own('place'),
      });
      const done = perform(war, name, input, { overrule: true });
      if (done.ok) reverses.push(war.apply(done.value.change));
    }
    inspect(war);
  }
  return reverses;
}

function begin(ruleSet) {
  const { troops, leader } = GAMES[ruleSet];
  const game = new TestWar({ treasury: 60 }, 1, 0, ruleSet);
  const keep = game.act('place.add', { name: 'Keep', polity: game.home });
  game.act('treasury.transfer', { from: game.home, to: game.foe, amount: 20 });
  for (const polity of [game.home, game.foe]) {
    game.act('commander.create', {
      polity,
      name: 'Ysolde',
      level: 1,
      leadership: 10,
      ...leader,
      unit: game.raise(troops[0], { polity, place: polity === game.home ? keep : null }),
    });
  }
  return game;
}

describe.each(Object.keys(GAMES))('across random actions with undo, under %s', { timeout: 60_000 }, (ruleSet) => {
  const always = (check) => fc.assert(fc.property(stepsOf(GAMES[ruleSet]), check), { seed: 7, numRuns: 40 });

  it('no BP is made or lost', () => {
    const seen = new Set();
    always((script) => {
      const game = begin(ruleSet);
      const opening = structuredClone([game.war.all('polity'), game.war.all('posting')]);
      const reverses = play(game, script, (war) => {
        const rows = war.all('posting').flatMap(ledgerRows);
        for (const { id, treasury } of war.all('polity')) {
          const own = rows.filter((row) => row.polity === id);
          let running = 0;
          expect(own.map(({ balance }) => balance)).toEqual(own.map(({ amount }) => (running += amount)));
          expect(Math.min(...own.map(({ balance }) => balance))).toBeGreaterThanOrEqual(0);
          expect(treasury).toBe(running);
        }
        expect(sumOf(rows.filter(({ category }) => ['gift', 'tribute', 'ransom'].includes(category)))).toBe(0);
        for (const { category } of rows) seen.add(category);
      });
      for (const reverse of reverses.reverse()) game.war.apply(reverse);
      expect([game.war.all('polity'), game.war.all('posting')]).toEqual(opening);
    });
    expect(seen.size).toBe(GAMES[ruleSet].categories);
  });

  it('the preview equals the charge, and bounds it whatever the taxes', () => {
    always((script) => {
      const game = begin(ruleSet);
      play(game, script);
      const { war } = game;
      const previews = previewUpkeep(war);
      const close = (answers) =>
        perform(war, 'time.advance', { from: war.day, defaults: true }, { typed: { answers } }).value.after;
      const lean = close(war.all('polity').map(({ name }) => ({ key: `${name}: Economy check for taxes`, total: 1 })));
      const rolled = close([]);
      const money = (lines) => lines.map(({ category, amount, unit, unpaid }) => [category, amount, unit, unpaid]);
      for (const preview of previews) {
        const posting = lean.all('posting').findLast(({ polity }) => polity === preview.polity.id);
        expect(money(posting.lines)).toEqual(money(ledgerLinesOf(preview)));
        for (const { unit, departure } of preview.payments.filter(({ chanceOfPay }) => chanceOfPay % 1 === 0)) {
          expect(lean.get(unit.id).status).toBe({ deserts: 'deserted', rebels: 'rebelled' }[departure] ?? 'active');
        }
        const { treasury } = rolled.get(preview.polity.id);
        expect([treasury >= preview.range[0], treasury <= preview.range[1]]).toEqual([true, true]);
      }
    });
  });

  it('the outlook comes true', () => {
    always((script) => {
      const game = begin(ruleSet);
      play(game, script);
      for (const polity of [game.home, game.foe]) game.act('polity.setIncome', { polity, taxes: false });
      const outlooks = outlooksOf(game.war, { weeks: 12 });
      const first = Math.floor(game.war.day / 7) + 1;
      for (let week = first; week < first + 12; week++) {
        game.closeWeek();
        for (const { polity, balances, leaving } of outlooks) {
          expect(game.war.get(polity.id).treasury).toBe(balances[week - first]);
          for (const { unit, week: going, departure } of leaving.values()) {
            expect(game.war.get(unit.id).status === 'active').toBe(week < going || departure === 'lingers');
          }
        }
      }
    });
  });
});
