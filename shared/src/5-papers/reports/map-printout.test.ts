import { expect, test } from 'vitest';
import { hex, MappedWar } from '../../testing/mapped-war';
import { battleInset, mapPrintout } from './map-printout';
import { toMarkdown } from './markdown';
import { runningTitleOf } from './printout';

const ALL = { armies: true, routes: true, supply: true, grid: true };

function marching(rows: string[]) {
  const play = new MappedWar(rows);
  play.march(play.unit('Spears', play.town('Northgate', play.home, '0101')), '0202');
  return play.war;
}

test('the page is turned for a wide map, and not for a tall one', () => {
  expect(mapPrintout(marching(['pppppp', 'pppppp']), 'gm', ALL).page).toBe('landscape');
  expect(mapPrintout(marching(['pp', 'pp', 'pp']), 'gm', ALL).page).toBe('portrait');
});

test('leaving off the armies leaves off their routes too', () => {
  const war = marching(['pp', 'pp']);
  expect(mapPrintout(war, 'gm', ALL).blocks).toMatchObject([{ view: { counters: [{}], routes: [{}] } }]);
  const { blocks } = mapPrintout(war, 'gm', { ...ALL, armies: false });
  expect(blocks).toMatchObject([{ view: { counters: [], routes: [], places: [{ name: 'Northgate' }] } }]);
});

test('as Markdown, the map says where each place is', () => {
  expect(toMarkdown(mapPrintout(marching(['pp', 'pp']), 'gm', ALL))).toContain('| Northgate | Town | 0101 |');
});

test('a battle’s inset marks its hex, and shows nothing of today’s armies or holders', () => {
  const war = marching(['pp', 'pp']);
  const view = { clashes: [hex('0201')], counters: [], routes: [], polities: [], places: [{ colour: null }] };
  expect(battleInset(war, 'gm', { hex: hex('0201') })).toMatchObject([{ around: hex('0201'), view }]);
});

test('there is no inset for the players, nor for a battle that is off the map', () => {
  const war = marching(['pp', 'pp']);
  expect(battleInset(war, 'players', { hex: hex('0201') })).toEqual([]);
  expect(battleInset(war, 'gm', { hex: hex('0909') })).toEqual([]);
  expect(battleInset(war, 'gm', {})).toEqual([]);
  expect(battleInset(new MappedWar().war, 'gm', { hex: hex('0101') })).toEqual([]);
});

test('the foot of the page names the campaign once', () => {
  const war = marching(['pp', 'pp']);
  expect(runningTitleOf(mapPrintout(war, 'gm', ALL))).toBe(`Map – ${war.settings.name}`);
});
