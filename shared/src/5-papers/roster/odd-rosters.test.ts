import { readFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readRoster } from './read-roster';
import { readTable } from './reading';
import { fileSource } from './sources';

const odd = (name) => readFileSync(new URL(`fixtures/odd/${name}`, import.meta.url));
const unitsOf = ({ rows }) => rows.map(({ troops }) => troops);
const csv = (...lines) => readRoster(Buffer.from(lines.join('\n')), 'roster.csv');

const HEAD = ['Name', 'Size', 'HD', 'AC', 'Morale'];
const PIKES = ['Pikes', 'V', 2, 14, 11];
const LEVY = ['Levy', 'III', 2, 12, 9];

/** Each sheet is its rows, and what else a worksheet may have. */
function workbook(sheets) {
  const book = utils.book_new();
  for (const [name, { rows, hidden, merges = [], ...rest }] of Object.entries(sheets)) {
    const sheet = { ...utils.aoa_to_sheet(rows), '!merges': merges.map(utils.decode_range), ...rest };
    utils.book_append_sheet(book, sheet, name);
    if (hidden) utils.book_set_sheet_visibility(book, name, 1);
  }
  return new Uint8Array(write(book, { type: 'array', cellStyles: true }));
}
/** A workbook with what the library will not write. */
function edited(book, from, to, path = 'xl/worksheets/sheet1.xml') {
  const parts = unzipSync(book);
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) });
}
const sheet = (rows, rest) => readRoster(workbook({ Army: { rows, ...rest } }), 'roster.xlsx');
const withMorale = (cell) => sheet([HEAD, ['Pikes', 'V', 2, 14, cell]]);

describe('a file that is easily misread', () => {
  const merged = { morale: 16, move: 9, alignment: 'Lawful Good' };
  it.each([
    ['merged-cells.xlsx', [merged, merged, { morale: 14, move: 18, alignment: 'Neutral' }]],
    ['two-row-heading.xlsx', [{ name: 'Pikes', morale: 16, move: 6 }]],
    ['chart-sheet.xlsx', [{ name: 'Pikes' }, { name: 'Bows' }]],
    ['stray-last-cell.xlsx', [{ name: 'U0' }, { name: 'U1' }, { name: 'U2' }]],
    ['two-sections.xlsx', [{ ac: 14 }, { ac: 11 }, { ac: 13 }, { resources: [{ key: 'mounts', value: 3 }] }]],
    [
      'second-block.csv',
      [
        { ac: 14, morale: 11 },
        { ac: 17, morale: 10 },
      ],
    ],
    ['bracketed-ac.csv', [{ ac: 12 }]],
    ['move-none.csv', [{ move: 0 }]],
    ['second-move.csv', [{ move: 12 }]],
  ])('%s is read', (name, units) => {
    expect(unitsOf(readRoster(odd(name), name))).toMatchObject(units);
  });

  it.each([
    ['formula-errors.xlsx', /Morale “#N\/A” is a spreadsheet’s error.*and 1 more problem/],
    ['percent-morale.xlsx', /Morale “100%” looks percentile/],
    ['movement-rate-feet.csv', /“120 ft” looks like feet/],
    ['move-feet-heading.csv', /“20” looks like feet/],
    ['hd-with-hp.csv', /^Row 3: HD “50 hp” gives hit points[^(]*$/],
  ])('%s is asked about', (name, cause) => {
    expect(() => readRoster(odd(name), name)).toThrow(cause);
  });

  it('has 4 HD in "4+3 hp"', () => {
    expect(readTable(fileSource(odd('hd-with-hp.csv'), 'a.csv').tables[0]).rows[0].troops.hd).toBe(4);
  });
});

describe('what is not read', () => {
  it('is named, row by row and column by column', () => {
    const { rows, remarks } = csv(
      'Spring muster',
      'Name,Size,HD,AC,Banner,',
      'Infantry',
      'Pikes,V,2,14,Tam,late',
      'Total infantry,,2',
      '# drilled, paid, fed',
      ',,,,Orrin',
    );
    expect(rows).toHaveLength(1);
    expect(remarks).toEqual([
      'The column “Banner” is passed over',
      'The column “Column F” is passed over',
      'Row 1 is passed over: “Spring muster” is above the headings',
      'Row 3 is passed over: “Infantry” has no figures',
      'Row 5 is passed over: “Total infantry, 2” is a total',
      'Row 6 is passed over: “# drilled, paid, fed” is a remark',
      'Row 7 is passed over: “Orrin” is in no column that is read',
    ]);
  });

  it('includes the lines of a stat block that have no label', () => {
    expect(csv('Name Trolls', 'Size I', 'HD 6', 'AC 16', 'Abilities Fear', 'Undead').remarks).toEqual([
      'Row 6 is passed over: “Undead” is no line of a stat block',
    ]);
  });

  it('includes hidden rows, comments, far cells and other sheets', () => {
    const book = workbook({
      Old: { rows: [HEAD, LEVY], hidden: true },
      Army: {
        rows: [HEAD, [{ t: 's', v: 'Pikes', c: [{ a: 'GM', t: 'AC 15 after week 3' }] }, ...PIKES.slice(1)], LEVY],
        '!rows': [{}, {}, { hidden: true }],
        '!cols': [{}, {}, {}, {}, { hidden: true, wch: 5 }],
      },
      Prices: { rows: [['Bread', 2]] },
    });
    const roster = readRoster(book, 'roster.xlsx');
    expect(unitsOf(roster)).toMatchObject([{ name: 'Pikes', morale: 11 }]);
    expect(roster.remarks).toEqual([
      'Row 3 is passed over: “Levy” is hidden in its sheet',
      'The comment on A2 is passed over: “AC 15 after week 3”',
      'Column E is hidden, and is taken like any other',
      'The sheet “Old” (hidden) is passed over',
      'The sheet “Prices” is passed over: it has no troops under a roster’s headings',
    ]);
    expect(unitsOf(readRoster(book, 'roster.xlsx', { sheet: 'old' }))).toMatchObject([{ name: 'Levy' }]);
    expect(readRoster(odd('stray-last-cell.xlsx'), 'a.xlsx').remarks).toEqual([expect.stringContaining('XFD1048576')]);
  });

  it('is never a unit that was typed with another separator', () => {
    expect(() => csv('Name,Size,HD,AC', 'Pikes,V,2,14', 'Levy;III;2;12')).toThrow('Row 3: Size or Men is missing');
  });
});

describe('headings', () => {
  it('hold for their own section only', () => {
    const roster = csv('Name,Size,HD,AC (descending)', 'Orcs,V,1,6', 'Unit,Level,Men,AC', 'Pikes,2,"1,000",15');
    expect(unitsOf(roster)).toMatchObject([{ ac: 14 }, { size: 'VI', hd: 2, ac: 15 }]);
    expect(() => csv('Name,Size,HD,AC (descending)', 'Orcs,V,1,6', 'Name,Size,HD,AC', 'Mob,V,1,9')).toThrow('Row 4');
  });

  it.each([
    ['Unit,,Combat,,Morale', 'Name,Size,HD,AC,'],
    ['Unit,Unit,Hit,Armor,Base', 'Name,Size,Dice,Class,Morale'],
    ['Name,Size,HD,AC,Morale', ',(I-X),(d8),(ascending),(1-20)'],
    ['Name,Size,Combat,,Morale', ',,HD,AC,'],
  ])('can run over two rows: %s / %s', (upper, lower) => {
    expect(unitsOf(csv(upper, lower, 'Pikes,V,2,14,16'))).toMatchObject([{ name: 'Pikes', hd: 2, ac: 14, morale: 16 }]);
  });

  it('can say what their figures count', () => {
    const roster = csv('Name,Size (men),HD (unit),AC,Morale (%),Move (hexes)', 'Pikes,500,4,14,60,3');
    expect(unitsOf(roster)).toMatchObject([{ size: 'V', hd: 2, morale: 12, move: 9 }]);
    expect(() => csv('Name,Men (hundreds),HD,AC', 'Pikes,10,2,14')).toThrow('names a measure');
  });

  it('can be repeated only while their cells agree', () => {
    expect(unitsOf(csv('Name,Size,HD,AC,Morale,Morale', 'Pikes,V,2,14,,16'))).toMatchObject([{ morale: 16 }]);
    expect(() => csv('Name,Size,HD,AC,AC', 'Pikes,V,2,14,16')).toThrow('“AC” and “AC (2)” are both AC');
  });
});

describe('a workbook’s cell', () => {
  it('is read by its value, unless its format gives it a meaning', () => {
    const men = sheet([
      ['Name', 'Men', 'HD', 'AC'],
      ['Mob', { t: 'n', v: 1000, z: '#,##0' }, { t: 'n', v: 0.5, z: '# ?/?' }, 10],
    ]);
    expect(unitsOf(men)).toMatchObject([{ size: 'VI', hd: 0 }]);
    expect(() => withMorale({ t: 'n', v: 11.6, z: '0' })).toThrow('“11.6” is not a whole number');
    expect(() => withMorale({ t: 'n', v: 46338, z: 'm-d' })).toThrow('is a date');
    expect(() => withMorale({ t: 'b', v: false })).toThrow('“FALSE” is not a Morale');
    expect(() =>
      sheet([
        [...HEAD, 'Move'],
        [...PIKES, { t: 'n', v: 20, z: '0" ft"' }],
      ]),
    ).toThrow('looks like feet');
  });

  it('gives a formula’s saved result, and never a 0 for want of one', () => {
    expect(unitsOf(withMorale({ t: 'n', v: 0, f: '1-1' }))).toMatchObject([{ morale: 0 }]);
    const unsaved = edited(workbook({ Army: { rows: [HEAD, PIKES] } }), '<v>11</v>', '<f>8+8</f><v></v>');
    expect(() => readRoster(unsaved, 'roster.xlsx')).toThrow('is a formula with no saved result');
  });

  it('can be merged across a title, a label or a wide column', () => {
    const rows = [['Army'], ['Name', null, ...HEAD.slice(1)], ['Foot'], ['Pikes', null, ...PIKES.slice(1)]];
    const roster = sheet(rows, { merges: ['A1:F1', 'A2:B2', 'A3:F3', 'A4:B4'] });
    expect([unitsOf(roster).length, roster.remarks.length]).toEqual([1, 2]);
  });

  it('does not make two units of one that is merged down two rows', () => {
    const merges = [...'ABCDE'].map((letter) => `${letter}2:${letter}3`);
    expect(sheet([HEAD, PIKES], { merges }).rows).toHaveLength(1);
    const rows = [
      [...HEAD, 'Abilities'],
      [...PIKES, 'Fear'],
      [...Array(5), 'Undead'],
    ];
    expect(() => sheet(rows, { merges })).toThrow('Row 3: “Pikes” and its size are merged with the row above');
  });

  it('can be merged or linked over the whole sheet', () => {
    const book = workbook({ Army: { rows: [HEAD, PIKES, ['End']], merges: ['A3:XFD1048576'] } });
    const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks></worksheet>';
    expect(readRoster(edited(book, '</worksheet>', link), 'roster.xlsx').rows).toHaveLength(1);
  });
});

it('a workbook with too many cells is refused, but formatted empty ones do not count', () => {
  const withRows = (cell) => {
    const rows = `<row r="9">${cell.repeat(100_001)}</row></sheetData>`;
    return readRoster(edited(workbook({ Army: { rows: [HEAD, PIKES] } }), '</sheetData>', rows), 'roster.xlsx');
  };
  expect(withRows('<c r="A9" s="0"/>').rows).toHaveLength(1);
  expect(() => withRows('<c r="A9"><v>1</v></c>')).toThrow('over 100,000 filled cells');
});

it('a workbook that lies about its size is refused as it unpacks', () => {
  const bomb = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(32 * 2 ** 20) }, { level: 1 }));
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  expect(() => readRoster(bomb, 'bomb.xlsx')).toThrow('unpacks to over 30 MB');
});

it('a text in another code page says what it was read as, and can be read as another', () => {
  const polish = Buffer.from('Name,Size,HD,AC\n\xa3ucznicy,V,2,14', 'latin1');
  expect(readRoster(polish, 'a.csv').remarks).toEqual([expect.stringMatching(/windows-1252.*--encoding/)]);
  expect(unitsOf(readRoster(polish, 'a.csv', { encoding: 'cp1250' }))).toMatchObject([{ name: 'Łucznicy' }]);
  expect(() => readRoster(polish, 'a.csv', { encoding: 'polish' })).toThrow('“polish” is not an encoding');
  expect(csv('Name,Size,HD,AC', 'Pikes,V,2,14').remarks).toEqual([]);
});

describe('a cell that says more than its figure', () => {
  const rowWith = (cells) => {
    const row = { Name: 'Pikes', ...(!cells.Men && { Size: 'V' }), HD: 2, AC: 14, ...cells };
    const { rows } = sheet([Object.keys(row), Object.values(row)]);
    return rows[0];
  };

  it.each([
    ['Men', '500 (320 left)', '500'],
    ['Men', '500 (x3)', '500'],
    ['Men', '100 (mounted)', '100'],
    ['Size', 'V (2 units)', 'V'],
    ['Size', 'V [half strength]', 'V'],
    ['HD', '4+3', '4'],
    ['HD', '3**', '3'],
    ['AC', '14 (no shields)', '14'],
    ['Morale', '11-12', '11'],
    ['Move', '12"/fly', '12'],
  ])('is remarked on: %s %s', (heading, cell, figure) => {
    expect(rowWith({ [heading]: cell }).notes).toEqual([`${heading} “${cell}” is read as ${figure}`]);
  });

  it('is remarked on where the rules derive the figure', () => {
    expect(rowWith({ 'Unit HP': '16 (8 left)' }).notes).toEqual([expect.stringContaining('“16 (8 left)”')]);
    expect(rowWith({ 'Speed (hexes)': '4 (2 in snow)' }).notes[0]).toContain('is read as a move of 12');
    expect(rowWith({ Men: '1,000 men', Move: '12"' }).notes).toEqual([]);
  });

  it.each(['Morale', 'AC', 'HD', 'Move'])('is asked about where %s is a bonus', (heading) => {
    expect(() => rowWith({ [heading]: '+2' })).toThrow(`${heading} “+2” looks like a bonus`);
  });
});

it('a workbook that strikes text through says so', () => {
  const book = workbook({ Army: { rows: [HEAD, PIKES] } });
  const remarksOn = (bytes) => readRoster(bytes, 'roster.xlsx').remarks;
  expect(remarksOn(book)).toEqual([]);
  expect(remarksOn(edited(book, '<font>', '<font><strike/>', 'xl/styles.xml'))).toEqual([
    expect.stringContaining('struck through'),
  ]);
});
