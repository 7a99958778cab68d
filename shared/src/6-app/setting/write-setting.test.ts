import { describe, expect, it } from 'vitest';
import { hexIn } from '../../1-core/hexes/hex';
import { dateOf } from '../../3-war/calendar/dates';
import { Campaign } from '../../3-war/campaign/campaign';
import { isUnderArms } from '../../3-war/forces/unit';
import { unitFigures } from '../../3-war/forces/unit-figures';
import { groundOf } from '../../3-war/map/chunks';
import { meetingsOf } from '../../3-war/marches/meetings';
import { daysLeft } from '../../3-war/marches/progress';
import { routeOf } from '../../3-war/marches/routes';
import { defenseOf } from '../../3-war/realm/buildings';
import { hexOf } from '../../3-war/realm/whereabouts';
import { storesFigure } from '../../3-war/sieges/stores';
import { isCutOff } from '../../3-war/supply/supply';
import { playSampleWar } from '../sample/sample-war';
import { leftOutOf } from './left-out';
import { readSetting, setUp } from './read-setting';
import { settingSchema } from './setting-schema';
import { writeSetting } from './write-setting';

const OPTIONS = { name: 'War', seed: 1 };
const begin = (setting) => setUp(settingSchema.parse(setting), OPTIONS).play;
const reopened = (war) => new Campaign(readSetting(writeSetting(war), OPTIONS).opening.change.put);

/** What the rules make of a position, by other means than those that save it. */
function positionOf(war) {
  const ground = groundOf(war);
  return {
    date: dateOf(war.settings.calendar, war.day),
    ground: ground && [
      ground.terrain,
      ground.rivers,
      ground.roads,
      [...ground.holders].map((code) => code && war.get(ground.polities[code - 1]).name),
    ],
    polities: war
      .all('polity')
      .map(({ name, treasury, recurring, allies }) => [name, treasury, recurring, allies.length]),
    places: war.all('place').map((place) => [place.name, place.hex, defenseOf(war, place)]),
    units: war
      .all('unit')
      .filter(isUnderArms)
      .map((unit) => {
        const { om, ac, morale, speed, consumption } = unitFigures(war, unit);
        const figures = [om, ac, morale, speed, consumption].map(({ value }) => value);
        return [
          unit.name,
          unit.status,
          unit.hp,
          unit.arrears,
          unit.besieged,
          hexOf(war, unit),
          isCutOff(war, unit),
          figures,
        ];
      }),
    marches: war
      .all('march')
      .filter(({ arrived }) => !arrived)
      .map((march) => [routeOf(war, march), march.covered, daysLeft(war, march)]),
    meetings: meetingsOf(war).map(({ entered }) => entered.length),
    stores: war.all('siege').map((siege) => storesFigure(war, siege).value),
  };
}

function expectKept(war) {
  const again = reopened(war);
  expect(positionOf(again)).toEqual(positionOf(war));
  expect(writeSetting(again)).toBe(writeSetting(war));
  return again;
}

const unit = (name, polity, at, more) => ({ name, size: 'V', hd: 2, ac: 14, polity, at, ...more });
const polities = [
  { name: 'Aldmark', treasury: 90, tributes: [{ to: 'Gravemarch', amount: 1 }] },
  { name: 'Gravemarch', treasury: 90 },
];

describe('a position that is saved as a setting and opened again', () => {
  it('is the same for the sample war', () => {
    const { war } = playSampleWar();
    expectKept(war);
    expect(leftOutOf(war)).toEqual(expect.arrayContaining(['Battles that are planned or under way', 'Unit templates']));
  });

  it('keeps columns in mid-step, ships, a meeting, a siege and the GM’s own rules', () => {
    const play = begin({
      mapRules: { forest: 0.4 },
      customRules: [{ kind: 'ability', name: 'Zeal', effects: [{ figure: 'om', amount: 2, when: 'always' }] }],
      buildings: [
        { name: 'Dyke', defense: 3, part: 'Water', effects: { discounts: ['Moat'] } },
        { name: 'moat', defense: 2 },
      ],
      map: {
        top: 'pointy',
        offset: 'odd',
        milesPerHex: 8,
        rows: ['ppfmpppp', 'phfmfppp', 'wwwwwwww'],
        roads: [['0101', '0201', '0202', '0101']],
      },
      polities,
      places: [
        { name: 'Ford', hex: '0801', polity: 'Aldmark', buildings: { Dyke: 1, Moat: 1, Fort: 1 }, wear: { other: 3 } },
      ],
      units: [
        unit('Pikes', 'Aldmark', '0101', {
          abilities: ['Zeal'],
          rulings: [{ name: 'Sore', figure: 'ac', mode: 'add', amount: -1, days: 9 }],
        }),
        unit('Bows', 'Aldmark', '0101', { hp: 3, commander: { name: 'Wren', office: 'General' } }),
        unit('Marines', 'Aldmark', '0103', { ships: true, marchTo: '0803' }),
        unit('Watch', 'Aldmark', 'Ford'),
        unit('Trolls', 'Gravemarch', 'Ford'),
        unit('Ghouls', 'Gravemarch', '0702', { marchTo: '0502' }),
        unit('Scouts', 'Aldmark', '0602'),
      ],
      marches: [{ units: ['Pikes', 'Bows'], to: '0601', via: ['0402'] }],
      sieges: [{ at: 'Ford', by: 'Gravemarch', stores: 0, hunger: { Watch: 2 } }],
    });
    play.act('time.advance', { from: 0, days: 1 });
    expect(positionOf(play.war)).toMatchObject({ meetings: [1], stores: [0], marches: { length: 3 } });
    expect(defenseOf(expectKept(play.war), play.war.all('place')[0])).toEqual({ walls: 0, water: 5, other: 1 });
  });

  it('keeps distances, and columns that have met on a road, without a map', () => {
    const play = begin({
      polities,
      places: [{ name: 'Ford' }, { name: 'Barrow' }],
      distances: [{ between: ['Ford', 'Barrow'], hexes: 13, terrain: 0.5 }],
      units: [
        unit('Pikes', 'Aldmark', 'Ford', { marchTo: 'Barrow' }),
        unit('Ghouls', 'Gravemarch', 'Barrow', { marchTo: 'Ford' }),
      ],
    });
    play.act('time.advance', { from: 0, days: 1 });
    expectKept(play.war);
    play.act('time.advance', { from: 1 });
    expect(meetingsOf(expectKept(play.war))).toHaveLength(1);
  });

  it('numbers namesakes, and says so', () => {
    const play = begin({ map: { rows: ['pp'] }, polities, units: [unit('Levy', 'Aldmark', '0101')] });
    play.act('unit.muster', {
      polity: null,
      place: hexIn(2, 1),
      troops: { name: 'Levy', size: 'V', hd: 1, ac: 10 },
      paid: false,
    });
    expect(
      reopened(play.war)
        .all('unit')
        .map(({ name }) => name),
    ).toEqual(['Levy #1', 'Levy #2']);
    expect(leftOutOf(play.war).at(-1)).toContain('names of 2 units');
  });
});

it('keeps a march that goes on by distance, between pinned places with no route between them', () => {
  const play = begin({
    map: { rows: ['pwp'] },
    polities: [{ name: 'Aldmark' }],
    places: [
      { name: 'Quay', hex: '0101' },
      { name: 'Isle', hex: null },
    ],
    units: [{ name: 'Spears', size: 'III', hd: 1, ac: 12, polity: 'Aldmark', at: 'Quay' }],
    marches: [{ units: ['Spears'], to: 'Isle', hexes: 12, covered: 4 }],
  });
  play.act('place.pin', { place: play.war.all('place')[1].id, hex: hexIn(3, 1) });
  const war = reopened(play.war);
  expect(war.all('march').map((march) => [march.covered, daysLeft(war, march)])).toEqual([[4, 2]]);
});
