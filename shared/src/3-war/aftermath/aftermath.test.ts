import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { FATES } from '../../2-rules/engine/outcome';
import { perform } from '../../6-app/registry/perform';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { unitFigures } from '../forces/unit-figures';
import { aftermathRollKey } from './checklist';
import { AftermathPreview } from './preview';
import { costsOf } from './settle';

const ORSA = { name: 'Orsa', level: 3, leadership: 12 };
const hp = (unit, to) => ({ kind: 'hp', unit, hp: to });
const status = (unit, to) => ({ kind: 'status', unit, status: to });
const loyalty = (morale, boon = 1) =>
  typed({ [aftermathRollKey(0, 'morale')]: morale, [aftermathRollKey(0, 'boon')]: boon });
const attributes = ({ economy, loyalty, stability }) => [economy, loyalty, stability];

/** Pikes (0) beat Levy (1), with whatever else is ruled on the way. */
function won({ troops = {}, muster = {}, enemy = {}, enemyMuster = {}, before = () => {}, rulings = [] } = {}) {
  const table = new Table();
  const pikes = table.ours({ ...PIKES, ...troops }, muster);
  const levy = table.theirs({ ...LEVY, ...enemy }, enemyMuster);
  const commanders = [pikes, levy].map((id) => table.war.get(id).commander);
  before(table, pikes);
  const battle = table.open([pikes], [levy]);
  table.rule(battle, ...rulings, hp(1, 0));
  const conclude = (options, ...choices) => table.act('battle.conclude', { battle, choices }, options);
  return { table, war: table.war, pikes, levy, commanders, battle, conclude };
}

describe('a defeated unit', () => {
  it('is destroyed when its side loses, and its polity pays by the table', () => {
    const { table, war, levy, conclude } = won({ enemy: { size: 'VI', resources: [{ key: 'improved-weapons' }] } });
    const { report } = conclude();
    expect(war.get(levy)).toMatchObject({ status: 'destroyed', hp: 0 });
    expect(attributes(war.get(table.foe))).toEqual([7, 8, 8]);
    // 36 to muster Size VI, and 5 × 2 for the weapons.
    expect(war.get(report).cost[1]).toMatchObject({ name: 'Gravemarch', bp: 46, economy: 3, loyalty: 2, stability: 2 });
  });

  it('regroups a size smaller when its side wins, keeping gear, Morale and wins', () => {
    const table = new Table();
    const fallen = table.ours({ ...PIKES, morale: 14, resources: [{ key: 'improved-armor' }] });
    table.act('unit.edit', { unit: fallen, wins: 2 });
    const battle = table.open([fallen, table.ours(LEVY)], [table.theirs(LEVY)]);
    table.rule(battle, hp(0, 0), hp(2, 0));
    table.act('battle.conclude', { battle });
    const resources = [{ key: 'improved-armor' }];
    expect(table.war.get(fallen)).toMatchObject({
      status: 'active',
      size: 'IV',
      hp: 3,
      morale: 14,
      wins: 2,
      resources,
    });
    expect(attributes(table.war.get(table.home))).toEqual([10, 10, 10]);
  });

  it('regroups with 1 hp at Unit HD ½, and disbands at no loss below that', () => {
    const table = new Table();
    const century = table.ours({ ...LEVY, hd: 1 });
    const platoon = table.ours(
      { ...LEVY, hd: 1, size: 'II', resources: [{ key: 'ranged-weapons' }] },
      { leader: ORSA },
    );
    const battle = table.open([century, platoon, table.ours(PIKES)], [table.theirs(LEVY)]);
    table.rule(battle, hp(0, 0), hp(1, 0), hp(3, 0));
    table.act('battle.conclude', { battle });
    expect(table.war.get(century)).toMatchObject({ size: 'II', hp: 1 });
    expect(table.war.get(platoon)).toMatchObject({ status: 'disbanded', commander: null });
    expect(attributes(table.war.get(table.home))).toEqual([10, 10, 10]);
    expect(table.war.all('commander')).toMatchObject([{ status: 'serving' }]);
    expect(table.war.all('gear')).toMatchObject([{ size: 'II', resource: { key: 'ranged-weapons' } }]);
  });

  it('regroups after a truce, in which nobody wins', () => {
    const table = new Table();
    const [fallen, standing] = [table.ours(PIKES), table.ours(PIKES)];
    const battle = table.open([fallen, standing], [table.theirs(LEVY)]);
    table.rule(battle, hp(0, 0), hp(1, 2), { kind: 'truce' });
    table.act('battle.conclude', { battle });
    expect(table.war.get(fallen)).toMatchObject({ size: 'IV', hp: 3 });
    expect(table.war.get(standing)).toMatchObject({ hp: 2, wins: 0, fought: true });
  });

  it('is destroyed in a draw that leaves nobody on the field', () => {
    const table = new Table();
    const units = [table.ours(LEVY), table.theirs(LEVY)];
    const battle = table.open([units[0]], [units[1]]);
    // 19 + 2 − 12 = 9 each way, against 8 hp.
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 19, 'attack:1': 19 }));
    const { report } = table.act('battle.conclude', { battle });
    expect(table.war.get(report).winner).toBeNull();
    expect(units.map((id) => table.war.get(id).status)).toEqual(['destroyed', 'destroyed']);
  });
});

describe('a unit that left the field', () => {
  function left(how) {
    const table = new Table();
    const pikes = table.ours(PIKES);
    const battle = table.open([pikes], [table.theirs(LEVY)]);
    table.rule(battle, hp(0, 1), how);
    table.act('battle.conclude', { battle });
    return table.war.get(pikes);
  }

  it('in a rout loses 1 Morale and rises to its Unit HD', () => {
    expect(left(status(0, 'routed'))).toMatchObject({ status: 'routed', morale: 11, hp: 4, wins: 0 });
  });

  it.each([status(0, 'withdrawn'), { kind: 'surrender', side: 0 }])('by %o has no penalty and no win', (how) => {
    expect(left(how)).toMatchObject({ status: 'active', morale: 12, hp: 1, wins: 0 });
  });
});

describe('a victorious unit', () => {
  it('gains a win and the hp floor even when both Loyalty checks fail', () => {
    const { war, pikes, commanders, conclude } = won({ muster: { leader: ORSA }, rulings: [hp(0, 2)] });
    conclude(loyalty(9, 9));
    expect(war.get(pikes)).toMatchObject({ wins: 1, hp: 4, morale: 12 });
    expect(war.get(commanders[0]).boonsOwed).toBe(0);
  });

  it.each([
    [10, 9, 13, 0],
    [9, 10, 12, 1],
  ])('rolls %i for Morale and %i for a boon, each on its own', (first, second, morale, boonsOwed) => {
    const { war, pikes, commanders, conclude } = won({ muster: { leader: ORSA } });
    conclude(loyalty(first, second));
    expect([war.get(pikes).morale, war.get(commanders[0]).boonsOwed]).toEqual([morale, boonsOwed]);
  });

  it('stops at Morale 20', () => {
    const { war, pikes, conclude } = won({ troops: { morale: 20 } });
    conclude(loyalty(20));
    expect(war.get(pikes).morale).toBe(20);
  });

  it('levels at twice its level in wins, and its hp rise as much as its maximum', () => {
    const before = (table, unit) => table.act('unit.edit', { unit, wins: 3 });
    const accepted = won({ before, rulings: [hp(0, 9)] });
    accepted.conclude();
    expect(accepted.war.get(accepted.pikes)).toMatchObject({ hd: 3, wins: 0, hp: 13 });
    const declined = won({ before });
    declined.conclude({}, { force: 0, ticks: { level: false } });
    expect(declined.war.get(declined.pikes)).toMatchObject({ hd: 2, wins: 4 });
  });

  it('with no polity has its checks called by the GM', () => {
    const { war, pikes, conclude } = won({ muster: { polity: null } });
    conclude({ typed: { answers: [], ask: true } }, { force: 0, ticks: { morale: true } });
    expect(war.get(pikes).morale).toBe(13);
  });

  it('feeds, if it is a cannibal and the GM allows it', () => {
    const troops = { abilities: [{ key: 'cannibalize' }] };
    const fed = won({ troops });
    fed.conclude();
    expect(unitFigures(fed.war, fed.war.get(fed.pikes)).consumption.value).toBe(1);
    const hungry = won({ troops });
    hungry.conclude({}, { force: 0, ticks: { feed: false } });
    expect(hungry.war.get(hungry.pikes).fed).toBe(false);
  });
});

describe('a boon', () => {
  it('is learned at once when one is chosen', () => {
    const { war, commanders, conclude } = won({ muster: { leader: ORSA } });
    conclude(loyalty(1, 20), { force: 0, boon: 'hold-the-line' });
    expect(war.get(commanders[0])).toMatchObject({ boons: ['hold-the-line'], boonsOwed: 0 });
  });

  it('is not won past the cap, which an office’s boon is outside of', () => {
    const full = won({ muster: { leader: { ...ORSA, boons: ['triage', 'merciless'] } } });
    full.conclude(loyalty(1, 20));
    expect(full.war.get(full.commanders[0]).boonsOwed).toBe(0);
    const officer = won({ muster: { leader: { ...ORSA, boons: ['triage'], office: 'treasurer' } } });
    officer.conclude(loyalty(1, 20));
    expect(officer.war.get(officer.commanders[0]).boonsOwed).toBe(1);
  });

  it('is refused without its proficiency', () => {
    const { conclude } = won({ muster: { leader: ORSA } });
    expect(() => conclude(loyalty(1, 20), { force: 0, boon: 'defensive-expert' })).toThrow(
      /needs the Defensive Tactics/,
    );
  });

  it('counts once for a Treasurer who learns Loyalty and is reassigned twice', () => {
    const { table, war, pikes, commanders, conclude } = won({ muster: { leader: { ...ORSA, office: 'treasurer' } } });
    conclude(loyalty(1, 20), { force: 0, boon: 'loyalty' });
    for (const unit of [table.ours(LEVY), pikes]) table.act('commander.assign', { commander: commanders[0], unit });
    expect(unitFigures(war, war.get(pikes)).morale.value).toBe(14);
  });
});

describe('the commander of a destroyed unit', () => {
  const fate = (roll) => typed({ [aftermathRollKey(1, 'commander')]: roll });

  it.each([
    [20, 'dead'],
    [21, 'captive'],
    [70, 'captive'],
    [71, 'serving'],
  ])('on %i is %s', (roll, expected) => {
    const { war, commanders, conclude } = won({ enemyMuster: { leader: ORSA } });
    conclude(fate(roll));
    expect(war.get(commanders[1]).status).toBe(expected);
  });

  it('is held by the victor for the unit’s whole Consumption, or the GM’s price', () => {
    const enemy = { ...PIKES, resources: [{ key: 'improved-weapons' }, { key: 'ranged-weapons' }] };
    const usual = won({ enemy, enemyMuster: { leader: ORSA } });
    usual.conclude(fate(50));
    expect(usual.war.get(usual.commanders[1]).captivity).toEqual({ captor: usual.table.home, ransom: 4 });
    const dear = won({ enemy, enemyMuster: { leader: ORSA } });
    dear.conclude(fate(50), { force: 1, ransom: 30 });
    expect(dear.war.get(dear.commanders[1]).captivity.ransom).toBe(30);
  });

  it('is killed by captors only if every victor is Mindless', () => {
    const troops = { abilities: [{ key: 'mindless' }] };
    const alone = won({ troops, enemyMuster: { leader: ORSA } });
    alone.conclude(fate(50));
    expect(alone.war.get(alone.commanders[1]).status).toBe('dead');

    const table = new Table();
    const battle = table.open(
      [table.ours({ ...PIKES, ...troops }), table.ours(PIKES)],
      [table.theirs(LEVY, { leader: ORSA })],
    );
    table.rule(battle, hp(2, 0));
    table.act('battle.conclude', { battle }, typed({ [aftermathRollKey(2, 'commander')]: 50 }));
    expect(table.war.all('commander')).toMatchObject([{ status: 'captive' }]);
  });

  it('is never held by their own polity, even one that fought on the other side', () => {
    const { table, war, commanders, conclude } = won({ enemyMuster: { leader: ORSA } });
    table.arrange('Lend Orsa', (draft) => draft.patch(commanders[1], { polity: table.home }));
    const { report } = conclude(fate(50));
    expect(war.get(commanders[1]).captivity.captor).toBeNull();
    expect(war.get(report).forces[1].commander).toMatchObject({ fate: 'captured', captor: null });
  });

  it('never rolls if a player character', () => {
    const { war, battle, commanders, conclude } = won({ enemyMuster: { leader: { ...ORSA, pc: true } } });
    expect(perform(war, 'battle.conclude', { battle }).value.rolls.map(({ sides }) => sides)).toEqual([20]);
    conclude({}, { force: 1, commander: 'captured' });
    expect(war.get(commanders[1]).status).toBe('captive');
  });
});

describe('what outlasts a battle', () => {
  it('includes disease and drain, which a waiver lifts', () => {
    const table = new Table();
    const pikes = table.ours(PIKES);
    const ghouls = table.theirs({ ...LEVY, abilities: [{ key: 'disease' }, { key: 'energy-drain' }] });
    const battle = table.open([pikes], [ghouls]);
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 16, 'attack:1': 13 }));
    const waived = perform(table.war, 'battle.conclude', {
      battle,
      choices: [{ force: 0, ticks: { disease: false } }],
    });
    expect(waived.value.after.get(pikes).disease).toBeNull();
    table.act('battle.conclude', { battle });
    expect(table.war.get(pikes)).toMatchObject({ hp: 15, disease: { penalty: 0, cured: false }, drained: true });
  });

  it.each([
    ['lapses overnight', 2, false],
    ['is renewed by a hit', 13, true],
  ])('holds a drain from an earlier battle only if it is new: one that %s', (_what, die, drained) => {
    const table = new Table();
    const pikes = table.ours(PIKES);
    table.act('unit.edit', { unit: pikes, drained: true });
    const battle = table.open([pikes], [table.theirs({ ...LEVY, abilities: [{ key: 'energy-drain' }] })]);
    table.act('time.advance', { from: 0, days: 1, defaults: true });
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 2, 'attack:1': die }));
    table.rule(battle, { kind: 'truce' });
    table.act('battle.conclude', { battle });
    expect(table.war.get(pikes).drained).toBe(drained);
  });

  it('includes a wrecked engine, and its share of the price paid', () => {
    const table = new Table();
    const breakers = table.ours(PIKES, { leader: { ...ORSA, proficiencies: ['offensive-tactics'] } });
    const train = table.theirs({ ...PIKES, resources: [{ key: 'siege-engines', value: 3 }] });
    const battle = table.open([breakers], [train]);
    const dice = typed({ 'attack:0': 11, 'attack:1': 2, 'siegebreaker:0': 11 });
    table.act('battle.play', { battle, span: 'round', orders: [{ unit: 0, tactic: 'siegebreaker' }] }, dice);
    table.rule(battle, { kind: 'truce' });
    const { report } = table.act('battle.conclude', { battle });
    expect(table.war.get(train).resources).toEqual([{ key: 'siege-engines', value: 2, paid: 30 }]);
    expect(table.war.get(report).cost[1].bp).toBe(15);
  });

  it('includes spawn, free and bare, in their maker’s army', () => {
    const table = new Table();
    const wights = table.theirs({
      ...PIKES,
      abilities: [{ key: 'create-spawn' }],
      resources: [{ key: 'improved-armor' }],
    });
    const victim = table.ours(PIKES);
    table.act('unit.edit', { unit: victim, hp: 1 });
    const battle = table.open([wights], [victim]);
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 15, 'attack:1': 2 }));
    const { report } = table.act('battle.conclude', { battle });
    const spawn = table.war.all('unit').at(-1);
    expect(spawn).toMatchObject({ polity: table.foe, size: 'III', hp: 8, resources: [] });
    expect(table.war.get(report).forces[2]).toMatchObject({ unit: spawn.id, hpByRound: [null, 8] });
    expect(table.ledger(table.foe).map(({ category }) => category)).toEqual(['opening']);
  });

  it('includes the players’ having seen the enemy', () => {
    const { war, levy, conclude } = won();
    conclude();
    expect(war.get(levy).revealed).toBe('seen');
  });
});

describe('the checklist', () => {
  it('previews what it applies, and applies once', () => {
    const { war, battle, conclude } = won({ muster: { leader: ORSA }, enemyMuster: { leader: ORSA } });
    const preview = perform(war, 'battle.conclude', { battle }).value;
    const units = preview.after.all('unit');
    expect(conclude().lines).toEqual(preview.value.lines);
    expect(war.all('unit')).toEqual(units);
    expect(conclude).toThrow('no longer in the campaign');
  });

  it('leaves the other dice as they were when one is typed', () => {
    const { war, battle } = won({ muster: { leader: ORSA }, enemyMuster: { leader: ORSA } });
    const totals = (options) =>
      perform(war, 'battle.conclude', { battle }, options).value.rolls.map(({ total }) => total);
    expect(totals(typed({ [aftermathRollKey(0, 'morale')]: 7 }))).toEqual([7, ...totals().slice(1)]);
  });

  it('reports the GM’s departures from the rules as rulings', () => {
    const { table, war, levy, conclude } = won();
    const { report } = conclude(loyalty(2), { force: 0, ticks: { morale: true } }, { force: 1, fate: 'routed' });
    expect(war.get(levy)).toMatchObject({ status: 'routed', hp: 2 });
    expect(attributes(war.get(table.foe))).toEqual([10, 10, 10]);
    expect(
      war
        .get(report)
        .aftermath.filter(({ ruling }) => ruling)
        .map(({ step }) => step),
    ).toEqual(['morale', 'fate']);
  });

  it('leaves a report that still names a commander who has gone, and entries that lead to it', () => {
    const { table, war, levy, commanders, conclude } = won({ muster: { leader: ORSA } });
    const { report } = conclude();
    table.act('commander.retire', { commander: commanders[0] });
    expect(war.get(report).forces[0].commander.name).toBe('Orsa');
    const linked = war.all('entry').filter(({ about }) => about.includes(report));
    expect(linked[0].text).toBe('Aldmark against Gravemarch. Victory for Aldmark after 1 round.');
    expect(linked.find(({ about }) => about.includes(levy)).text).toContain('Economy by 1');
  });
});

describe('one unit’s aftermath', () => {
  /** Three led units beat three others. */
  function routOfThree(seed) {
    const table = new Table(seed);
    const three = (muster) => [0, 1, 2].map(() => muster(PIKES, { leader: ORSA }));
    const battle = table.open(three(table.ours.bind(table)), three(table.theirs.bind(table)));
    table.rule(battle, hp(3, 0), hp(4, 0), hp(5, 0));
    return { table, battle };
  }

  it.each([1, 2, 3])('is the same whatever fate another unit is given (seed %i)', (seed) => {
    const { table, battle } = routOfThree(seed);
    const others = (force, choices) =>
      perform(table.war, 'battle.conclude', { battle, choices }).value.value.lines.filter(
        (line) => line.force !== force,
      );
    for (const force of [0, 3]) {
      for (const fate of FATES) expect(others(force, [{ force, fate }])).toEqual(others(force, []));
    }
  });

  it('is the same after other dice have been rolled', () => {
    const { table, battle } = routOfThree(1);
    const lines = () => perform(table.war, 'battle.conclude', { battle }).value.value.lines;
    const before = lines();
    table.arrange('Roll something else', (draft) => draft.dice.roll(3, 6));
    expect(lines()).toEqual(before);
  });

  it('is shown just as it is stored, through any run of choices', () => {
    const { table, battle } = routOfThree(4);
    const preview = new AftermathPreview(table.war, table.war.get(battle));
    const dice = SeededDice.fromSeed(7);
    const choices = [];
    for (let turn = 0; turn < 40; turn++) {
      const force = dice.roll(1, 6) - 1;
      choices[force] = { force, fate: FATES[dice.roll(1, 8) - 1], ticks: { polityLoss: dice.roll(1, 2) === 1 } };
      const options = typed({ [aftermathRollKey(force, 'commander')]: dice.roll(1, 100) });
      const given = choices.filter(Boolean);
      const shown = preview.units(given, options.typed.answers);
      const { value, after } = perform(table.war, 'battle.conclude', { battle, choices: given }, options).value;
      expect(shown.flatMap(({ lines }) => lines)).toEqual(value.lines);
      expect(costsOf(shown)).toEqual(after.get(value.report).cost);
    }
  });

  it('is worked out again alone when one of its boxes is ticked', () => {
    const { table, battle } = routOfThree(1);
    const preview = new AftermathPreview(table.war, table.war.get(battle));
    const before = preview.units([], []);
    const after = preview.units([{ force: 4, ticks: { polityLoss: false } }], []);
    expect(after.map((each, force) => each === before[force])).toEqual([true, true, true, true, false, true]);
  });

  it('says why a choice cannot be applied, and still shows the rest', () => {
    const { table, battle } = routOfThree(1);
    const choice = { force: 3, commander: 'captured', captor: table.foe };
    const units = new AftermathPreview(table.war, table.war.get(battle)).units([choice], []);
    expect(units.flatMap(({ fault }) => fault ?? [])).toEqual(['Choose another captor than Orsa’s own polity']);
  });
});
