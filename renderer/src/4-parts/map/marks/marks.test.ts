import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import { hexes, MappedWar } from '@warledger/shared/testing/mapped-war';
import { expect, test } from 'vitest';
import { boxAround } from '../geometry';
import { scaleBarOf } from './furniture';
import { glidesBetween, standingOf } from './glides';
import { takeBestRoom } from './labels';
import { Room } from './room';
import { middleOfStack, stacksOf } from './stacks';

const viewOf = ({ war }: MappedWar) => gmMapView(war) ?? expect.unreachable();

test('a polity’s units in a hex make one stack, with their wounds together, beside the enemy’s', () => {
  const play = new MappedWar(['p']);
  play.unit('Levy', '0101', 1, { hp: 2, status: 'routed' });
  play.unit('Spears', '0101', 1, { hp: 6, cutOff: true });
  play.unit('Ghouls', '0101', 1, { polity: play.foe });
  const [ours, theirs] = stacksOf(viewOf(play));
  expect(ours?.face).toMatchObject({ count: 2, health: 0.5, routed: false, cutOff: true });
  expect((theirs?.offset.x ?? 0) - (ours?.offset.x ?? 0)).toBeGreaterThan(1);
});

test('a column glides along its route, and the garrison that it joins stays still', () => {
  const play = new MappedWar(['ppp', 'pwp', 'pwp'], { offset: 'odd' });
  const column = play.unit('Riders', '0103', 9);
  play.unit('Garrison', '0303');
  play.march(column, '0303');
  const before = viewOf(play);
  play.days(1);
  const after = viewOf(play);
  const [glide = expect.unreachable(), ...others] = glidesBetween(before, after);
  expect(others).toEqual([]);
  expect(glide.hexes).toEqual(hexes('0103 0102 0101 0201 0301 0302 0303'));
  expect(glide.stack.counters.map(({ id }) => id)).toEqual([column]);
  expect(standingOf(after, glide, 20, 1).at).toEqual(middleOfStack(after, glide.stack, 20));
});

test('a name takes the first spot that is free and on the sheet, or none', () => {
  const [room, sheet, name] = [new Room(), boxAround({ x: 0, y: 0 }, 200), boxAround({ x: 0, y: 0 }, 30, 6)];
  room.take(boxAround({ x: 100, y: 0 }, 10));
  const spots = [190, 70, -100].map((x) => ({ x, y: 0 }));
  expect(takeBestRoom(room, sheet, name, spots)).toEqual(boxAround({ x: -100, y: 0 }, 30, 6));
  expect(takeBestRoom(room, sheet, name, spots)).toBeUndefined();
});

test('the scale bar is a round distance, true to the hexes', () => {
  // Hexes of 6 miles that are 30 pixels apart.
  expect(scaleBarOf(6, 30 / Math.sqrt(3), 149)).toEqual({ miles: 20, length: expect.closeTo(100) });
  expect(scaleBarOf(0.1, 60 / Math.sqrt(3), 149)).toEqual({ miles: 0.2, length: expect.closeTo(120) });
});
