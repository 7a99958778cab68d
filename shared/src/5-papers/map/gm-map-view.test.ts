import { expect, test } from 'vitest';
import { hex, hexes, MappedWar } from '../../testing/mapped-war';
import { gmMapView } from './gm-map-view';

const viewOf = ({ war }: MappedWar) => gmMapView(war) ?? expect.unreachable();

test('a campaign without a map has no view', () => {
  expect(gmMapView(new MappedWar().war)).toBeUndefined();
});

test('a counter shows its unit’s kind, wounds and rout, and the fallen have none', () => {
  const play = new MappedWar(['ppppp']);
  play.unit('Foot', '0101', 1, { hp: 3, status: 'routed' });
  play.unit('Horse', '0201', 1, { resources: [{ key: 'mounts', value: 2 }] });
  play.unit('Griffon riders', '0301', 1, { resources: [{ key: 'mounts', value: 2 }] }, 'flight');
  play.unit('Train', '0401', 1, { resources: [{ key: 'siege-engines', value: 1 }] });
  play.unit('Slain', '0501', 1, { status: 'destroyed' });
  const { counters } = viewOf(play);
  expect(counters.map(({ kind }) => kind)).toEqual(['foot', 'riders', 'fliers', 'engines']);
  expect(counters[0]).toMatchObject({ hex: hex('0101'), wounds: { hp: 3, maxHp: 8 }, routed: true });
});

test('a route marks the hex in which each day will end, as the column then finds', () => {
  const play = new MappedWar(['p', 'p', 'f', 'p']);
  const unit = play.unit('Spears', '0101');
  play.march(unit, '0104');
  const [route] = viewOf(play).routes;
  // At Speed 1 the forest takes two days.
  expect(route).toMatchObject({ hexes: hexes('0101 0102 0103 0104'), nights: [1, 1, 2, 3], counters: [unit] });
  for (const step of route?.nights ?? []) {
    play.days(1);
    expect(viewOf(play).counters[0]?.hex).toBe(route?.hexes[step]);
  }
  expect(viewOf(play).routes).toEqual([]);
});

test('units that stand together share a supply line, and one beyond the enemy is cut off', () => {
  const play = new MappedWar([...'ppppp']);
  play.town('Home', play.home, '0101');
  for (const at of ['0102', '0102', '0105']) play.unit('Levy', at);
  play.unit('Ghouls', '0104', 1, { polity: play.foe });
  const { supplyLines, counters } = viewOf(play);
  expect(supplyLines.map((line) => line.hexes)).toEqual([hexes('0102 0101')]);
  expect(counters.map(({ cutOff }) => cutOff)).toEqual([false, false, true, false]);
});

test('a place is a camp, a town or a walled town, and is left off until it is pinned', () => {
  const play = new MappedWar(['ppp']);
  play.town('Ford', null, '0101');
  play.town('Mill', play.home, '0201');
  const keep = play.town('Keep', play.home, '0301');
  play.town('Elsewhere', play.home);
  play.arrange('Build', (war) => war.patch(keep, { buildings: [{ key: 'city-wall', count: 1 }] }));
  const view = viewOf(play);
  expect(view.places.map(({ name, kind }) => `${name} ${kind}`)).toEqual(['Ford camp', 'Mill town', 'Keep walled']);
  expect(structuredClone(view)).toEqual(view);
});
