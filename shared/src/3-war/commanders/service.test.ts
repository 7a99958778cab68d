import { describe, expect, it } from 'vitest';
import { ALDMARK, Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';

describe('a command', () => {
  it('is one commander to one unit', () => {
    const play = new Aldmark();
    const [pikes, levy] = [play.muster(PIKES), play.muster(LEVY)];
    const commander = play.commission({ unit: pikes, leadership: 16 });
    play.commission({ name: 'Brand', unit: levy });
    play.act('commander.assign', { commander, unit: levy });
    expect(play.war.all('unit').map((unit) => unit.commander)).toEqual([null, commander]);
    expect([play.figures(pikes).morale, play.figures(levy).morale]).toEqual([12, 16]);
  });

  it('over another polity’s unit is a caution', () => {
    const play = new Aldmark();
    expect(
      play.failure('commander.assign', { commander: play.commission(), unit: play.muster(PIKES, play.foe) }).kind,
    ).toBe('caution');
  });

  it('ends with retirement, which frees the office and keeps the record', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    const commander = play.commission({ unit, office: 'warden' });
    play.act('commander.retire', { commander });
    expect([play.war.get(commander), play.war.get(unit)]).toMatchObject([
      { name: 'Ysolde', office: null },
      { commander: null },
    ]);
    expect(play.failure('commander.assign', { commander, unit }).message).toBe(
      'Ysolde is retired, and must first be recalled.',
    );
    play.act('commander.recall', { commander });
    expect(play.failure('commander.assign', { commander, unit })).toBeNull();
  });

  it('ends, with the office, when the commander changes polity', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    const commander = play.commission({ unit, office: 'warden' });
    const edit = { commander, polity: play.foe, office: 'warden', level: 6 };
    expect(play.failure('commander.edit', edit).cautions).toEqual([
      'Pikes does not change sides with Ysolde, and would be left without a commander.',
      'Ysolde would give up the office of Warden, which stays with the old polity.',
    ]);
    play.act('commander.edit', edit, OVERRULE);
    expect([play.war.get(commander).office, play.war.get(unit).commander]).toEqual([null, null]);
    expect(play.lastEntry).toMatchObject({
      topic: 'ruling',
      text: 'Ysolde is edited: polity Aldmark → Gravemarch; level 5 → 6.',
    });
  });
});

describe('an office', () => {
  it('never doubles a learned boon, however often its holder moves', () => {
    const play = new Aldmark();
    const [pikes, levy] = [play.muster(PIKES), play.muster(LEVY)];
    const commander = play.commission({ unit: pikes, office: 'treasurer' });
    play.act('commander.learn', { commander, boon: 'loyalty' });
    play.act('commander.assign', { commander, unit: levy });
    play.act('commander.assign', { commander, unit: pikes });
    expect([play.figures(pikes).morale, play.figures(levy).morale]).toEqual([14, 12]);
  });

  it('or a command is not taken from its holder in passing without a caution', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    const commander = play.commission({ unit, office: 'warden' });
    const leader = { name: 'Brand', level: 1, leadership: 10, office: 'warden' };
    const unseated = 'Ysolde is Warden of Aldmark, and would lose the office to Brand.';
    const muster = { polity: ALDMARK, troops: LEVY };
    const cautions = (name, input) => play.failure(name, input).cautions;
    expect(cautions('commander.create', { ...leader, polity: ALDMARK, unit })).toEqual([
      unseated,
      'Ysolde would lose the command of Pikes.',
    ]);
    expect(cautions('unit.muster', { ...muster, leader })).toEqual([unseated]);
    expect(cautions('unit.muster', { ...muster, commander })).toEqual([
      'Ysolde would leave Pikes without a commander.',
    ]);
    expect(cautions('commander.edit', { commander: play.commission({ name: 'Brand' }), office: 'warden' })).toEqual([
      unseated,
    ]);
  });

  it('has one holder in each polity, and its boon goes with it', () => {
    const play = new Aldmark();
    const [pikes, levy] = [play.muster(PIKES), play.muster(LEVY)];
    play.commission({ unit: pikes, office: 'councilor' });
    play.commission({ name: 'Foe', polity: play.foe, office: 'councilor' });
    play.act('commander.appoint', { commander: play.commission({ name: 'Brand', unit: levy }), office: 'councilor' });
    expect(play.war.all('commander').map(({ office }) => office)).toEqual([null, 'councilor', 'councilor']);
    expect([play.figures(pikes).morale, play.figures(levy).morale]).toEqual([12, 14]);
  });
});

describe('a boon', () => {
  it('is capped at half the level, rounded up, with the office’s outside the cap', () => {
    const play = new Aldmark();
    const commander = play.commission({ level: 3, office: 'warden', boons: ['triage'] });
    play.act('commander.learn', { commander, boon: 'merciless' });
    expect(play.failure('commander.learn', { commander, boon: 'defensive-expert' }).cautions).toEqual([
      'Ysolde has no room for another boon before level 5.',
      'Defensive Expert needs the Defensive Tactics proficiency.',
    ]);
    expect(play.failure('commander.learn', { commander, boon: 'triage' }, OVERRULE).message).toBe(
      'Ysolde already knows Triage',
    );
  });

  it('spends one that is owed, and is otherwise a ruling', () => {
    const play = new Aldmark();
    const commander = play.commission();
    play.act('commander.edit', { commander, boonsOwed: 1 });
    play.act('commander.learn', { commander, boon: 'triage' });
    expect([play.war.get(commander).boonsOwed, play.lastEntry.topic]).toEqual([0, 'commanders']);
    play.act('commander.learn', { commander, boon: 'loyalty' });
    expect([play.war.get(commander).boonsOwed, play.lastEntry.topic]).toEqual([0, 'ruling']);
    play.act('commander.forget', { commander, boon: 'triage' });
    expect(play.war.get(commander).boons).toEqual(['loyalty']);
  });

  it('past the cap is put to the GM once, not at every edit', () => {
    const play = new Aldmark();
    const fields = { polity: ALDMARK, name: 'Brand', level: 1, leadership: 12, boons: ['triage', 'loyalty'] };
    expect(play.failure('commander.create', fields).kind).toBe('caution');
    const commander = play.act('commander.create', fields, OVERRULE);
    expect(play.failure('commander.edit', { commander, leadership: 14 })).toBeNull();
    expect(play.failure('commander.edit', { commander, boons: ['triage', 'loyalty', 'merciless'] }).kind).toBe(
      'caution',
    );
  });

  it('can be the GM’s own', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    const boon = play.act('rule.save', {
      kind: 'boon',
      name: 'Drill',
      description: '',
      effects: [{ figure: 'ac', amount: 1, when: 'always' }],
    });
    play.act('commander.learn', { commander: play.commission({ unit }), boon });
    expect(play.figures(unit).ac).toBe(15);
  });
});
