import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import expected from './fixtures/expected.json';
import { readRoster } from './read-roster';
import { rosterSummary } from './summary';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const CLEAN = fixture('clean.csv').toString();
const read = (text, encoding = 'utf8') => readRoster(Buffer.from(text, encoding), 'roster.csv').rows;
const summary = (text, encoding) => read(text, encoding).map(rosterSummary);

/** One unit, with some cells given and the rest plain. */
function unitWith(cells) {
  const row = { Name: 'Pikes', ...(!('Men' in cells) && { Size: 'V' }), HD: '2', AC: '14', ...cells };
  const [{ troops, notes }] = read(`${Object.keys(row).join('\t')}\n${Object.values(row).join('\t')}`);
  return { ...troops, notes };
}

describe('one roster, however it was saved', () => {
  it.each(['clean.csv', 'excel-semicolons.csv', 'typed-by-hand.tsv', 'workbook.xlsx'])('%s', (name) => {
    const { rows } = readRoster(fixture(name), name);
    const isReadAs = (note) => name === 'typed-by-hand.tsv' && note.includes(' is read as ');
    const plain = rows.map((row) => ({ ...row, notes: row.notes.filter((note) => !isReadAs(note)) }));
    expect(plain.map(rosterSummary)).toEqual(expected);
  });

  it.each([
    ['UTF-16', `\ufeff${CLEAN}`, 'utf16le'],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['a separator hint and a title', `sep=,\nOrder of battle\n\n${CLEAN}`],
    ['its headings repeated', CLEAN.replace('Fen', `${CLEAN.split('\n')[0]}\nFen`)],
    ['a total and a note', `${CLEAN}Total,,7,56\nNote: pay is late\n`],
    ['a chat’s fences', `\`\`\`csv\n${CLEAN}\`\`\``],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['a space after each comma', CLEAN.replaceAll(/,(?! )/g, ', ')],
    ['dashes for nothing', CLEAN.replaceAll(/,$/gm, ',–')],
  ])('with %s', (_, text, encoding) => {
    expect(summary(text, encoding)).toEqual(expected);
  });

  it('keeps the marks that only Windows-1252 has', () => {
    expect(read('Name,Size,HD,AC\nOrrin\x92s,V,\xbd,14', 'latin1')[0].troops).toMatchObject({
      name: 'Orrin’s',
      hd: 0,
    });
  });

  it('is read from a wiki’s table', () => {
    const rows = summary('| AC | Name | Size | HD |\n|---|:--|---|---|\n| 14 | Pikes | V | 2 |');
    expect(rows).toMatchObject([{ name: 'Pikes', hp: 16, om: 4, morale: 12, speed: 4 }]);
  });
});

describe('stat blocks', () => {
  const RAIDERS = [
    ['Name', 'Huafk’s Raiders'],
    ['Alignment', 'Chaotic Good'],
    ['Size', 'II (50 1st-level Goblin Rangers)'],
    ['Unit HD', '1/2'],
    ['Unit HP', '2'],
    ['Unit AC', '12 (leather + Dex)'],
    ['Unit Offense', '+0'],
    ['Morale', '12'],
    ['Speed', '2'],
    ['Consumption', '1'],
  ];
  const block = (joiner, lines = RAIDERS) => lines.map((line) => line.join(joiner)).join('\n');
  const FIGURES = {
    name: 'Huafk’s Raiders',
    size: 'II',
    unitHd: 0.5,
    hp: 2,
    ac: 12,
    om: 0,
    morale: 12,
    speed: 2,
    consumption: 1,
    price: 4,
    notes: ['Size “II (50 1st-level Goblin Rangers)” is read as II', 'AC “12 (leather + Dex)” is read as 12'],
  };

  it.each([' ', ': ', '\t', ','])('give the rulebook’s sample unit, with %j after each label', (joiner) => {
    expect(summary(`Sample Unit:\n\n${block(joiner)}`)).toEqual([FIGURES]);
  });

  it('can follow each other, and work the soldiers’ HD back from the unit’s', () => {
    const rows = read(
      `${block(' ')}\n\nName Size Matters\nSize VI\nUnit HD 7\nUnit HP 30\nBase AC 15\nAbilities Undead, Fear`,
    );
    expect(rows).toMatchObject([
      { troops: { hd: 1, move: 6, alignment: 'Chaotic Good' } },
      { troops: { name: 'Size Matters', hd: 3 }, notes: ['Unit HP is given as “30”; the rules make it 28'] },
    ]);
  });

  it('are not folded together when one lacks its name', () => {
    expect(() => read(`${block(' ')}\n\n${block(' ', RAIDERS.slice(1))}`)).toThrow('Row 12: Name is missing');
  });
});

describe('a value', () => {
  it.each([
    [{ Size: '10' }, { size: 'X' }],
    [{ Size: 'tent group' }, { size: 'I' }],
    [{ Size: '500 men' }, { size: 'V' }],
    [{ Men: '1.500' }, { size: 'VII' }],
    [{ Men: '2 500 men' }, { size: 'IX' }],
    [{ Men: '1.5E+03' }, { size: 'VII' }],
    [{ Men: '120' }, { size: 'III', notes: ['Size III leaves 20 men over'] }],
    [{ Size: 'I', HD: '1' }, { notes: [expect.stringMatching(/not viable/)] }],
    ...['½', '1/2', '0,5', '1-1', '1–4 hp'].map((HD) => [{ HD }, { hd: 0 }]),
    ...['3+1', '3 + 3', '3.0', '3rd level', '3d8+3', '3**'].map((HD) => [{ HD }, { hd: 3 }]),
    ...['13-14', 'Elite (13–14)', '13 to 14'].map((Morale) => [{ Morale }, { morale: 13 }]),
    [{ Morale: 'militia' }, { morale: 10 }],
    [{ Move: '6, Fl 18' }, { move: 6 }],
    [{ Move: '12; 6 burrowing' }, { move: 12, notes: ['Move “12; 6 burrowing” is read as 12'] }],
    [{ AC: '12 (14 with shields)' }, { ac: 12, notes: ['AC “12 (14 with shields)” is read as 12'] }],
    ...['7 [12]', '12 [7]', '8/12', '7 (12)'].map((AC) => [{ AC }, { ac: 12 }]),
    ...['4 hp', '1d6 hp'].map((HD) => [{ HD }, { hd: 0 }]),
    [{ Morale: 'Steady 12' }, { morale: 12 }],
    [{ Name: '#1 Company' }, { name: '#1 Company' }],
    [{ Name: '"Iron" Guard' }, { name: '"Iron" Guard' }],
    [{ Move: '9"' }, { move: 9 }],
    [{ Alignment: 'chaotic-evil' }, { alignment: 'Chaotic Evil' }],
    [
      { Abilities: 'spellcasting (2, ranged); Immunity (poison), Regeneration (6)' },
      {
        abilities: [
          { key: 'spellcasting', value: 2, ranged: true },
          { key: 'immunity', tag: 'poison' },
          { key: 'regeneration', value: 6 },
        ],
      },
    ],
  ])('%j is understood', (cells, troops) => {
    expect(unitWith(cells)).toMatchObject(troops);
  });

  it.each([
    [{ AC: '5' }, /^Row 2: AC “5” is below 10, so it may be a descending AC/],
    [{ Morale: '60' }, /Morale “60” looks percentile/],
    [{ Morale: '15%' }, /looks percentile/],
    [{ Move: '30 ft.' }, /Move “30 ft.” looks like feet/],
    [{ Move: '120' }, /looks like feet/],
    [{ HD: '3-8' }, /HD “3-8” is a range/],
    [{ HD: '2-1' }, /could mean 2 HD or 1/],
    [{ HD: '02-Jan' }, /is a date/],
    ...['Dez 13', 'Dec-13', '13. Dez', '11/12/2026'].map((Morale) => [{ Morale }, /is a date/]),
    ...['N/A', 'none', '–', 'high'].map((Morale) => [{ Morale }, /is not a Morale/]),
    [{ Morale: 'Week 13' }, /is not a whole number/],
    [{ Morale: '46369' }, /may be a date/],
    [{ Move: 'n/a' }, /is not a whole number/],
    [{ Alignment: '-' }, /is not an alignment/],
    [{ HD: '50 hp' }, /gives hit points/],
    [{ HD: '2d8 hp' }, /gives hit points/],
    [{ AC: '5 [18]' }, /two figures/],
    [{ Size: 'V (100 men)' }, /100 men make Size III/],
    [{ Size: 'I-II' }, /is not a size/],
    [{ Size: '500 men', Men: '100' }, /makes Size III, but Size says V/],
    [{ Name: '#REF!' }, /Name “#REF!” is a spreadsheet’s error/],
    [{ Abilities: '#N/A' }, /Abilities “#N\/A” is a spreadsheet’s error/],
    [{ Name: '#1 Company', AC: '' }, /AC is missing/],
    [{ 'Move (rate)': '120 ft' }, /looks like feet/],
    [{ 'Move (metres)': '9' }, /names a measure/],
    [{ 'Morale (2d6)': '9' }, /names a measure/],
    [{ HD: '2.5' }, /is not a whole number/],
    [{ Speed: '6' }, /may be hexes a day/],
    [{ AC: '' }, /AC is missing/],
    [{ AC: '140' }, /AC “140” is out of range/],
    [{ Size: '500' }, /put a head count under Men/],
    [{ Size: 'XI' }, /is not a size/],
    [{ Men: '7' }, /the smallest unit is 10 men/],
    [{ Size: 'V', Men: '100' }, /makes Size III, but Size says V/],
    [{ Abilities: 'Undead, Feer' }, /“Feer” is not an ability. The nearest is “Fear”/],
    [{ Resources: 'Mounts' }, /Mounts needs a number/],
    [{ AC: 'x', Size: 'y' }, /\(and 1 more problem\)$/],
  ])('%j is refused with its cause', (cells, cause) => {
    expect(() => unitWith(cells)).toThrow(cause);
  });

  it('is converted where its heading says what it is', () => {
    const [{ troops }] = read('Name,Size,HD,AC (descending),Morale (percentile),Move (rate)\nPikes,V,2,5,60,30');
    expect(troops).toMatchObject({ ac: 15, morale: 12, move: 30 });
  });
});

describe('a file', () => {
  it.each([
    ['', /is empty/],
    ['Dear diary,\nit rained.', /needs a row of headings/],
    ['Name,Size,HD,AC\n', /headings but no troops/],
    ['Name,Size\nPikes,V', /no column for HD or AC/],
    ['Name,Size,HD,Level,AC\nPikes,V,2,3,14', /“HD” and “Level” are both HD/],
    ['Name,Size,HD,AC,Moral\nPikes,V,2,14,9', /“Moral” is not known. If it means Morale/],
    ['Name,Size,HD,AC,Abilities\nPikes,V,2,14,Undead,Fear', /Row 2: “Fear” is past the last heading/],
    ['Name,Size,HD,AC\n"Pikes,V,2,14\nLevy,III,2,12', /Row 2 has a stray quotation mark/],
    ['Name,Size,HD,AC\nPikes,,2\nLevy,III,2,12', /Row 2: Size or Men is missing/],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  it('is refused past its limits', () => {
    expect(() => read(`Name,Size,HD,AC\n${'Pikes,V,2,14\n'.repeat(2001)}`)).toThrow(/can hold 2,000 rows/);
    expect(() => readRoster(new Uint8Array(6e6), 'huge.csv')).toThrow(/5 MB at most/);
  });

  it('is refused if it is no workbook, or if nobody can say which sheet is meant', () => {
    expect(() => readRoster(fixture('clean.csv'), 'clean.xlsx')).toThrow(/not really .xlsx/);
    expect(() => readRoster(fixture('workbook.xlsx'), 'book.csv')).toThrow(/not a text file/);
    expect(() => readRoster(fixture('two-sheets.xlsx'), 'a.xlsx')).toThrow(/“Ours” and “Theirs” each hold a roster/);
  });
});
