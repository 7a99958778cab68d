import { describe, expect, it } from 'vitest';
import { playersMapView } from '../../5-papers/map/players-map-view';
import { sightingViews } from '../../5-papers/map/sighting-views';
import { isEntryOpenTo } from '../../5-papers/reports/secrets';
import { hex, hexes } from '../../testing/mapped-war';
import { LEVY } from '../../testing/test-war';
import { WatchedWar } from '../../testing/watched-war';

const GO = { overrule: true };
const texts = ({ war }) => sightingViews(war).map(({ text }) => text);
const alarms = ({ war }) =>
  war.all('entry').filter((entry) => entry.text.startsWith('The enemy') && isEntryOpenTo(war, 'players', entry));

describe('how far the players see', () => {
  it.each([
    [1, {}, []],
    [2, {}, ['flight']],
    [2, {}, ['tracking']],
    [2, {}, ['flight', 'tracking']],
    [2, { scouting: true }, []],
    [3, { scouting: true }, ['tracking']],
  ])('is %i for a unit with %o and %o', (range, state, abilities) => {
    const play = new WatchedWar();
    play.unit('Eyes', '0101', 1, state, ...abilities);
    for (const at of ['0201', '0301', '0401', '0501']) play.enemy(at, at);
    play.open();
    expect(play.sightings).toEqual(['0201 on 0', '0301 on 0', '0401 on 0'].slice(0, range));
    expect(play.explored).toHaveLength(range + 1);
  });

  it('is 1 for a settlement, and 2 once it has a Watchtower', () => {
    const play = new WatchedWar();
    const place = play.town('Beacon', play.home, '0501');
    play.open();
    expect(play.explored).toEqual(['0401', '0501', '0601']);
    play.act('place.build', { place, building: 'watchtower', free: true });
    expect(play.explored).toHaveLength(5);
  });

  it.each([
    [{ hidden: true }, []],
    [{}, ['invisibility']],
  ])('is only its own hex against a unit with %o and %o', (state, abilities) => {
    const play = new WatchedWar();
    const ours = play.unit('Eyes', '0101', 1, { scouting: true }, 'flight');
    play.enemy('Shades', '0301', 1, state, ...abilities);
    play.march(ours, '0301');
    play.days(3);
    expect([play.where(ours), play.sightings]).toEqual(['0201', []]);
    play.days(1);
    expect(play.sightings).toEqual(['0301 on 4']);
  });
});

describe('a sighting', () => {
  it('is made by a step in the middle of a day, and stays when its hex is seen empty', () => {
    const play = new WatchedWar();
    play.unit('Eyes', '0501');
    const riders = play.enemy('Riders', '0601', 3);
    play.march(riders, '1501');
    expect(play.sightings).toEqual(['0601 on 0']);
    play.days(3);
    expect(play.sightings).toEqual(['0601 on 1']);
    expect(texts(play)).toEqual(['about 100 foot, in hex 0601, 2 days ago']);
  });

  it.each([
    ['ours', ['0301 on 1']],
    ['theirs', []],
  ])('hangs on which of two steps that end together comes first: %s', (first, sightings) => {
    const play = new WatchedWar();
    const [ours, theirs] = [play.unit('Eyes', '0101'), play.enemy('Riders', '0301')];
    const orders = [() => play.march(ours, '0201'), () => play.march(theirs, '0901')];
    for (const order of first === 'ours' ? orders : orders.toReversed()) order();
    play.days(1);
    expect(play.sightings).toEqual(sightings);
  });

  it('follows any action that brings a unit into sight, and not one that hides it from the start', () => {
    const play = new WatchedWar();
    const place = play.town('Ford', null, '0501');
    play.act('unit.muster', { polity: play.foe, troops: LEVY, place: hex('0401'), hidden: true });
    play.act('unit.muster', { polity: play.foe, troops: LEVY, place: hex('0601') });
    expect(play.sightings).toEqual([]);
    play.act('place.edit', { place, polity: play.home });
    expect(texts(play)).toEqual(['about 100 foot, near Ford, today']);
  });

  it('outlasts a merger out of sight, but not one that the players watch', () => {
    const counted = (at) => {
      const play = new WatchedWar();
      play.unit('Eyes', '0101');
      const units = [1, 2].map(() => play.raise({ ...LEVY, size: 'II' }, { polity: play.foe, hex: hex('0201') }));
      play.open();
      play.act('unit.set', { units, place: hex(at) });
      play.act('unit.merge', { units }, GO);
      return sightingViews(play.war).map(({ men }) => men);
    };
    expect([counted('0901'), counted('0201')]).toEqual([[50, 50], [100]]);
  });

  it('keeps the GM’s change until time passes, and the GM’s words for good', () => {
    const play = new WatchedWar();
    play.unit('Eyes', '0101');
    play.enemy('Levy', '0201');
    play.open();
    const [{ id }] = play.war.all('sighting');
    play.act('sighting.edit', { sighting: id, where: hex('0201'), men: 930, words: 'grey cloaks' });
    expect(texts(play)).toEqual(['about 1,000 grey cloaks, in hex 0201, today']);
    expect(play.failure('sighting.remove', { sightings: [id] }).message).toContain('The players can see Levy');
    play.days(1);
    expect(texts(play)).toEqual(['about 100 grey cloaks, in hex 0201, today']);
  });

  it('names a place without a map, and an enemy at the gates is in the chronicle once, that day', () => {
    const play = new WatchedWar([]);
    const [fort, lair] = [play.town('Fort', play.home), play.town('Lair', play.foe)];
    play.march(play.enemy('Ghouls', lair), fort, { hexes: 2 });
    play.days(1);
    expect(play.sightings).toEqual([]);
    play.days(4);
    expect(play.sightings).toEqual(['Fort on 5']);
    expect(alarms(play)).toMatchObject([{ day: 2, text: 'The enemy is at Fort: about 100 foot of Gravemarch.' }]);
  });

  it('names each polity once in an alarm', () => {
    const play = new WatchedWar([]);
    const fort = play.town('Fort', play.home);
    play.enemy('Ghouls', fort);
    play.enemy('Wights', fort, 1, { size: 'V' });
    play.open();
    expect(alarms(play)[0].text).toBe('The enemy is at Fort: about 100 foot and about 500 foot of Gravemarch.');
  });

  it('is made of those who are met on a road', () => {
    const play = new WatchedWar([]);
    const [fort, lair] = [play.town('Fort', play.home), play.town('Lair', play.foe)];
    play.march(play.unit('Pikes', fort), lair, { hexes: 4 });
    play.march(play.enemy('Ghouls', lair), fort, { hexes: 4 });
    play.days(2);
    expect(play.sightings).toEqual([expect.stringMatching(/^2 hexes from .* on 2$/)]);
  });
});

describe('explored country', () => {
  it('is remembered as it was last seen, until the brush or an army brings news', () => {
    const play = new WatchedWar();
    const place = play.town('Barrow', play.foe, '0901');
    const known = () => playersMapView(play.war).places.map(({ name, colour }) => [name, colour !== null]);
    play.act('map.explore', { hexes: hexes('0901') });
    play.act('place.edit', { place, polity: null, name: 'Ruin' });
    expect(known()).toEqual([['Barrow', true]]);
    play.act('map.explore', { hexes: hexes('0901') });
    expect(known()).toEqual([['Ruin', false]]);
    play.act('map.explore', { hexes: 'all', explored: false });
    expect([known(), play.war.all('explored')]).toEqual([[], []]);
  });

  it('goes through a refit, and leaves sightings in words when the map is removed', () => {
    const play = new WatchedWar();
    play.town('Barrow', play.foe, '0901');
    play.act('map.explore', { hexes: hexes('0901 1801') });
    play.act('sighting.add', { where: { name: 'barrow' }, words: 'smoke' });
    play.act('map.refit', { grid: { top: 'pointy', offset: 'even', columns: 12, rows: 3 } }, GO);
    expect([play.explored, play.sightings]).toEqual([['0901'], ['0901 on 0']]);
    play.act('map.remove', {}, GO);
    expect([play.explored, play.war.all('knownPlace'), texts(play)]).toEqual([[], [], ['smoke, at Barrow, today']]);
  });
});
