import { expect, it } from 'vitest';
import { TestWar } from '../../testing/test-war';
import { Witness } from './witness';

it.each([
  ['seen', ['Wights', 'Wights spawn']],
  ['unknown', ['an unknown force', 'Spawn']],
])('names spawn after a maker that is %s only if the players know of it', (revealed, names) => {
  const force = { side: 1, unit: null, polity: null };
  const witness = new Witness(new TestWar().war, 'players', {
    name: 'The ford',
    place: null,
    sides: ['Attackers', 'Defenders'].map((name) => ({ name, polities: [] })),
    forces: [
      { ...force, name: 'Wights', revealed },
      { ...force, name: 'Wights spawn', revealed: 'seen', spawnOf: 0 },
    ],
  });
  expect(witness.names.units).toEqual(names);
});
