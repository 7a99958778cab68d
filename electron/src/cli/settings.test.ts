import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { terminalWith } from '../testing/terminal';

/** Each has a setting and an `.expected.json` among the fixtures. */
const CASES = ['border-tower', 'river-duchy', 'two-columns'];

const fixture = (name) =>
  readFileSync(new URL(`../../../shared/src/6-app/setting/fixtures/${name}`, import.meta.url), 'utf8');

/** Objects may have more fields. Lists are in any order, and only a list of named things may have more items. */
function atLeast(expected) {
  if (typeof expected !== 'object' || expected === null) return expected;
  if (!Array.isArray(expected)) {
    return expect.objectContaining(
      Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, atLeast(value)])),
    );
  }
  const items = expect.arrayContaining(expected.map(atLeast));
  const isExact = !expected.some((item) => item.name);
  return isExact ? expect.toSatisfy((list) => list.length === expected.length && items.asymmetricMatch(list)) : items;
}

describe('a setting on the command line', () => {
  it.each(CASES)('plays %s as its case expects', async (name) => {
    const { steps, never = [] } = JSON.parse(fixture(`${name}.expected.json`));
    const { json } = terminalWith({ [`${name}.json`]: fixture(`${name}.json`) });
    for (const { run, gives = {} } of steps) {
      const printed = await json(run.replace('CAMPAIGN', 'war.warledger'));
      expect(printed, run).toEqual(atLeast(gives));
      if (run.includes('--players')) for (const word of never) expect(JSON.stringify(printed)).not.toContain(word);
    }
  });

  const columns = fixture('two-columns.json');

  it('passes no day while a meeting waits, but still closes weeks', async () => {
    const { json } = terminalWith({ 'a.json': columns });
    await json('new war.warledger --setting a.json');
    await json('advance war.warledger --days 30');
    expect(await json('advance war.warledger --days 1')).toMatchObject({ daysPassed: 4 });
    expect(await json('advance war.warledger --weeks 2')).toMatchObject({
      daysPassed: 14,
      meetings: [{ hex: '0108' }],
    });
  });

  it('passes days through arrivals and Upkeeps', async () => {
    const { json } = terminalWith({ 'a.json': columns.replace('"name": "Aldmark",', '$& "allies": ["Gravemarch"],') });
    await json('new war.warledger --setting a.json');
    const { daysPassed, weeksClosed, units } = await json('advance war.warledger --days 10');
    expect([daysPassed, weeksClosed]).toEqual([10, 1]);
    expect(units[0]).toMatchObject({ hex: '0111', place: 'Barrow', arrivesInDays: null });
  });

  const accented = columns.replace('Spears', 'Les Frères');
  it.each([
    ['with a byte order mark', Buffer.from(`\uFEFF${accented.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16', Buffer.from(`\uFEFF${accented}`, 'utf16le')],
    ['as Windows-1252', Buffer.from(accented, 'latin1')],
    ['with hexes as numbers', accented.replace(/"0(\d{3})"/g, '$1')],
    [
      'in other cases',
      accented.replace(/"(flat|even|pww|marchTo|rows|Gravemarch(?=", "at))"?/g, (word) => word.toUpperCase()),
    ],
  ])('reads the same from a file saved %s', async (_, contents) => {
    const { json } = terminalWith({ 'plain.json': accented, 'odd.json': contents });
    expect(await json('new a.warledger --setting odd.json')).toEqual(
      await json('new b.warledger --setting plain.json'),
    );
  });

  it.each([
    ['new war.warledger --setting lost.json', 'lost.json: Spears, at units[0].marchTo: There is no way on foot'],
    ['new war.warledger --setting none.json', 'there is no such file'],
    ['new war.warledger --setting lost.json --sample', 'cannot be used with'],
    ['advance war.warledger', 'Give --weeks or --days'],
    ['advance war.warledger --days 1 --weeks 1', 'cannot be used with'],
  ])('refuses “%s”, and changes no file', async (line, cause) => {
    const lost = columns.replace('"marchTo": "Barrow"', '"marchTo": "0311"');
    await terminalWith({ 'lost.json': lost }).expectRefusal(line, cause);
  });
});
