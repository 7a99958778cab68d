import { lapseOrders } from '@warledger/shared/2-rules/engine/lapse';
import { overviewOf } from '@warledger/shared/2-rules/engine/view';
import { TROOP_DEFAULTS } from '@warledger/shared/2-rules/mass-combat/troops';
import { Skirmish } from '@warledger/shared/testing/skirmish';
import { describe, expect, it } from 'vitest';
import { dieFor, ordersFrom, validityOf, withChanges } from './entered';

const stored = (value) => JSON.parse(JSON.stringify(value));

/** Red against Blue, who is joined by a unit numbered 2. */
function joinedBy(name) {
  const units = [{ ...TROOP_DEFAULTS, name, size: 'V', hd: 2, ac: 14, side: 1 }];
  return new Skirmish().rule({ kind: 'reinforce', units });
}

describe('orders entered for a reinforcement', () => {
  const changes = [
    { unit: 0, target: 2 },
    { unit: 2, strategy: 'reckless' },
  ];
  const entered = stored(withChanges(joinedBy('Ogres').state.setup, [], changes));
  const after = ({ state }) => lapseOrders(state, ordersFrom(state.setup, [], entered));
  const lapsed = { orders: [], lapses: [{ unit: 0, text: expect.stringMatching(/no longer in the battle/) }] };

  it('lapse once it is undone', () => {
    expect(after(new Skirmish())).toMatchObject(lapsed);
  });

  it('do not pass to the next unit that takes its number, even after another change', () => {
    const { state } = joinedBy('Wolves');
    expect(after({ state })).toMatchObject(lapsed);
    const again = withChanges(state.setup, entered, [
      { unit: 0, reserve: true },
      { unit: 2, reserve: true },
    ]);
    expect(lapseOrders(state, ordersFrom(state.setup, [], again)).orders).toEqual([
      { unit: 0, reserve: true },
      { unit: 2, reserve: true },
    ]);
  });

  it('come back when it is redone', () => {
    expect(after(joinedBy('Ogres'))).toEqual({ orders: changes, lapses: [] });
  });
});

describe('an entered order', () => {
  const { setup } = new Skirmish().state;
  const raging = [{ unit: 0, target: 1, powers: [{ key: 'rage' }] }];

  it('does not bring back a standing order that has been undone', () => {
    const entered = withChanges(setup, [], [{ unit: 0, strategy: 'reckless' }]);
    expect(ordersFrom(setup, raging, entered)).toEqual([{ ...raging[0], strategy: 'reckless' }]);
    expect(ordersFrom(setup, [], entered)).toEqual([{ unit: 0, strategy: 'reckless' }]);
  });

  it('calls off a standing order, through a restart too', () => {
    const entered = stored(withChanges(setup, [], [{ unit: 0, powers: undefined }]));
    expect(ordersFrom(setup, raging, entered)).toStrictEqual([{ unit: 0, target: 1 }]);
  });
});

describe('a typed die', () => {
  const standing = (roll, { state }) => {
    const die = stored(dieFor(joinedBy('Ogres').state.setup, roll, { text: '20', fault: null }));
    return validityOf(state.setup, overviewOf(state).units, roll, die);
  };
  const onOgres = { key: 'attack:0', unit: 0, target: 2 };

  it('lapses with the enemy that it was rolled against', () => {
    expect(standing(onOgres, joinedBy('Ogres'))).toBe('good');
    expect(standing(onOgres, joinedBy('Ogres').rule({ kind: 'status', unit: 2, status: 'routed' }))).toBe('lapsed');
    expect(standing(onOgres, joinedBy('Wolves'))).toBe('lapsed');
  });

  it('does not pass to the next unit that takes its number', () => {
    expect(standing({ key: 'attack:2', unit: 2, target: 0 }, joinedBy('Wolves'))).toBe('foreign');
  });
});
