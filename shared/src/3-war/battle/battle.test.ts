import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { perform } from '../../6-app/registry/perform';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { Campaign } from '../campaign/campaign';
import { battleOf } from '../forces/engagements';
import { revealedIn } from './reveal';
import { autoUnits, stateOf } from './state';

const BANDITS = { ...LEVY, name: 'Bandits' };
const state = (table, battle) => stateOf(table.war, table.war.get(battle));
const standingOrders = (table, battle) => table.war.get(table.war.get(battle).progressId).orders;
const misses = (count) => typed(Object.fromEntries(Array.from({ length: count }, (_, unit) => [`attack:${unit}`, 2])));

function duel(seed) {
  const table = new Table(seed);
  const [pikes, levy] = [table.ours(PIKES), table.theirs(LEVY)];
  return { table, pikes, levy, battle: table.open([pikes], [levy]) };
}

describe('beginning', () => {
  it('lets a routed unit defend, and cautions against its attacking or lying in ambush', () => {
    const table = new Table();
    const [routed, levy] = [table.ours(PIKES), table.theirs(LEVY)];
    table.act('unit.edit', { unit: routed, status: 'routed' });
    const begin = (battle) => table.failure('battle.begin', { battle, trials: 0 });
    expect(begin(table.plan([levy], [routed]))).toBeNull();
    expect(begin(table.plan([routed], [levy]))).toMatchObject({
      kind: 'caution',
      message: expect.stringMatching(/only defend/),
    });
    const sides = [{ units: [levy] }, { units: [routed], conditions: ['ambush'] }];
    expect(begin(table.act('battle.plan', { sides })).kind).toBe('caution');
  });

  it('holds a unit to one battle at a time, though several can be open', () => {
    const { table, pikes, battle } = duel();
    const others = [table.ours(LEVY), table.theirs(LEVY)];
    const refusal = { kind: 'refused', message: expect.stringMatching(/Pikes is fighting in/) };
    expect(table.failure('battle.begin', { battle: table.plan([pikes], [others[1]]) })).toMatchObject(refusal);
    const second = table.open([others[0]], [others[1]]);
    expect(table.failure('battle.reinforce', { battle: second, side: 0, units: [pikes] })).toMatchObject(refusal);
    expect(battleOf(table.war, pikes).id).toBe(battle);
  });

  it('keeps the opening odds without touching the campaign’s dice', () => {
    const table = new Table();
    const battle = table.plan([table.ours(PIKES)], [table.theirs(LEVY)]);
    const { dice } = table.war.get('clock:0');
    table.act('battle.begin', { battle, trials: 200 });
    const { wins, draws } = table.war.get(battle).odds;
    expect(wins[0] + wins[1] + draws).toBe(200);
    expect(wins[0]).toBeGreaterThan(wins[1]);
    expect(table.war.get('clock:0').dice).toEqual(dice);
  });

  it('fixes the house rules for the whole battle', () => {
    const { table, battle } = duel();
    table.act('campaign.setHouseRules', { fumble: 'off', routChecks: 'off' });
    // A 1 makes 5 against AC 12, and costs 7.
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 1, 'attack:1': 2 }));
    expect(state(table, battle).progress.units[0].hp).toBe(9);
  });
});

describe('typed dice', () => {
  it('are used, and marked in the log', () => {
    const { table, battle } = duel();
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 15 }));
    const [ours, theirs] = table.events().filter(({ kind }) => kind === 'attack');
    expect([unpackFigure(ours.damage).value, ours.typed, theirs.typed]).toEqual([7, true, undefined]);
  });

  it.each([0, 21, 1.5])('are refused at %d', (total) => {
    const { table, battle } = duel();
    const failure = table.failure('battle.play', { battle, span: 'round' }, typed({ 'attack:0': total }));
    expect(failure).toMatchObject({ kind: 'refused', message: expect.stringMatching(/from 1 to 20/) });
  });
});

describe('orders', () => {
  it('that are illegal say what would make them legal, and can be overruled', () => {
    const { table, battle } = duel();
    const input = { battle, orders: [{ unit: 0, tactic: 'full-defense' }] };
    expect(table.failure('battle.play', input).message).toMatch(/needs a commander with the Defensive Tactics/);
    table.act('battle.play', input, { overrule: true });
    expect(state(table, battle).progress.units[0].tactic).toBe('full-defense');
  });

  it('are kept from phase to phase and round to round, while their target stands', () => {
    const table = new Table();
    const battle = table.open([table.ours(PIKES)], [table.theirs(LEVY), table.theirs(LEVY)]);
    table.act('battle.play', { battle, orders: [{ unit: 0, target: 2, strategy: 'cautious' }] });
    table.act('battle.play', { battle }, misses(3));
    table.act('battle.play', { battle, span: 'round' }, misses(3));
    const attacks = table.events().filter(({ kind, unit }) => kind === 'attack' && unit === 0);
    expect(attacks.map(({ target, bonus }) => [target, unpackFigure(bonus).value])).toEqual([
      [2, 2],
      [2, 2],
    ]);
    expect(standingOrders(table, battle)).toEqual([{ unit: 0, target: 2 }]);
    table.rule(battle, { kind: 'hp', unit: 2, hp: 0 });
    expect(standingOrders(table, battle)).toEqual([]);
  });
});

describe('a battle', () => {
  it('that is discarded frees its units, and records nothing against them', () => {
    const { table, pikes, levy, battle } = duel();
    const before = [table.war.all('unit'), table.war.all('entry')];
    table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 9, 'attack:1': 14 }));
    table.act('battle.discard', { battle });
    expect([table.war.all('unit'), table.war.all('entry')]).toEqual(before);
    expect(['battle', 'battleProgress', 'phase', 'report'].flatMap((kind) => table.war.all(kind))).toEqual([]);
    expect(table.failure('battle.begin', { battle: table.plan([pikes], [levy]), trials: 0 })).toBeNull();
  });

  it('goes the same way after a restart, with a potion drunk and a False Retreat made', () => {
    const table = new Table();
    const leader = { name: 'Orsa', level: 3, leadership: 12, proficiencies: ['defensive-tactics'] };
    const pikes = table.ours({ ...PIKES, resources: [{ key: 'healing-potions' }] }, { leader });
    table.act('unit.edit', { unit: pikes, hp: 6 });
    const battle = table.open([pikes], [table.theirs(LEVY)]);
    const potion = { unit: 0, powers: [{ key: 'healing-potions' }] };
    table.act('battle.play', { battle, span: 'round', orders: [{ ...potion, tactic: 'false-retreat' }] }, misses(2));

    const reopened = new Campaign();
    for (const { change } of table.steps) reopened.apply(JSON.parse(JSON.stringify(change)));
    const finish = (war) =>
      perform(war, 'battle.play', { battle, span: 'round' }, typed({ 'attack:0': 10, 'attack:1': 2 })).value;
    expect(finish(reopened).change).toEqual(finish(table.war).change);
    expect(perform(reopened, 'battle.play', { battle, orders: [potion] }).ok).toBe(true);

    // 10 + 4 + 6 − 12 fells the Levy's 8 hp.
    table.war.apply(finish(reopened).change);
    table.act('battle.conclude', { battle });
    expect(table.war.get(pikes)).toMatchObject({ hp: 14, potionsDrunk: 1 });
    const closeWeek = () => table.act('time.advance', { from: table.war.day, defaults: true });
    closeWeek();
    expect(table.war.get(table.home).treasury).toBe(20 - 2 - 3);
    closeWeek();
    expect(table.war.get(table.home).treasury).toBe(20 - 2 - 3 - 2);
  });

  it.each([1, 2, 3, 4])('has one log, whether played a phase at a time or all at once (seed %i)', (seed) => {
    const fought = (span) => {
      const table = new Table(seed);
      const archers = { ...LEVY, resources: [{ key: 'ranged-weapons' }, { key: 'healing-potions' }] };
      const sides = [
        { units: [table.ours(PIKES), table.ours(archers)] },
        { units: [table.theirs({ ...PIKES, abilities: [{ key: 'poison' }] }), table.theirs(archers)], auto: true },
      ];
      const battle = table.open([], [], { sides });
      let orders = [{ unit: 0, target: 2, strategy: 'aggressive' }];
      for (; table.war.get(battle).status === 'open'; orders = []) table.act('battle.play', { battle, span, orders });
      // An order lapses when play stops, which is later for the longer span.
      return table.events().filter(({ kind }) => kind !== 'lapse');
    };
    expect(fought('phase')).toEqual(fought('end'));
  });

  it('plays only the phase that the GM was looking at', () => {
    const { table, battle } = duel();
    const input = { battle, span: 'round', from: { round: 1, phase: 'tactics' } };
    table.act('battle.play', input, misses(2));
    expect(table.failure('battle.play', input).message).toMatch(/has moved on, to round 2’s Tactics phase/);
  });

  it('can be handed to the built-in commander a side at a time, and taken back', () => {
    const table = new Table();
    const guard = { ...PIKES, abilities: [{ key: 'companions' }] };
    const battle = table.open([table.ours(guard)], [table.theirs(LEVY), table.theirs(guard)]);
    const played = () => autoUnits(table.war.get(battle), state(table, battle));
    table.act('battle.handOver', { battle, side: 1, auto: true });
    expect(played()).toEqual([1, 2]);
    table.act('battle.handOver', { battle, side: 0, auto: true });
    table.act('battle.handOver', { battle, side: 1, auto: false });
    expect(played()).toEqual([0]);

    // Both sides have Companions, which only the commander uses unasked.
    table.act('battle.play', { battle, span: 'round' }, misses(3));
    expect(table.events().filter(({ kind }) => kind === 'power')).toMatchObject([{ unit: 0, key: 'companions' }]);
  });

  it('takes reinforcements, who share its aftermath', () => {
    const { table, battle } = duel();
    table.act('battle.play', { battle, span: 'round' }, misses(2));
    const late = table.ours(LEVY);
    table.act('battle.reinforce', { battle, side: 0, units: [late], throwaways: [BANDITS] });
    expect(battleOf(table.war, late).id).toBe(battle);
    table.act('battle.play', { battle, span: 'round' }, misses(4));
    table.rule(battle, { kind: 'surrender', side: 1 });
    const { report } = table.act('battle.conclude', { battle });
    expect(table.war.get(late).wins).toBe(1);
    expect(table.war.get(report).forces.map(({ hpByRound }) => hpByRound)).toEqual([
      [16, 16, 16],
      [8, 8, 8],
      [null, null, 8],
      [null, null, 8],
    ]);
    expect(table.war.all('unit')).toHaveLength(3);
  });

  it('keeps a throwaway secret until the GM reveals it', () => {
    const table = new Table();
    const battle = table.open([], [], { sides: [{ units: [table.ours(PIKES)] }, { throwaways: [BANDITS] }] });
    const known = () => revealedIn(table.war, table.war.get(battle), 1);
    expect(known()).toBe('unknown');
    table.act('battle.reveal', { battle, units: [1], revealed: 'scouted' });
    expect(known()).toBe('scouted');
  });

  it('cannot be concluded before it is over', () => {
    const { table, battle } = duel();
    expect(table.failure('battle.conclude', { battle }).message).toMatch(/is not over/);
  });

  it('can be fought in one step, and one that cannot end is a draw', () => {
    const table = new Table();
    const wraiths = { ...PIKES, abilities: [{ key: 'incorporeal' }] };
    const report = table.act('battle.fight', {
      sides: [{ units: [table.ours(wraiths)] }, { units: [table.theirs(wraiths)] }],
      trials: 5,
    });
    expect(table.war.get(report)).toMatchObject({ winner: null, ending: 'stalemate', odds: { trials: 5, draws: 5 } });
    expect(table.war.all('battle')).toEqual([]);
  });
});
