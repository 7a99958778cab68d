import { expect, it } from 'vitest';
import { Playthrough } from '../../6-app/registry/playthrough';
import { rosterCsv } from './export';
import { readRoster } from './read-roster';
import { CREATE, mentionsIn, tiesToImport } from './ties';

const begin = () => new Playthrough({ name: 'War', polities: [{ name: 'Aldmark', treasury: 20 }] });
const rowsOf = (text) => readRoster(new TextEncoder().encode(text), 'roster.csv').rows;
const roster = (...ties) =>
  rowsOf(
    ['Name,Size,HD,AC,Faction,Leader,Location', ...ties.map((each, row) => `Band ${row},V,2,14,${each}`)].join('\n'),
  );
const mentioned = (play, rows, chosen = new Map()) =>
  mentionsIn(
    play.war,
    rows.map(({ ties }) => ties),
    chosen,
  );

function bringIn(play, rows, more = {}, chosen = new Map()) {
  const mentions = mentioned(play, rows, chosen);
  const [{ id: polity }] = play.war.all('polity');
  const ties = rows.map((row) => tiesToImport(row, mentions));
  play.act('unit.import', { polity, troops: rows.map(({ troops }) => troops), ties, ...more });
  const nameOf = (id) => id && play.war.get(id).name;
  return play.war
    .all('unit')
    .map((unit) => [nameOf(unit.polity), nameOf(unit.commander), nameOf(unit.place) ?? unit.hex ?? null]);
}

it('creates each missing polity, commander and place once, in one step', () => {
  const play = begin();
  const steps = play.steps.length;
  const rows = roster('aldmark,Orrin,Ford', 'Gravemarch,Orrin,Barrow', 'GRAVEMARCH,orrin,ford', ',-,');
  expect(bringIn(play, rows, { holdPlaces: true })).toEqual([
    ['Aldmark', 'Orrin', 'Ford'],
    ['Gravemarch', 'Orrin', 'Barrow'],
    ['Gravemarch', null, 'Ford'],
    ['Aldmark', null, null],
  ]);
  expect(play.war.all('commander')).toHaveLength(2);
  expect(play.war.all('place').map(({ polity }) => play.war.get(polity).name)).toEqual(['Aldmark', 'Gravemarch']);
  expect(play.steps.length).toBe(steps + 1);
});

it('asks about a near spelling and about namesakes, and takes the answer', () => {
  const play = begin();
  for (const level of [1, 2]) play.act('commander.create', { polity: null, name: 'Orrin', level, leadership: 12 });
  const rows = roster('Aldmarck,,', ',Orrin,');
  const [polity, commander] = mentioned(play, rows);
  expect(polity).toMatchObject({ meaning: null, doubt: 'It is spelt nearly like Aldmark' });
  expect(commander).toMatchObject({ meaning: null, doubt: 'Several have that name' });
  expect(mentioned(play, rows, new Map([[polity.key, CREATE]]))[0].meaning).toBe(CREATE);
});

it('asks about two spellings of a new name, and creates it once', () => {
  const play = begin();
  const rows = roster('Sea Kings,,Whitby', 'Sea Kngs,,Camp 1', 'The Sea Kings,,Camp 2', ',,Whitbey', ',,In the field');
  const asked = mentioned(play, rows).filter(({ meaning }) => meaning === null);
  expect(asked.map(({ name, twin }) => [name, twin.name])).toEqual([
    ['Sea Kngs', 'Sea Kings'],
    ['The Sea Kings', 'Sea Kings'],
    ['Whitbey', 'Whitby'],
  ]);
  const chosen = new Map(asked.map(({ key, twin }) => [key, twin.meaning]));
  // An answer lapses when the row that it points to is left out.
  expect(mentioned(play, rows.slice(1), chosen)[0].meaning).toBe(CREATE);
  expect(bringIn(play, rows, {}, chosen)).toEqual([
    ['Sea Kings', null, 'Whitby'],
    ['Sea Kings', null, 'Camp 1'],
    ['Sea Kings', null, 'Camp 2'],
    ['Aldmark', null, 'Whitby'],
    ['Aldmark', null, null],
  ]);
});

it('looks for a commander in the polity that a misspelt name was said to mean', () => {
  const play = begin();
  const [{ id: polity }] = play.war.all('polity');
  play.act('commander.create', { polity, name: 'Orrin', level: 1, leadership: 12 });
  const rows = roster('Aldmarck,Orrin,');
  bringIn(play, rows, {}, new Map([[mentioned(play, rows)[0].key, polity]]));
  expect(play.war.all('commander')).toHaveLength(1);
});

it('reads a hex as a spreadsheet keeps it, and reads its own export back', () => {
  const mapped = () => {
    const play = begin();
    play.arrange('Map', (war) =>
      war.add('map', { grid: { top: 'flat', offset: 'even', columns: 5, rows: 5 }, milesPerHex: 6, image: null }),
    );
    return play;
  };
  const play = mapped();
  const expected = [
    ['Aldmark', null, 3002],
    ['Gravemarch', 'Ysolde', 'Ford'],
  ];
  expect(bringIn(play, roster(',,302', 'Gravemarch,Ysolde,Ford'))).toEqual(expected);
  expect(bringIn(mapped(), rowsOf(rosterCsv(play.war, play.war.all('unit'), 'en')))).toEqual(expected);
});

it('counts a commander once under two spellings of their polity', () => {
  const play = begin();
  const rows = roster('Aldmark,Orrin,', 'Aldmarck,Orrin,', 'Sea Kings,Ulf,', 'The Sea Kings,Ulf,');
  const [aldmark, slip, , kings] = mentioned(play, rows);
  const chosen = new Map([
    [slip.key, aldmark.meaning],
    [kings.key, kings.twin.meaning],
  ]);
  const commanders = mentioned(play, rows, chosen).filter(({ column }) => column === 'commander');
  expect(commanders).toMatchObject([
    { name: 'Orrin', rows: 2 },
    { name: 'Ulf', rows: 2 },
  ]);
  expect(bringIn(play, rows, {}, chosen).map(([, commander]) => commander)).toEqual(['Orrin', null, 'Ulf', null]);
});

it('asks about a hex that the map lacks', () => {
  const play = begin();
  play.act('map.create', { grid: { top: 'flat', offset: 'even', columns: 4, rows: 4 } });
  expect(mentioned(play, roster(',,0405'))).toMatchObject([{ meaning: null, doubt: 'The map has no such hex' }]);
});
