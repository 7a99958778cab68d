import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { unwrap } from '../../1-core/values/result';
import { entryName, familiesOf } from '../../2-rules/catalogue/names';
import { beginBattle } from '../../2-rules/engine/begin';
import { play } from '../../2-rules/engine/play';
import { namesOf, wordEvent } from '../../2-rules/engine/wording';
import { troopFigures } from '../../2-rules/figures/troop-figures';
import { RULE_SETS } from '../../2-rules/rule-sets/rule-sets';
import { EVERY_TABLE } from '../../3-war/custom-rules/table-edits';
import { unitContext } from '../../3-war/forces/unit-figures';
import { buildingsOf, defenseOf } from '../../3-war/realm/buildings';
import { cellsOf, rowIds } from '../../3-war/rule-tables/table';
import { battleReport } from '../../5-papers/reports/battle-report';
import { commanderCards, unitCards } from '../../5-papers/reports/cards';
import { toMarkdown } from '../../5-papers/reports/markdown';
import { tableReference } from '../../5-papers/reports/reference';
import { roster } from '../../5-papers/reports/roster';
import { writeScenario } from '../../5-papers/scenarios/write-scenario';
import { EVERY_ENTRY, withEntriesRenamed } from '../../testing/entries';
import { RandomArmies } from '../../testing/random-armies';
import { perform } from '../registry/perform';
import { readJournal } from './read';
import { verifyWhole } from './verify';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const BUSY = readJournal(gunzipSync(fixture('busy.warledger.gz')), 'busy');
const idsIn = (family) => EVERY_ENTRY[family].map(([id]) => id);
const fought = (seed) =>
  play(beginBattle(new RandomArmies(seed).battle()), { auto: 'all' }, SeededDice.fromSeed(seed), 'end');
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

describe('the ids of entries', () => {
  // Files hold these. Add to the list freely, but to change or remove one takes a migration.
  it('are those that have been stored', () => {
    const ids = Object.keys(EVERY_ENTRY).map((family) => `${family}: ${idsIn(family).sort().join(' ')}`);
    expect(ids).toEqual(`${fixture('entry-ids.txt')}`.trim().split(/\r?\n/));
  });

  it('are each used once', () => {
    const catalogues = Object.values(RULE_SETS).map((ruleSet) =>
      Object.values(familiesOf(ruleSet)).flatMap((family) => family.map(({ id }) => id)),
    );
    const families = [...catalogues, idsIn('buildings'), EVERY_TABLE.map(({ id }) => id)];
    for (const ids of families) expect(ids).toEqual([...new Set(ids)]);
  });

  it('are on no paper, in no log and in no scenario file', () => {
    const { war } = BUSY.journal;
    const papers = [
      roster(war, 'gm'),
      unitCards(war, 'gm', {}),
      commanderCards(war, 'gm', {}),
      tableReference(war, 'gm'),
      ...war.all('report').map((report) =>
        battleReport(
          war,
          'gm',
          report,
          report.phases.map((id) => war.get(id)),
        ),
      ),
    ];
    const battles = SEEDS.flatMap((seed) => {
      const { state, logs } = fought(seed);
      const told = logs.flatMap(({ events }) => events.map((event) => wordEvent(event, namesOf(state.setup))));
      return [JSON.stringify(told), writeScenario({ state: beginBattle(new RandomArmies(seed).battle()), plan: {} })];
    });
    const words = new Set([...papers.map(toMarkdown), ...battles].join(' ').match(/[\w-]+/g));
    // An id of one word is also a word of English.
    const ids = Object.keys(EVERY_ENTRY).flatMap(idsIn);
    expect(ids.filter((id) => id.includes('-') && words.has(id))).toEqual([]);
  });
});

describe('with every entry renamed', () => {
  it('the new names are shown', () => {
    expect(withEntriesRenamed(() => entryName('hold-the-line'))).toMatch(/^Renamed/);
  });

  it.each([
    ['the busy war', () => Buffer.from(BUSY.upgrade.text)],
    ['the frozen file of format 1', () => fixture('format-1.warledger')],
    ['the frozen file of format 2', () => fixture('format-2.warledger')],
  ])('%s opens, has the same figures, and plays its battles to the same end', (name, bytes) => {
    const figures = () => {
      const { journal } = readJournal(bytes(), name);
      const { war } = journal;
      verifyWhole(journal, name);
      const units = () =>
        war
          .all('unit')
          .map((unit) => Object.values(troopFigures(unit, unitContext(war, unit))).map(({ value }) => value));
      const before = units();
      for (const { id: battle } of war.all('battle')) {
        const begun = perform(war, 'battle.begin', { battle }, { overrule: true });
        if (begun.ok) war.apply(begun.value.change);
      }
      const open = war.all('battle').filter(({ status }) => status === 'open');
      const ends = open.map(({ id: battle, progressId }) => {
        while (war.get(battle).status === 'open') {
          war.apply(unwrap(perform(war, 'battle.play', { battle }, { overrule: true })).change);
        }
        return war.get(progressId).progress;
      });
      expect(ends).not.toEqual([]);
      return {
        ...{ before, ends },
        defenses: war.all('place').map((place) => defenseOf(war, place)),
        supplies: war.all('polity').map(({ id }) => buildingsOf(war, id)),
        tables: EVERY_TABLE.map((table) => rowIds(table).map((row) => cellsOf(war, table, row))),
      };
    };
    expect(withEntriesRenamed(figures)).toEqual(figures());
  });

  it('battles drawn from the whole catalogue end the same on the same dice', () => {
    const ends = () => SEEDS.map((seed) => fought(seed).state);
    expect(withEntriesRenamed(ends)).toEqual(ends());
  });
});
