import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { lapseOrders } from '../../2-rules/engine/lapse';
import { orderFaults } from '../../2-rules/engine/legality';
import { viewBattle } from '../../2-rules/engine/view';
import { namesOf, wordEvent } from '../../2-rules/engine/wording';
import { RandomArmies } from '../../testing/random-armies';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { stateOf } from './state';

const ORSA = {
  name: 'Orsa',
  level: 5,
  leadership: 14,
  boons: ['triage'],
  office: null,
  unlucky: false,
  pc: false,
  proficiencies: ['battlefield-command', 'offensive-tactics'],
};
const MISSES = typed({ 'attack:0': 2, 'attack:1': 2, 'attack:2': 2, 'attack:3': 2 });

/** Pikes and Bards against Levy and Militia. */
function fourUnits() {
  const table = new Table();
  const pikes = { ...PIKES, leader: ORSA, resources: [{ key: 'healing-potions' }], abilities: [{ key: 'companions' }] };
  const sides = [
    { throwaways: [pikes, { ...LEVY, name: 'Bards' }] },
    { throwaways: [LEVY, { ...LEVY, name: 'Militia' }] },
  ];
  const battle = table.open([], [], { sides });
  const state = () => stateOf(table.war, table.war.get(battle));
  const notes = () =>
    table.events().flatMap((event) => (event.kind === 'lapse' ? wordEvent(event, namesOf(state().setup)).text : []));
  return { table, battle, state, notes, standing: () => table.war.get(table.war.get(battle).progressId).orders };
}

describe.each([
  [
    { powers: [{ key: 'triage' }] },
    { kind: 'commanderFalls', unit: 0 },
    'use Triage lapses, because it no longer has that power',
  ],
  [
    { powers: [{ key: 'healing-potions' }] },
    { kind: 'adjust', unit: 0, exempt: ['healing-potions'] },
    'use Healing Potions lapses, because it no longer has that power',
  ],
  [
    { powers: [{ key: 'companions', ally: 1 }] },
    { kind: 'status', unit: 1, status: 'routed' },
    'use Companions lapses, because Bards has left the field',
  ],
  [
    { target: 3 },
    { kind: 'status', unit: 3, status: 'withdrawn' },
    'attack a chosen target lapses, because Militia has left the field',
  ],
])('the order %j, after the ruling %j', (part, ruling, note) => {
  const orders = [{ unit: 0, strategy: 'aggressive', ...part }];

  it('lapses if it was standing, and the rest of it stands', () => {
    const { table, battle, notes, standing } = fourUnits();
    table.act('battle.play', { battle, orders });
    table.rule(battle, ruling);
    expect(standing()).toMatchObject([{ unit: 0, strategy: 'aggressive' }]);
    table.act('battle.play', { battle }, MISSES);
    expect(notes()).toEqual([`Pikes: the order to ${note}.`]);
  });

  it('lapses if it was still to be played', () => {
    const { table, battle, notes, state } = fourUnits();
    table.rule(battle, ruling);
    table.act('battle.play', { battle, orders, span: 'round' }, MISSES);
    expect(notes()).toEqual([`Pikes: the order to ${note}.`]);
    expect(state().progress.units[0].strategy).toBe('aggressive');
  });
});

describe('an order', () => {
  it('to change tactic by Battlefield Command falls back on Morale once the commander has fallen', () => {
    const { table, battle, notes } = fourUnits();
    table.act('battle.play', { battle, span: 'round' }, MISSES);
    table.rule(battle, { kind: 'commanderFalls', unit: 0 });
    const orders = [{ unit: 0, tactic: 'expert-flankers', changeBy: 'command' }];
    table.act('battle.play', { battle, orders }, { overrule: true });
    expect(notes()).toEqual([expect.stringMatching(/Battlefield Command check lapses/)]);
    expect(table.events().filter(({ kind }) => kind === 'check')).toMatchObject([{ occasion: 'tactic' }]);
  });

  it('for a Ranged phase that is skipped lapses', () => {
    const { table, battle, notes } = fourUnits();
    table.act('battle.play', { battle, orders: [{ unit: 0, powers: [{ key: 'triage', phase: 'ranged' }] }] });
    expect(notes()).toEqual([expect.stringMatching(/the Ranged phase has passed/)]);
  });

  it('is refused if it is misspelt, and does not lapse', () => {
    const { table, battle } = fourUnits();
    expect(table.failure('battle.play', { battle, orders: [{ unit: 0, tactic: 'tuant' }] }).message).toMatch(
      /not a tactic/,
    );
  });
});

it('play goes on after any orders, then any ruling or its undoing', () => {
  let lapsed = 0;
  for (let seed = 0; seed < 25; seed++) {
    const dice = SeededDice.fromSeed(seed);
    const any = (list) => list[dice.roll(1, list.length || 1) - 1];
    const { units } = new RandomArmies(seed).battle();
    const table = new Table(seed);
    const sides = [0, 1].map((side) => ({ throwaways: units.filter((unit) => unit.side === side) }));
    const battle = table.open([], [], { sides });
    const state = () => stateOf(table.war, table.war.get(battle));
    const anyOrders = (from) => {
      const everyone = viewBattle(from).units;
      return everyone.map(({ index, side, tactics, strategies, targets, powers, hasCommand }) => ({
        unit: index,
        tactic: any(tactics).id,
        changeBy: hasCommand ? 'command' : undefined,
        strategy: any(strategies).id,
        target: any(targets)?.unit,
        powers: powers.map(({ id, phases, onAlly }) => ({
          key: id,
          phase: any(phases),
          ally: onAlly ? any(everyone.filter((friend) => friend.side === side)).index : undefined,
        })),
      }));
    };
    const rule = () => {
      const { index: unit, sources } = any(viewBattle(state()).units);
      const ruling = any([
        { kind: 'commanderFalls', unit },
        { kind: 'adjust', unit, exempt: sources },
        { kind: 'status', unit, status: any(['routed', 'withdrawn', 'standing']) },
      ]);
      if (!table.failure('battle.intervene', { battle, ruling })) table.rule(battle, ruling);
    };
    /** The state as the GM saw it after a grant and a reinforcement that were then undone. */
    const undone = ({ setup, progress }) => {
      const raging = setup.units.map((unit) => ({ ...unit, abilities: [...unit.abilities, { key: 'rage' }] }));
      return {
        setup: { ...setup, units: [...raging, any(raging)] },
        progress: { ...progress, units: [...progress.units, { hp: 1 }] },
      };
    };

    for (let phase = 0; phase < 5 && !state().progress.result; phase++) {
      const orders = phase % 2 ? [] : anyOrders(any([state(), undone(state())]));
      rule();
      if (state().progress.result) break;
      const faults = orderFaults(state(), lapseOrders(state(), orders).orders);
      expect(
        faults.filter(({ final }) => final),
        `seed ${seed}`,
      ).toEqual([]);
      table.act('battle.play', { battle, orders }, { overrule: true });
    }
    lapsed += table.events().filter(({ kind }) => kind === 'lapse').length;
  }
  expect(lapsed).toBeGreaterThan(100);
});
