import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellOf, hexesOf } from '../../1-core/hexes/grid';
import { columnOfHex } from '../../1-core/hexes/hex';
import { centreOf } from '../../1-core/hexes/plane';
import { mapOf } from '../../3-war/map/records';
import { hex, hexes } from '../../testing/mapped-war';
import { LEVY } from '../../testing/test-war';
import { WatchedWar } from '../../testing/watched-war';
import { keepMap } from '../gazette/kept-map';
import { newsOf } from '../gazette/news';
import { historyOf } from '../gazette/unreported';
import { eraseUnexplored } from '../map/explored-pixels';
import { gmMapView } from '../map/gm-map-view';
import { UNKNOWN } from '../map/map-view';
import { playersMapView } from '../map/players-map-view';
import { unitCards } from './cards';
import { chronicleOf } from './chronicle';
import { mapPrintout } from './map-printout';
import { roster } from './roster';
import { warView } from './table-view';

const GO = { overrule: true };
const CHOICES = { armies: true, routes: true, supply: true, grid: true };
const FIT = { x: 3, y: 2, scaleX: 4, scaleY: 4 };
const [WIDTH, HEIGHT] = [130, 30];

/** Everything that the players are shown or handed of a war with a map. */
function handed(war) {
  const annals = { fromWeek: 1, toWeek: 2, entries: war.all('entry'), battles: [] };
  return [
    warView(war),
    mapPrintout(war, 'players', CHOICES),
    roster(war, 'players'),
    unitCards(war, 'players', {}),
    chronicleOf(war, 'players', annals),
    newsOf(war, historyOf(war)),
    keepMap(war),
  ];
}

/** What is left of an image that has the secret in every pixel that is beyond the corners of all explored hexes. */
function pixelsOf(war, ink) {
  const { grid, terrain } = playersMapView(war).ground;
  const explored = hexesOf(grid).filter((each) => terrain[cellOf(grid, each)] !== UNKNOWN);
  const centres = explored.map((each) => centreOf(grid, each));
  const data = Uint8ClampedArray.from({ length: 4 * WIDTH * HEIGHT }, (_, index) => {
    const pixel = Math.floor(index / 4);
    const [x, y] = [((pixel % WIDTH) + 0.5 - FIT.x) / 4, (Math.floor(pixel / WIDTH) + 0.5 - FIT.y) / 4];
    return centres.some((centre) => Math.hypot(centre.x - x, centre.y - y) <= 1) ? 255 : ink;
  });
  eraseUnexplored({ data, left: 0, top: 0, width: WIDTH }, { grid, terrain, fit: FIT });
  return data.join();
}

/** The players never see beyond the eighth column, but for the hex 1603, which they are shown at the start. */
const secrets = fc.record({
  terrain: fc.array(fc.constantFrom(...'pfhm'), { minLength: 7, maxLength: 7 }).map((letters) => letters.join('')),
  name: fc.constantFrom('Sunkenhall', 'Mirefolk', 'Q'),
  lair: fc.constantFrom('1201', '1402', '1101'),
  spare: fc.integer({ min: 0, max: 4 }),
  holdsBarrow: fc.boolean(),
  roadGoesOn: fc.boolean(),
  lurksAt: fc.constantFrom('0101', '0303', '1303'),
  ink: fc.integer({ min: 1, max: 200 }),
});

function played(secret) {
  const rows = Array(3).fill(`pphppfpp${secret.terrain}p`);
  const roads = [secret.roadGoesOn ? '0701 0801 0901 1001' : '0701 0801'];
  const play = new WatchedWar(rows, { top: 'pointy', roads, rules: { supplyRange: 3 } });
  const { home, foe, war } = play;
  const cult = play.act('polity.found', { name: secret.name, treasury: 500 });
  for (let count = 0; count < secret.spare; count++) play.enemy(secret.name, '1501', 1, { polity: cult });
  const lair = play.town(secret.name, cult, secret.lair);
  const barrow = play.town('Barrow', foe, '1603');
  play.town('Ford', home, '0202');
  play.act('map.paint', { ink: { layer: 'border', polity: cult }, hexes: hexes(`${secret.lair} 0903`) });
  play.act('map.explore', { hexes: hexesOf(mapOf(war).grid).filter((each) => columnOfHex(each) <= 8) });
  play.act('map.explore', { hexes: hexes('1603') });
  if (secret.holdsBarrow) {
    play.act('place.edit', { place: barrow, polity: cult, name: `New ${secret.name}` });
    play.act('map.paint', { ink: { layer: 'border', polity: cult }, hexes: hexes('1603') });
  }
  const [pikes, envoys] = [play.unit('Pikes', '0202'), play.unit('Envoys', '0202', 0)];
  // Whether these are in supply hangs on who lurks on the way.
  play.unit('Pickets', '0403');
  for (const at of secret.lurksAt === '0303' ? ['0301', '0302', '0303'] : [secret.lurksAt]) {
    play.enemy(secret.name, at, 1, { polity: cult, hidden: true });
  }
  play.march(play.enemy('Riders', '0503', 2), '0803');
  play.march(pikes, '0101', { via: hexes('0201') });
  play.act('march.begin', { units: [envoys], to: lair }, GO);
  play.act('sighting.add', { where: hex('1202'), words: 'smoke' });
  const shown = handed(war);
  play.days(1);
  return { shown: [...shown, ...handed(war)], pixels: pixelsOf(war, secret.ink), truth: gmMapView(war) };
}

it('gives the players the same map of two wars that differ only in what they cannot know', () => {
  fc.assert(
    fc.property(secrets, secrets, (first, second) => {
      const [one, other] = [played(first), played(second)];
      expect(one.shown).toEqual(other.shown);
      expect(one.pixels).toEqual(other.pixels);
      expect(one.truth).not.toEqual(other.truth);
      expect(one.pixels).toContain('255');
      expect(one.shown[0].map.routes.map(({ hexes }) => hexes.at(-1))).toEqual([hex('0101')]);
      expect(JSON.stringify(one.shown)).toMatch(/about 100 foot, near Ford.*marching to unexplored country/);
    }),
    { seed: 13, numRuns: 15, endOnFailure: true },
  );
});

it.each(['0301', '0401'])('gives them a false sighting at %s exactly as a true one', (at) => {
  const twin = (isTrue) => {
    const play = new WatchedWar();
    play.town('Ford', play.home, '0301');
    play.march(play.unit('Pikes', '0101'), '0201');
    play.act('unit.set', { units: [play.enemy('Levy', '0901')], place: hex('0201') });
    play.act('sighting.add', { where: hex('0901'), polity: play.foe, men: 500 });
    if (isTrue) play.enemy('Ghouls', at);
    else play.act('sighting.add', { where: hex(at), polity: play.foe, men: 120 });
    play.open();
    play.act('unit.set', { units: [play.unit('Guard', '0101')], place: hex('0601') });
    return handed(play.war);
  };
  expect(twin(false)).toEqual(twin(true));
  expect(twin(false)[0].sightings).toHaveLength(3);
});

it('does not tell them that a unit which they have seen has ended out of their sight', () => {
  const twin = (hasEnded) => {
    const play = new WatchedWar();
    play.march(play.unit('Pikes', '0101'), '0301');
    const ghouls = play.enemy('Ghouls', '0201');
    play.open();
    play.act('unit.set', { units: [ghouls], revealed: 'seen', place: hex('0901') });
    if (hasEnded) play.act('unit.disband', { units: [ghouls] }, GO);
    return handed(play.war);
  };
  expect(twin(true)).toEqual(twin(false));
  expect(JSON.stringify(twin(true)[0].armies)).toContain('Ghouls');
});

it('dates a false alarm as it does the alarm for a column that marched in', () => {
  const twin = (isTrue) => {
    const play = new WatchedWar([]);
    const [fort, lair] = [play.town('Fort', play.home), play.town('Lair', play.foe)];
    if (isTrue) play.march(play.enemy('Ghouls', lair), fort, { hexes: 2 });
    play.days(2);
    if (!isTrue) play.act('sighting.add', { where: { name: 'Fort' }, polity: play.foe, men: 100 });
    const annals = { fromWeek: 1, toWeek: 1, entries: play.war.all('entry'), battles: [] };
    return [warView(play.war), chronicleOf(play.war, 'players', annals), newsOf(play.war, historyOf(play.war))];
  };
  expect(twin(false)).toEqual(twin(true));
  expect(JSON.stringify(twin(true))).toContain('The enemy is at Fort');
});

it('keeps the goal of a march through unexplored country for the GM alone', () => {
  const play = new WatchedWar();
  play.march(play.unit('Pikes', '0101'), play.town('Lair', play.foe, '0901'));
  const annals = { fromWeek: 1, toWeek: 1, entries: play.war.all('entry'), battles: [] };
  expect(JSON.stringify(chronicleOf(play.war, 'gm', annals))).toContain('Set out for Lair, 8 hexes away: Pikes.');
  const shown = JSON.stringify(handed(play.war));
  expect(shown).toContain('Set out through unexplored country: Pikes.');
  expect(shown).not.toMatch(/Lair|8 hexes/);
});

it('shows nothing of the agenda or of standing orders, before or after they are carried out unseen', () => {
  const twin = (hasPlans) => {
    const play = new WatchedWar();
    const { home, foe } = play;
    const ford = play.town('Ford', home, '0201');
    const lair = play.town('Lair', foe, '1801');
    const cult = play.act('polity.found', { name: 'Cult', treasury: 50 });
    const pikes = play.unit('Pikes', '0201');
    const scouted = { revealed: 'scouted' };
    const [pickets, ghouls, wights] = [
      play.enemy('Pickets', '0301', 1, scouted),
      play.enemy('Ghouls', '1501', 1, scouted),
      play.enemy('Wights', '1201'),
    ];
    play.open();
    const plan = (day, deed) => play.act('agenda.save', { day, deed, note: 'A plot', stops: false });
    if (hasPlans) {
      plan(1, { kind: 'march', units: [wights], to: lair });
      plan(1, { kind: 'payment', payer: cult, payee: foe, amount: 5, label: 'Bribe' });
      plan(2, { kind: 'alliance', polity: cult, other: foe, allied: true });
      plan(2, { kind: 'troops', polity: foe, troops: LEVY, count: 2, at: lair, paid: false });
      // These would touch the players, but their day does not come.
      plan(9, { kind: 'reminder' });
      plan(9, { kind: 'march', units: [pikes], to: lair });
      plan(9, { kind: 'troops', polity: home, troops: LEVY, count: 1, at: ford, paid: true });
      plan(9, { kind: 'payment', payer: home, payee: null, amount: 5, label: 'Theft' });
      plan(9, { kind: 'alliance', polity: home, other: cult, allied: true });
      plan(9, { kind: 'revealUnits', units: [wights], revealed: 'seen' });
      plan(9, { kind: 'revealLand', at: lair, radius: 2 });
      play.act('orders.give', { units: [pickets], task: 'hold', fallBackBelow: 50 });
      play.act('orders.give', { units: [ghouls], task: 'patrol', goals: [{ to: hex('1401') }] });
    }
    play.act('note.add', { text: 'Rain', shared: true });
    const before = handed(play.war);
    play.days(8);
    return { shown: [before, handed(play.war)], waiting: play.war.all('agendaEntry').length };
  };
  const [plain, planned] = [twin(false), twin(true)];
  expect(planned.shown).toEqual(plain.shown);
  expect([plain.waiting, planned.waiting]).toEqual([0, 7]);
});
