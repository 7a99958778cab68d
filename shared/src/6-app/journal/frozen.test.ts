import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { kindOf } from '../../1-core/values/ids';
import { unwrap } from '../../1-core/values/result';
import { perform } from '../registry/perform';
import { RECORD_SCHEMAS } from '../registry/schemas';
import { MIGRATIONS, versionAfter } from './migrations/migrations';
import { readJournal } from './read';
import { kindsMissingFrom } from './specimen';
import { verifyWhole } from './verify';
import { presentAt } from './weeks';

const NEWEST = versionAfter(MIGRATIONS);
const VERSIONS = Array.from({ length: NEWEST }, (_, index) => index + 1);

/** Each specimen closes two weeks. That of format 2 then passes a day, on which its columns meet. */
const DAYS_PASSED = { 1: 14, 2: 15 };

const fixture = (version) => new URL(`fixtures/format-${version}.warledger`, import.meta.url);

function open(version) {
  const reading = readJournal(readFileSync(fixture(version)), 'The file');
  expect(reading).toMatchObject({ damage: null, torn: false });
  return reading.journal;
}

// If this fails, a GM's file would too. Add a migration; never change the file.
describe.each(VERSIONS)('a file of format %i', (version) => {
  it('passes every check, and lacks no field that the rules now expect', () => {
    const journal = open(version);
    verifyWhole(journal, 'The file');
    for (const record of journal.steps.flatMap(({ change }) => change.put)) {
      expect(RECORD_SCHEMAS[kindOf(record.id)].parse(record)).toEqual(record);
    }
  });

  it('holds the war that was saved', () => {
    const { war, steps } = open(version);
    expect([war.settings.name, war.day]).toEqual(['Specimen', DAYS_PASSED[version]]);
    expect(war.all('unit').map(({ name }) => name)).toEqual([
      'Orrin’s "Wolves" & <b>Sons</b>, 狼',
      'Pikes',
      'Scouts',
      '__proto__',
      '=1+1',
      ...(version > 1 ? ['Sappers', 'Raiders', 'Wardens'] : []),
    ]);
    expect(war.all('entry').map(({ text }) => text)).toContain('One line,\u2028and another.');
    expect(war.all('report').map(({ name }) => name)).toEqual(['First Blood']);
    // 500 BP, less two units of Size V at 25 BP each, and a week's 2 BP for each.
    expect(presentAt(steps, 1).find(({ name }) => name === 'Gravemarch').treasury).toBe(500 - 2 * 25 - 2 * 2);
  });

  it('can be played on from the middle of its battle, and undone to its beginning', () => {
    const journal = open(version);
    const { war } = journal;
    const store = (line) => journal.take(journal.seal(line));
    const act = (name, input) => store(journal.lineFor(unwrap(perform(war, name, input, { overrule: true }))));
    const [{ id: battle }] = war.all('battle');
    while (war.get(battle).status === 'open') act('battle.play', { battle });
    act('battle.conclude', { battle });
    act('time.advance', { from: DAYS_PASSED[version], defaults: true });
    expect([war.all('report').length, war.day > DAYS_PASSED[version]]).toEqual([2, true]);
    while (journal.standing.undo) store(journal.undoLine());
    expect([war.day, war.all('unit'), war.all('polity').map(({ treasury }) => treasury)]).toEqual([0, [], [500, 500]]);
  });
});

it('the newest frozen file uses every kind of record', () => {
  expect(kindsMissingFrom(open(NEWEST))).toEqual([]);
});
