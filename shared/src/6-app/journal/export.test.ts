import { describe, expect, it } from 'vitest';
import { TROOP_DEFAULTS } from '../../2-rules/mass-combat/troops';
import { CLOCK } from '../../3-war/campaign/settings';
import { freshUnit } from '../../3-war/forces/unit';
import { post } from '../../3-war/treasury/post';
import { BorderWar } from '../../testing/border-war';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';
import { Playthrough } from '../registry/playthrough';
import { RECORD_SCHEMAS } from '../registry/schemas';
import { playSampleWar } from '../sample/sample-war';
import { writeBranch } from './branch';
import { writeExport } from './export';
import { readJournal } from './read';
import { verifyWhole } from './verify';
import { presentAt } from './weeks';
import { writeJournal } from './write';

const id = '5d1c2a52-7f0e-4a57-9d43-0c6b1f1e8a11';
const everything = ({ war }) => Object.keys(RECORD_SCHEMAS).flatMap((kind) => war.all(kind));
const journalOf = (play) => writeJournal(play.steps, { id }).journal;
const exportOf = (play) => writeExport(journalOf(play), id).text;
const read = (text) => readJournal(Buffer.from(text), 'shared.warledger');
const recordAt = (journal, week, wanted) => presentAt(journal.steps, week).find((record) => record.id === wanted);

const begin = () => new Playthrough({ name: 'Test', polities: [{ name: 'Aldmark', treasury: 20 }] });
const muster = (war) =>
  war.add('unit', freshUnit({ ...TROOP_DEFAULTS, name: 'Pikes', size: 'V', hd: 2, ac: 14 }, 'polity:1')).id;

function closeWeeks(play, weeks = 1) {
  play.arrange('Close the week', (war) => {
    post(war, 'polity:1', [{ category: 'expense', label: 'Feast', amount: -2 }]);
    war.patch(CLOCK, { day: war.day + 7 * weeks });
  });
}

describe('an export', () => {
  it('of the sample war holds the same records, passes an import’s checks, and exports unchanged', () => {
    const play = playSampleWar();
    const text = exportOf(play);
    const { journal } = read(text);
    verifyWhole(journal, 'The export');
    expect(everything(journal)).toEqual(everything(play));
    expect(journal.standing).toMatchObject({ undo: null, redo: null });
    expect(writeExport(journal, id).text).toBe(text);
  });

  it('of the sample war can be branched at every week', () => {
    const { journal } = read(exportOf(playSampleWar()));
    for (let week = 1; week * 7 <= journal.war.day; week++) {
      const branch = writeBranch(journal, week, id).journal;
      verifyWhole(branch, `Week ${week}`);
      expect(branch.war.day).toBe(week * 7);
    }
  });

  it('has one line for each closed week, which can be viewed as before', () => {
    const play = begin();
    for (const name of ['A', 'B', 'C']) {
      play.act('campaign.rename', { name });
      closeWeeks(play);
    }
    play.act('campaign.rename', { name: 'D' });
    const { journal } = read(exportOf(play));
    expect(journal.steps.map(({ label }) => label)).toEqual(['Week 1', 'Week 2', 'Week 3', 'Week 4 so far']);
    expect([1, 2, 3].map((week) => recordAt(journal, week, 'polity:1').treasury)).toEqual([18, 16, 14]);
    expect(presentAt(journal.steps, 2)).toEqual(presentAt(play.steps, 2));
  });

  it('carries nothing deleted or rewritten, and no week points at what has gone', () => {
    const play = begin();
    const note = (war, text) => war.add('entry', { day: 0, topic: 'note', text, about: [] }).id;
    const { deleted, rewritten, lair, unit } = play.arrange('Plot', (war) => ({
      deleted: note(war, 'SECRET: the duke is a traitor'),
      rewritten: note(war, 'SECRET: the bridge is mined'),
      lair: war.add('place', { name: 'SECRET lair', polity: null, buildings: [] }).id,
      unit: muster(war),
    }));
    play.arrange('Station', (war) => war.patch(unit, { place: lair }));
    closeWeeks(play);
    play.arrange('SECRET tidying', (war) => {
      war.remove(deleted);
      war.remove(lair);
      war.patch(unit, { place: null });
      war.patch(rewritten, { text: 'The bridge stands' });
    });
    const text = exportOf(play);
    expect(text).not.toContain('SECRET');
    const { journal } = writeBranch(read(text).journal, 1, id);
    expect(journal.war.get(unit).place).toBeNull();
    expect(journal.war.all('entry').map((entry) => entry.text)).toEqual(['The bridge stands']);
  });

  it.each([
    [
      'keeps a battle that was under way, with its victory points',
      'battle.conclude',
      ['battle', 'battleProgress', 'tally'],
    ],
    ['drops a battle that the GM has since discarded', 'battle.discard', []],
  ])('%s', (_, ending, kept) => {
    const play = new TestWar();
    play.act('campaign.setScenes', { on: true });
    const sides = [{ units: [play.raise(PIKES)] }, { units: [play.raise(LEVY, { polity: play.foe })] }];
    const battle = play.act('battle.plan', { name: 'The ford', sides });
    play.act('tally.set', { battle, winAt: 30 });
    play.act('battle.begin', { battle, trials: 0 });
    closeWeeks(play);
    play.act('battle.intervene', { battle, ruling: { kind: 'surrender', side: 1 } });
    play.act(ending, { battle }, { overrule: true });
    const { journal } = writeBranch(read(exportOf(play)).journal, 1, id);
    verifyWhole(journal, 'The branch');
    expect(['battle', 'battleProgress', 'tally'].filter((kind) => journal.war.all(kind).length > 0)).toEqual(kept);
  });

  it('is known to be cut short even at the end of a line', () => {
    const play = begin();
    closeWeeks(play);
    closeWeeks(play);
    expect(read(exportOf(play).replace(/[^\n]*\n$/, '')).damage).toBe('shared.warledger has been cut short');
  });
});

describe('a past week', () => {
  it('is refused if it has not closed, or has no state of its own', () => {
    const play = begin();
    closeWeeks(play, 2);
    expect(() => presentAt(play.steps, 3)).toThrow('Week 3 has not closed yet');
    expect(() => presentAt(play.steps, 1)).toThrow('Week 1 passed in one step');
  });

  it('branches with its history and under its own name', () => {
    const play = begin();
    closeWeeks(play);
    closeWeeks(play);
    const { war, standing } = writeBranch(journalOf(play), 1, id).journal;
    expect([war.settings.name, war.get('polity:1').treasury, war.all('posting').length, standing.undo]).toEqual([
      'Test, from week 1',
      18,
      2,
      null,
    ]);
  });
});

describe('an import', () => {
  const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

  it.each([
    ['a dangling reference', (unit) => ({ ...unit, commander: 'commander:77' }), 'refers to commander:77'],
    ['a dangling reference in a list', (_, polity) => ({ ...polity, allies: ['polity:9'] }), 'refers to polity:9'],
    [
      'a dangling reference in history',
      () => ({ id: 'entry:1', day: 0, topic: 'note', text: '', about: ['unit:40'] }),
      'refers to unit:40',
    ],
    ['an unknown ability', (unit) => ({ ...unit, abilities: [{ key: 'rule:9' }] }), 'names “rule:9”'],
    ['an impossible value', (unit) => ({ ...unit, hp: -1 }), 'unit:3 has a faulty hp'],
    ['an unknown kind', () => ({ id: '__proto__:1' }), 'is of no known kind'],
    ['a number not yet given out', (unit) => ({ ...unit, id: 'unit:4' }), 'unit:4 is numbered past'],
    ['deep nesting', (unit) => ({ ...unit, extra: nested(40) }), 'nested more than 32 deep'],
    ['BP from nowhere', (_, polity) => ({ ...polity, treasury: 21 }), 'holds 21 BP, but its ledger sums to 20'],
  ])('refuses %s', (_, forge, fault) => {
    const play = begin();
    const unit = play.war.get(play.arrange('Muster', muster));
    play.steps.push({ label: 'Forged', change: { put: [forge(unit, play.war.get('polity:1'))], del: [] } });
    expect(() => verifyWhole(journalOf(play), 'The file')).toThrow(fault);
  });
});

it('keeps a siege that has ended in the weeks when it stood', () => {
  const game = new BorderWar();
  const pikes = game.ours(PIKES, { place: game.ford });
  game.theirs(LEVY, { place: game.ford });
  const siege = game.act('meeting.siege', { spot: game.ford });
  game.advance();
  game.act('unit.disband', { units: [pikes] }, { overrule: true });
  const { journal } = read(exportOf(game));
  expect([recordAt(journal, 1, siege)?.place, journal.war.find(siege)]).toEqual([game.ford, undefined]);
});
