import { hex, hexes, MappedWar } from '@warledger/shared/testing/mapped-war';
import { describe, expect, it } from 'vitest';
import { foreseeMarch, pullingAt, requestFor } from './orders';

describe('pulling a route', () => {
  const route = hexes('0101 0102 0103 0104 0105 0106');
  const stops = hexes('0103 0106');

  it.each([
    ['0102', '0909 0103 0106'],
    ['0103', '0909 0106'],
    ['0105', '0103 0909 0106'],
    ['0106', '0103 0909'],
  ])('by %s gives the stops %s', (held, expected) => {
    expect(pullingAt(route, stops, hex(held))?.(hex('0909'))).toEqual(hexes(expected));
  });

  it.each(['0101', '0202'])('takes no hold at %s', (held) => {
    expect(pullingAt(route, stops, hex(held))).toBeNull();
  });
});

describe('orders drawn on the map', () => {
  function marching() {
    const game = new MappedWar(['ppppw', 'ppppp']);
    const units = [game.unit('Spears', '0101'), game.unit('Bows', '0101')];
    return { game, units, march: game.act('march.begin', { units, to: hex('0401') }) };
  }

  it('turn a whole column, and make a new one of a part', () => {
    const { game, units, march } = marching();
    const way = { via: [], to: hex('0302') };
    expect(requestFor(game.war, { units, ...way })).toMatchObject(['march.redirect', { march }]);
    expect(requestFor(game.war, { units: units.slice(1), ...way })).toMatchObject([
      'march.begin',
      { units: [units[1]] },
    ]);
  });

  it('say why a goal cannot be reached', () => {
    const { game, units } = marching();
    expect(foreseeMarch(game.war, { units, via: [], to: hex('0501') })).toEqual({
      march: null,
      why: expect.stringContaining('which is water'),
    });
  });

  it('show the route together with what the rules hold against it', () => {
    const game = new MappedWar(['ppp']);
    const units = [game.unit('Spears', '0101'), game.unit('Ghouls', '0101', 1, { polity: game.foe })];
    expect(foreseeMarch(game.war, { units, via: [], to: hex('0301') })).toMatchObject({
      march: { to: hex('0301') },
      cautions: ['These units are hostile to each other.'],
    });
  });
});
