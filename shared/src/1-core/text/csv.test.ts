import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { toCsv, unescapeCell } from './csv';

it('is written with semicolons and decimal commas where Excel expects them', () => {
  const written = (locale) => toCsv(['Name', 'BP'], [['Łucznicy', -2.5]], locale);
  expect(written('en-GB')).toBe('\uFEFFName,BP\r\nŁucznicy,-2.5\r\n');
  expect(written('de-DE')).toBe('\uFEFFName;BP\r\nŁucznicy;-2,5\r\n');
});

it('holds no formula wherever a spreadsheet cuts it, and gives its text back', () => {
  const text = fc.string({ unit: fc.constantFrom(...`a=+-@'",;\t\n `) });
  const check = fc.property(text, text, fc.constantFrom(['en', ','], ['de', ';']), (a, b, [locale, delimiter]) => {
    const csv = toCsv(['A', 'B'], [[a, b]], locale);
    expect(csv).not.toMatch(/[,;\t\n]"*[=+\-@]/);
    expect(Papa.parse(csv, { delimiter, newline: '\r\n' }).data[1].map(unescapeCell)).toEqual([a, b]);
  });
  fc.assert(check, { seed: 8, numRuns: 500 });
});
