import { playersMapView } from '@warledger/shared/5-papers/map/players-map-view';
import { WatchedWar } from '@warledger/shared/testing/watched-war';
import { expect, it } from 'vitest';
import { shotOfKnown } from './shot';

it('fills the room with map when the known land lies in a corner', () => {
  const game = new WatchedWar(Array(30).fill('p'.repeat(30)));
  game.town('Keep', game.home, '0101');
  game.open();
  const { middle, zoom } = shotOfKnown(playersMapView(game.war), { x: 800, y: 600 });
  expect(middle.x * zoom).toBeCloseTo(400);
  expect(middle.y * zoom).toBeCloseTo(300);
});
