import { expect, it } from 'vitest';
import { BorderWar } from '../../testing/border-war';
import { whyHearsay } from './hearsay';

it.each([
  ['0102', 500, null],
  ['Keep', 500, null],
  ['Ford', 500, 'They have not explored that hex'],
  ['Kepe', 500, 'No place has that name'],
  [null, 500, 'It names no place'],
  ['0102', null, 'It gives no number'],
])('says what would give away a report at %s of %s men', (name, men, why) => {
  const game = new BorderWar();
  const sighting = game.war.get(game.act('sighting.add', { where: name && { name }, men }));
  expect(whyHearsay(game.war, sighting)?.split(',')[0] ?? null).toBe(why);
});
