import { describe, expect, it } from 'vitest';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { planAt } from '../meetings/choices';
import { automaticBattleName, automaticNames, automaticSideName, bySide } from './naming';
import { planCautions, whyNotReady } from './readiness';
import { stateOf } from './state';

const BANDITS = { ...LEVY, name: 'Bandits' };
const state = (table, battle) => stateOf(table.war, table.war.get(battle));

describe('a plan', () => {
  it('is named after its forces and its place, until the GM names it', () => {
    const table = new Table();
    const battle = table.act('battle.plan', {});
    const levy = table.theirs(LEVY);
    table.act('battle.enlist', { battle, side: 0, units: [table.ours(PIKES), levy] });
    expect(table.war.get(battle).name).toBe('Aldmark and Gravemarch against Defenders');
    table.act('battle.editSide', { battle, side: 0, name: 'The League' });
    table.act('battle.edit', { battle, place: table.act('place.add', { name: 'Redford', polity: null }) });
    table.act('battle.dismiss', { battle, side: 0, members: [{ unit: levy }] });
    expect(table.war.get(battle)).toMatchObject({ name: 'Battle of Redford', sides: [{ name: 'The League' }, {}] });
  });

  it('gives the defenders the Defense of a settlement as it stands on the day', () => {
    const table = new Table();
    const place = table.act('place.add', { name: 'Redford', polity: table.foe });
    const battle = table.plan([table.ours(PIKES)], [table.theirs(LEVY)], { place });
    expect(state(table, battle).setup.sides[1].defense).toBeUndefined();
    for (const [building, count] of [
      ['city-wall', 4],
      ['moat', 1],
      ['barracks', 1],
    ]) {
      table.act('place.build', { place, building, count, free: true });
    }
    expect(state(table, battle).setup.sides.map(({ defense }) => defense)).toEqual([
      undefined,
      { walls: 4, water: 1, other: 2 },
    ]);
  });

  it('lets victory points replace a ±4 chosen by hand, and keeps it with their side when the sides swap', () => {
    const table = new Table();
    const sides = [{ units: [table.ours(PIKES)], conditions: ['pcs-won'] }, { units: [table.theirs(LEVY)] }];
    const battle = table.act('battle.plan', { sides });
    table.act('tally.set', { battle, side: 0, winAt: 10, loseAt: 0 });
    const held = () => state(table, battle).setup.sides.map(({ conditions }) => conditions);
    expect(held()).toEqual([['pcs-lost'], []]);
    table.act('battle.swapSides', { battle });
    expect(held()).toEqual([[], ['pcs-lost']]);
  });

  it('is made from the hostile units at a place, leaving a routed attacker behind', () => {
    const table = new Table();
    const place = table.act('place.add', { name: 'Redford', polity: table.foe });
    const [fit, routed, holder] = [
      table.ours(PIKES, { place }),
      table.ours(LEVY, { place }),
      table.theirs(LEVY, { place }),
    ];
    table.act('unit.edit', { unit: routed, status: 'routed' });
    const sides = () => planAt(table.war, place).sides.map(({ units }) => units);
    expect(sides()).toEqual([[fit], [holder]]);
    table.act('unit.disband', { units: [fit] });
    expect(sides()).toEqual([[holder], [routed]]);
  });

  it('passes over a unit that has left the war since', () => {
    const table = new Table();
    const gone = table.ours(LEVY);
    const battle = table.plan([gone, table.ours(PIKES)], [table.theirs(LEVY)]);
    table.act('unit.disband', { units: [gone] }, { overrule: true });
    expect(state(table, battle).setup.units.map(({ name }) => name)).toEqual(['Pikes', 'Levy']);
    expect(planCautions(table.war, table.war.get(battle))).toEqual([
      'Levy #1 is no longer under arms (disbanded), and will be left out.',
    ]);
  });

  it('stored before plans followed mergers says which unit one of its own was merged into', () => {
    const table = new Table();
    const [old, young] = ['Old Guard', 'Young Guard'].map((name) => table.ours({ ...PIKES, name }));
    const battle = table.plan([old, young], [table.theirs(LEVY)]);
    const stored = table.war.get(battle);
    table.act('unit.merge', { units: [old, young] }, { overrule: true });
    table.arrange('Put back', (war) => war.put(stored));
    expect(planCautions(table.war, table.war.get(battle))).toEqual([
      'Young Guard is merged into Old Guard, and will be left out.',
    ]);
  });

  it('refuses what cannot be fought, with the cause', () => {
    const table = new Table();
    const pikes = table.ours(PIKES);
    const refusal = (input) => table.failure('battle.plan', input).message;
    expect(refusal({ sides: [{ units: [pikes] }, { units: [pikes] }] })).toBe('Pikes is already in this battle');
    expect(refusal({ conditions: ['darkness', 'dim-light'] })).toMatch(/cannot both hold/);
    expect(refusal({ conditions: ['fgo'] })).toMatch(/not a condition/);
    expect(refusal({ sides: [{}, { throwaways: [{ ...BANDITS, size: 'I', hd: 1 }] }] })).toMatch(/need Size II/);
    expect(table.failure('battle.begin', { battle: table.plan([pikes], []) }).message).toMatch(
      /Defenders has no units/,
    );
  });

  it('takes out the member that was named, and no other if it is asked twice', () => {
    const table = new Table();
    const battle = table.act('battle.plan', { sides: [{ throwaways: [BANDITS, BANDITS, BANDITS] }, {}] });
    const members = () => table.war.get(battle).sides[0].members;
    const dismissal = { battle, side: 0, members: [members()[1]] };
    table.act('battle.dismiss', dismissal);
    expect(table.failure('battle.dismiss', dismissal).message).toBe('Bandits 2 has left the plan, or has changed');
    expect(members().map(({ name }) => name)).toEqual(['Bandits', 'Bandits 3']);
  });

  it('deploys each unit as the GM says, with one lead ambusher and orders that stand when it begins', () => {
    const table = new Table();
    const [first, second] = [table.ours(PIKES), table.ours(LEVY)];
    const battle = table.plan([first, second], [table.theirs(LEVY)]);
    const deploy = (unit, deployment) => table.act('battle.deploy', { battle, side: 0, member: { unit }, deployment });
    deploy(first, { reserve: true, leadsAmbush: true });
    deploy(first, { exempt: ['fog'] });
    deploy(second, { leadsAmbush: true, orders: { strategy: 'reckless' } });
    expect(state(table, battle).setup.units.map(({ leadsAmbush }) => leadsAmbush)).toEqual([
      undefined,
      true,
      undefined,
    ]);
    expect(state(table, battle).setup.units[0]).toMatchObject({ reserve: true, exempt: ['fog'] });
    table.act('battle.begin', { battle, trials: 0 });
    expect(table.war.get(table.war.get(battle).progressId).orders).toEqual([{ unit: 1, strategy: 'reckless' }]);
  });

  it('is not ready while one of its polities is out of the war, or one of its units is fighting', () => {
    const table = new Table();
    const [pikes, levy] = [table.ours(PIKES), table.theirs(LEVY)];
    const battle = table.plan([pikes], [levy]);
    const why = () => whyNotReady(table.war, table.war.get(battle));
    expect(why()).toBeNull();
    table.arrange('Retire Gravemarch', (war) => war.patch(table.foe, { retired: true }));
    expect(why()).toMatch(/^Gravemarch is out of the war/);
    expect(table.failure('battle.begin', { battle }).message).toBe(why());
    table.arrange('Recall Gravemarch', (war) => war.patch(table.foe, { retired: false }));
    table.open([pikes], [table.theirs(LEVY)]);
    expect(why()).toMatch(/^Pikes is fighting in/);
  });

  it('names a few of many units in a caution, and the side that is over its limit', () => {
    const table = new Table();
    const [ford, tor] = ['Ford', 'Tor'].map((name) => table.act('place.add', { name, polity: null }));
    const host = Array.from({ length: 5 }, () => table.ours(LEVY, { place: ford }));
    const battle = table.plan(host, [table.theirs(LEVY)], { place: tor });
    expect(planCautions(table.war, table.war.get(battle))).toEqual([
      'Levy #1, Levy #2 and 3 other units are at Ford, not at Tor.',
    ]);
    expect(table.failure('battle.enlist', { battle, side: 0, throwaways: Array(196).fill(BANDITS) }).message).toBe(
      'Aldmark would have 201 units. A side can field 200 at most',
    );
  });
});

describe('an automatic name', () => {
  it.each(['plan', 'open'])('follows a renamed polity and place, after %s', (stage) => {
    const table = new Table();
    const place = table.act('place.add', { name: 'Redford', polity: null });
    const battles = [{}, { place }, { name: 'The Long Day' }].map((heading) =>
      table[stage]([table.ours(PIKES)], [table.theirs(LEVY)], heading),
    );
    table.act('polity.edit', { polity: table.foe, name: 'Newmarch' });
    table.act('place.edit', { place, name: 'Blackford' });
    expect(battles.map((id) => table.war.get(id).name)).toEqual([
      'Aldmark against Newmarch',
      'Battle of Blackford',
      'The Long Day',
    ]);
    expect(state(table, battles[2]).setup.sides[1].name).toBe('Newmarch');
  });

  it('is known from one that the GM wrote, in the battle and in its report', () => {
    const table = new Table();
    const sides = [{ name: 'The League', units: [table.ours(PIKES)] }, { units: [table.theirs(LEVY)] }];
    const battle = table.open([], [], { sides });
    const expected = { battle: true, sides: [false, true] };
    expect(automaticNames(table.war, table.war.get(battle))).toEqual(expected);
    table.rule(battle, { kind: 'truce' });
    const report = table.war.get(table.act('battle.conclude', { battle }).report);
    const polities = (side) => report.sides[side].polities.map(({ name }) => name);
    expect({
      battle: report.name === automaticBattleName(report.place, report.sides),
      sides: bySide((side) => report.sides[side].name === automaticSideName(polities(side), side)),
    }).toEqual(expected);
  });
});
