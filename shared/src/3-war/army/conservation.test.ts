import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { maxHpOf, SIZE_TABLE, sizesOf } from '../../2-rules/troops/sizes';
import { perform } from '../../6-app/registry/perform';
import { ALDMARK, Aldmark, OVERRULE } from '../../testing/aldmark';
import { PIKES } from '../../testing/test-war';
import { isForaging } from '../forces/foraging';
import { isUnderArms } from '../forces/unit';
import { unitSchema } from '../forces/unit-records';

const GEAR = [{ key: 'improved-weapons' }, { key: 'mounts', value: 3 }, { key: 'siege-engines', value: 2 }];
const sum = (list, amountOf) => list.reduce((total, each) => total + amountOf(each), 0);
const menOf = ({ size }) => SIZE_TABLE[size].men;
const armyOf = (war) => war.all('unit').filter(isUnderArms);
const lotsOf = (war) => [
  ...armyOf(war).flatMap((unit) => unit.resources.map((pick) => ({ men: menOf(unit), ...pick }))),
  ...war.all('gear').map((lot) => ({ men: menOf(lot), ...lot.resource })),
];
const isEngines = ({ key }) => key === 'siege-engines';
const isToll = ({ figure }) => figure === 'consumption';

/** Each total, and the words of a caution that may change it. */
const TOTALS = {
  men: [(war) => sum(armyOf(war), menOf), /men over/],
  equipped: [(war) => sum(lotsOf(war), (lot) => (isEngines(lot) ? 0 : lot.men)), /would lose|struck off/],
  engines: [(war) => sum(lotsOf(war).filter(isEngines), (lot) => lot.value), /would become|struck off/],
  paid: [(war) => sum(lotsOf(war), (lot) => lot.paid ?? 0), /would lose|neither stored nor sold/],
  treasury: [(war) => sum(war.all('polity'), (polity) => polity.treasury)],
  arrears: [(war) => sum(armyOf(war), (unit) => unit.arrears), /arrears|never be paid/],
  potions: [(war) => sum(armyOf(war), (unit) => (unit.polity ? unit.potionsDrunk : 0)), /never be paid/],
  tolls: [
    (war) =>
      sum(
        armyOf(war).flatMap((unit) => unit.rulings.filter(isToll)),
        (ruling) => ruling.amount,
      ),
  ],
};

/** What a soldier carries from unit to unit, and the words of a caution that may change it. */
const CARRIED = {
  rulings: [
    (unit) =>
      unit.rulings
        .filter((ruling) => !isToll(ruling))
        .map(({ name }) => name)
        .sort(),
    /The ruling/,
  ],
  livingOffTheLand: [(unit, war) => isForaging(war, unit), /off the land/],
  revealed: [(unit) => unit.polity !== ALDMARK && unit.revealed, /to the players/],
  unpaidWeeks: [null, /unpaid weeks/],
  fought: [null, /fought today/],
  cutOff: [null, /cut off/],
  place: [null, /one place/],
  hd: [null, /HD/],
  ac: [null, /AC/],
};
/** Counted in the totals, or checked on their own. Any other field, even a new one, must be carried. */
const APART = ['id', 'name', 'size', 'hp', 'morale', 'resources', 'arrears', 'potionsDrunk', 'commander'];

const unitCase = fc.record({
  size: fc.constantFrom('III', 'IV', 'IV', 'V', 'V'),
  gear: fc.subarray(GEAR),
  wounds: fc.nat(14),
  arrears: fc.nat(6),
  potionsDrunk: fc.nat(2),
  toll: fc.integer({ min: -2, max: 6 }),
  oddities: fc.subarray(['sick', 'mud', 'forager', 'seen', 'cutOff', 'routed', 'away', 'veteran'], { maxLength: 2 }),
});

function raise(play, polity, { size, gear, wounds, arrears, potionsDrunk, toll, oddities }) {
  const is = (oddity) => oddities.includes(oddity);
  const troops = { ...PIKES, size, hd: is('veteran') ? 3 : 2, resources: gear };
  const unit = play.muster(troops, polity);
  const units = [unit];
  play.act('unit.edit', {
    unit,
    hp: Math.max(1, maxHpOf(troops) - wounds),
    ...(polity && { arrears, unpaidWeeks: Math.min(arrears, 1), potionsDrunk }),
    wins: is('veteran') ? 2 : 0,
    status: is('routed') ? 'routed' : 'active',
    disease: is('sick') ? { penalty: 2, cured: false } : null,
  });
  play.act('unit.addRuling', { units, name: 'Tolls', figure: 'consumption', mode: 'add', amount: toll });
  if (is('mud')) play.act('unit.addRuling', { units, name: 'Mud', figure: 'om', mode: 'add', amount: -1 });
  if (is('forager')) play.commission({ polity, unit, boons: ['live-off-the-land'] });
  const place = is('away') ? play.act('place.add', { name: unit, polity: null }) : null;
  play.act('unit.set', {
    units,
    place,
    cutOff: is('cutOff'),
    livingOffTheLand: is('forager'),
    revealed: is('seen') ? 'seen' : 'unknown',
  });
}

/** An order, made from the war as it stands, with what it is meant to change. */
const ORDERS = {
  split: ({ unit, n }) => [
    [
      'unit.split',
      { unit: unit.id, size: sizesOf(MASS_COMBAT)[sizesOf(MASS_COMBAT).indexOf(unit.size) - 1 - (n % 2)] },
    ],
  ],
  merge: ({ army, unit, n }) => [['unit.merge', { units: [unit, ...army.slice(-2 - (n % 4))].map(({ id }) => id) }]],
  give: ({ unit, other, pick }) => [['gear.give', { from: unit.id, key: pick?.key, to: [other.id] }]],
  store: ({ unit, pick }) => [['gear.store', { from: unit.id, key: pick?.key, count: 1 }]],
  issue: ({ lot, unit, other }) => [['gear.give', { from: lot?.id, to: [unit.id, other.id] }]],
  sell: ({ lot }) => {
    const { paid = 0, value, men = lot && menOf(lot) } = lot?.resource ?? {};
    const sold = lot && isEngines(lot.resource) ? { engines: -value } : { equipped: -men };
    return [['gear.sell', { from: lot?.id }], { ...sold, paid: -paid, treasury: Math.floor(paid / 2) }];
  },
  buy: ({ unit }) => {
    const price = unit.polity ? 15 : 0;
    return [
      ['unit.buy', { units: [unit.id], resource: { key: 'siege-engines' } }],
      { engines: 1, paid: price, treasury: -price },
    ];
  },
  clone: ({ unit }) => {
    const { multiplier, musterPrice } = SIZE_TABLE[unit.size];
    const priceOf = (pick) =>
      isEngines(pick) ? 15 * pick.value : Math.max(1, Math.floor((pick.value ?? 5) * multiplier));
    const paid = sum(unit.resources, priceOf);
    const equipped = sum(unit.resources, (pick) => (isEngines(pick) ? 0 : menOf(unit)));
    const engines = sum(unit.resources.filter(isEngines), ({ value }) => value);
    const treasury = unit.polity ? -paid - musterPrice : 0;
    return [['unit.clone', { units: [unit.id] }], { men: menOf(unit), equipped, engines, paid, treasury }];
  },
  resize: ({ unit }) => [['unit.edit', { unit: unit.id, troops: { size: 'IV' } }], { men: 250 - menOf(unit) }],
  strip: ({ unit }) => {
    const resources = unit.resources.flatMap((pick) => (isEngines(pick) ? { ...pick, value: 1 } : pick));
    const engines = sum(unit.resources.filter(isEngines), ({ value }) => 1 - value);
    return [['unit.edit', { unit: unit.id, troops: { resources } }], { engines }];
  },
  disband: ({ unit }) => [
    ['unit.disband', { units: [unit.id] }],
    unit.polity ? comingOf({ ...unit, resources: [] }, -1) : comingOf(unit, -1),
  ],
  restore: ({ former, sentHome }) => [
    ['unit.restore', { unit: former?.id }],
    sentHome.has(former?.id) ? comingOf(former, 1) : {},
  ],
};

function comingOf(unit, sign) {
  const alone = { all: (kind) => (kind === 'unit' ? [{ ...unit, status: 'active' }] : []) };
  const names = ['men', 'equipped', 'engines', 'paid', 'tolls'];
  return Object.fromEntries(names.map((name) => [name, sign * TOTALS[name][0](alone)]));
}

/** Men who leave one unit for another are as they were, and no fitter. */
function expectCarried(before, after, from, to, said) {
  for (const field of Object.keys(unitSchema.shape).filter((key) => !APART.includes(key))) {
    const [read, excuse = new RegExp(field)] = CARRIED[field] ?? [];
    const values = (war, units) => new Set(units.map((unit) => JSON.stringify(read ? read(unit, war) : unit[field])));
    if (!excuse.test(said)) expect([field, values(after, to)]).toEqual([field, values(before, from)]);
  }
  const leaders = (units) => units.flatMap(({ commander }) => commander ?? []);
  if (!/without a unit/.test(said)) expect(leaders(to)).toEqual(leaders(from));
  expect(to[0].morale).toBe(Math.min(...from.map(({ morale }) => morale)));

  if (/its share|its wounds/.test(said)) return;
  const fit = sum(from, (unit) => (maxHpOf(unit) ? unit.hp / maxHpOf(unit) : 1) * menOf(unit)) / sum(from, menOf);
  for (const unit of to) {
    expect(unit.hp).toBeLessThanOrEqual(fit * maxHpOf(unit) + 1e-6);
    expect(unit.hp).toBeGreaterThan(fit * maxHpOf(unit) - 1);
  }
}

it('reorganising makes and loses nothing, unless a caution says so', () => {
  const done = new Set();
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ORDERS), 'merge', 'split'), fc.nat(99), fc.nat(99)), {
    minLength: 14,
    maxLength: 14,
  });
  const property = fc.property(
    fc.nat(2),
    fc.array(unitCase, { minLength: 3, maxLength: 4 }),
    steps,
    (side, cases, orders) => {
      const play = new Aldmark(500);
      const sentHome = new Set();
      for (const each of cases) raise(play, [ALDMARK, play.foe, null][side], each);
      for (const [order, n, m] of orders) {
        const { war } = play;
        const army = armyOf(war);
        const among = (list, at) => list[at % list.length];
        const unit = among(army, n);
        if (!unit) return;
        const former = among(
          war.all('unit').filter((each) => !isUnderArms(each)),
          n,
        );
        const [[name, input], meant = {}] = ORDERS[order]({
          sentHome,
          army,
          unit,
          former,
          n: m,
          other: among(army, m),
          pick: among(unit.resources, m),
          lot: among(war.all('gear'), m),
        });
        const asked = perform(war, name, input);
        const said = asked.failure?.cautions?.join(' ') ?? '';
        const result = said ? perform(war, name, input, OVERRULE) : asked;
        if (!result.ok) continue;
        const { after, value, change } = result.value;
        done.add(order);
        if (order === 'disband') sentHome.add(unit.id);
        if (order === 'restore') sentHome.delete(former.id);

        for (const [total, [count, excuse]] of Object.entries(TOTALS)) {
          if (!excuse?.test(said))
            expect([order, total, count(after)]).toEqual([order, total, count(war) + (meant[total] ?? 0)]);
        }
        if (order === 'split')
          expectCarried(
            war,
            after,
            [unit],
            value.map((id) => after.get(id)),
            said,
          );
        if (order === 'merge')
          expectCarried(
            war,
            after,
            [...new Set(input.units)].map((id) => war.get(id)),
            [after.get(value)],
            said,
          );
        war.apply(change);
      }
    },
  );
  fc.assert(property, { seed: 10, numRuns: 50 });
  expect([...done].sort()).toEqual(Object.keys(ORDERS).sort());
});
