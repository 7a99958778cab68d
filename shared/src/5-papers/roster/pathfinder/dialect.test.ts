import { describe, expect, it } from 'vitest';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { Playthrough } from '../../../6-app/registry/playthrough';
import { rosterCsv } from '../export';
import { readRoster } from '../read-roster';
import { SAMPLE_ARMIES } from '../shelf/pathfinder';
import { shelfOf } from '../shelf/shelf';
import { rosterSummary } from '../summary';

const read = (text, rules = 'pathfinder') => readRoster(new TextEncoder().encode(text), 'armies.txt', { rules });
const one = (...lines) => read(lines.join('\n')).rows[0];
const FEN = ['Fen Spears XP 800', 'LN Large army of humans (warrior 3)', 'hp 16; ACR 3', 'DV 13; OM +3'];

const PRINTED = SAMPLE_ARMIES.trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('|'));
const BLOCKS = PRINTED.map(
  ([name, al, size, creature, acr, , hp, dv, om, speed, consumption, tactics, gear, special, note]) =>
    [
      `${name}XP 1,600`,
      `${al} ${size} army of ${creature} (fighter 2)`,
      `**hp** ${hp}; **ACR** ${acr}`,
      `**DV** ${dv}; **OM** ${om}`,
      tactics && `**Tactics** ${tactics}`,
      gear && `**Resources** ${gear}`,
      special && `**Special** ${special}`,
      `**Speed** ${speed} (on any ground but the worst); **Consumption** ${consumption} (recruitment cost 9 BP)`,
      note && `**Note** ${note.toLowerCase()}`,
    ]
      .filter(Boolean)
      .join('\n'),
).join('\n');
const PLAIN = BLOCKS.replaceAll('**', '');

describe('the 45 sample armies, pasted at once', () => {
  const { rows, remarks } = read(BLOCKS);

  it('keep their printed figures, and have no word that the catalogue lacks', () => {
    const figures = rows
      .map(rosterSummary)
      .map(({ name, acr, hp, dv, om, ranged, speed, consumption }) =>
        [name, acr < 1 ? `1/${1 / acr}` : acr, hp, dv, `+${om}${ranged ? ', ranged' : ''}`, speed, consumption].join(),
      );
    expect(figures).toEqual(PRINTED.map((cells) => [cells[0], cells[4], ...cells.slice(6, 11)].join()));
    expect([...remarks, ...rows.flatMap(({ notes }) => notes)]).toEqual([]);
  });

  it.each([
    ['with blank lines between', PLAIN.replaceAll('\n', '\r\n\r\n')],
    ['broken as in a PDF', PLAIN.replace(/(.{1,40})(?: |$)/gm, '$1\n')],
    ['with XP on its own line', PLAIN.replaceAll('XP ', '\nXP ')],
    ['with no XP', PLAIN.replaceAll('XP 1,600', '')],
    ['from a wiki', BLOCKS.replace(/^(.*)XP /gm, '== [[$1]] ==\n**XP** ').replaceAll('**', "'''")],
    ['with a colon after each label', BLOCKS.replace(/\*\*(\w+)\*\*/g, '$1:')],
    ['each on one line', PLAIN.replace(/\n(?!.*XP)/g, ' ')],
  ])('are the same %s', (_, text) => {
    expect(read(text)).toEqual({ rows, remarks: [] });
  });

  it('are recognised by Mass Combat, as its blocks are by Pathfinder', () => {
    expect(() => read(BLOCKS, 'mass-combat')).toThrow('These are Pathfinder armies');
    expect(() => read('Name Trolls\nSize I\nHD 6\nAC 16')).toThrow('These are Mass Combat units');
  });

  it('come back from an export as the same troops', () => {
    const play = new Playthrough({ name: 'War', ruleSet: 'pathfinder', polities: [{ name: 'Aldmark', treasury: 0 }] });
    play.act('unit.import', { polity: null, troops: shelfOf(PATHFINDER) });
    expect(read(rosterCsv(play.war, play.war.all('unit'), 'de')).rows.map(({ troops }) => troops)).toEqual(
      shelfOf(PATHFINDER),
    );
  });
});

it('derives a missing figure and says so, but asks for a missing ACR', () => {
  expect(one(FEN[0], FEN[1], 'ACR 3', 'OM +4').notes).toEqual([
    'Not given, and so derived: hp 16, DV 13, Speed 2 and Consumption 1 BP',
  ]);
  expect(() => one(FEN[0], FEN[1], 'hp 16', 'DV 13')).toThrow('Row 1: ACR or CR is missing');
});

it('keeps what the catalogue lacks as text, and reads what it has', () => {
  const { troops } = one(
    ...FEN,
    'Tactics pincer, taunt',
    'Special breath weapon (acid), immune to fire, fear, and poison, stench, fast healing 5',
  );
  expect(troops.abilities).toEqual([
    { key: 'breath-weapon' },
    { key: 'immunity', tag: 'fear' },
    { key: 'immunity', tag: 'poison' },
    { key: 'fast-healing', value: 5 },
  ]);
  expect(troops.ownText).toEqual(['pincer', 'breath weapon (acid)', 'immune to fire', 'stench']);
  expect(troops.asPrinted).toEqual({ tactics: ['taunt'] });
});

it('takes a printed DV to hold the commander’s boon, and a dash for Morale as 0', () => {
  const row = one(
    ...FEN.slice(0, 3),
    'DV 15; OM +3',
    'Speed 2; Morale —; Consumption 1',
    'Commander Ysolde (Cha +2, Profession (soldier) 5, Leadership 9; Boons Defensive Tactics)',
  );
  expect(row.leader).toMatchObject({
    name: 'Ysolde',
    charisma: 2,
    soldier: 5,
    leadership: 9,
    boons: ['defensive-tactics'],
  });
  expect(row.troops.asPrinted).toBeUndefined();
  expect(rosterSummary(row)).toMatchObject({ dv: 15, morale: 0, commander: 'Ysolde' });
});

it('reads ranks in square brackets, as the adventures print them', () => {
  const { leader } = one(...FEN, 'Commander Ysolde (Cha +2, Profession [soldier] 11; Boons Hold the Line)');
  expect(leader).toMatchObject({ name: 'Ysolde', charisma: 2, soldier: 11, boons: ['hold-the-line'] });
});

it.each([
  ['Fen Spears', 'Source The Fen Wars pg. 24', 'XP 800'],
  ['Fen Spears XP 800', '**Source** The Fen Wars, page 24'],
])('does not take a wiki’s citation for the name: %s', (...title) => {
  const { rows, remarks } = read([...title, ...FEN.slice(1)].join('\n'));
  expect(rows.map(({ troops }) => troops.name)).toEqual(['Fen Spears']);
  expect(remarks).toEqual([expect.stringContaining('The Fen Wars')]);
});

it('reads an ability that is followed by more than the rules use, and keeps the whole as text', () => {
  const { troops } = one(...FEN, 'Special regeneration 5 (acid or fire), darkvision 60 ft.');
  expect(troops.abilities).toEqual([{ key: 'regeneration', value: 5 }, { key: 'darkvision' }]);
  expect(troops.ownText).toEqual(['regeneration 5 (acid or fire)', 'darkvision 60 ft.']);
});

it('reads a spreadsheet by the soldiers’ CR or the army’s ACR', () => {
  const { rows } = read('Army;Size;CR;ACR;Hit die;DV;Speed\nLevy;500;1/3;;d8;;20 ft\nRats;medium;;0,5;;12;3');
  expect(rows.map(rosterSummary)).toMatchObject([
    { size: 'Huge', acr: 3, hp: 13, dv: 13, speed: 1 },
    { size: 'Medium', acr: 0.5, hp: 2, dv: 12, speed: 3 },
  ]);
  expect(() => read('Name,Size,ACR,Speed\nLevy,Huge,3,30')).toThrow('looks like feet');
  expect(() => read('Name,Size,ACR\nLevy,Huge,02-Jan')).toThrow('is a date');
});

it('does not take entries of a list for a table’s headings', () => {
  const { troops } = one(...FEN, "'''Special''' [[darkvision]], hex (cauldron), scent");
  expect(troops.abilities.map(({ key }) => key)).toEqual(['darkvision', 'hex', 'scent']);
});

it('reads blocks that are typed with a label for everything', () => {
  const { rows, remarks } = read(
    [
      ...['Name: Iron Guard', 'Size: Large', 'Type: dwarves (fighter 3)', 'ACR: 4', 'Consumption: 6/week'],
      ...['Name: Wolves', 'XP: 600', 'Alignment: NE', 'Size: Medium', 'ACR: 2', 'Leader: Grey (Cha +2)'],
    ].join('\n'),
  );
  expect(rows.map(({ troops }) => troops)).toMatchObject([
    { name: 'Iron Guard', size: 'Large', creature: 'dwarves', alignment: 'Neutral' },
    { name: 'Wolves', size: 'Medium', alignment: 'Neutral Evil' },
  ]);
  expect(rosterSummary(rows[0]).consumption).toBe(6);
  // Level 1 and Charisma +2.
  expect(rows[1].leader).toMatchObject({ name: 'Grey', leadership: 3 });
  expect(remarks).toEqual([]);
});

it('leaves a CR out of the name', () => {
  expect(one('Fen Spears CR 3', ...FEN.slice(1)).troops.name).toBe('Fen Spears');
});

it('keeps the rider of a figure as text, but not a recruitment cost', () => {
  const row = one(
    ...FEN.slice(0, 3),
    'DV 13; OM +3 melee, +4 ranged',
    'Speed 2 (4 swimming); Consumption 1 (recruitment cost 9 BP)',
  );
  expect(rosterSummary(row)).toMatchObject({ om: 3, ranged: true, speed: 2 });
  expect(row.troops.ownText).toEqual(['OM +3 melee, +4 ranged', 'Speed 2 (4 swimming)']);
});

it('reads entries as a bestiary writes them', () => {
  const { troops } = one(...FEN, 'Resources siege engines ×2', 'Special sneak attack +2d6, channel energy (positive)');
  expect(troops.resources).toEqual([{ key: 'siege-engines', value: 2 }]);
  expect(troops.abilities).toEqual([{ key: 'sneak-attack' }, { key: 'channel-positive-energy' }]);
});
