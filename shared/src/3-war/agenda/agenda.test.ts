import { describe, expect, it } from 'vitest';
import { arrivalsOf } from '../../4-time/outlook/arrivals';
import { mattersOf } from '../../4-time/outlook/matters';
import { outlookOf, outlooksOf } from '../../4-time/outlook/outlook';
import { agendaDue, foreseeAgenda } from '../../4-time/outlook/plans';
import { previewUpkeep } from '../../4-time/outlook/preview';
import { isEntryOpenTo } from '../../5-papers/reports/secrets';
import { BorderWar, row } from '../../testing/border-war';
import { GUARD, LEVY, PIKES } from '../../testing/test-war';

const GO = { overrule: true };
const plan = (game, day, deed, rest = {}) => game.act('agenda.save', { day, deed, ...rest });
const pay = (payer, payee, amount) => ({ kind: 'payment', payer, payee, amount, label: 'Subsidy' });
const arriving = (polity, troops, at = null) => ({ kind: 'troops', polity, troops, count: 1, at, paid: false });
const due = ({ war }) =>
  mattersOf(war, outlooksOf(war), arrivalsOf(war)).flatMap(({ kind, detail }) => (kind === 'due' ? detail : []));

describe('the agenda', () => {
  it.each([true, false])('sets a march going on its day, to arrive when foreseen (map: %s)', (mapped) => {
    const game = new BorderWar({ mapped });
    const unit = game.theirs(LEVY, { place: game.barrow });
    plan(game, 3, { kind: 'march', units: [unit], to: game.ford, hexes: 4 });
    // Four hexes at Speed 4.
    expect(foreseeAgenda(game.war)).toMatchObject([{ why: null, arrival: { day: 4 } }]);
    expect(game.advance()).toEqual(['From the agenda: March of Levy to Ford.']);
    expect(game.war.day).toBe(3);
    game.advance();
    expect([game.war.day, game.war.get(unit).place, game.war.all('agendaEntry')]).toEqual([4, game.ford, []]);
  });

  it('lets an entry just happen, and keeps a reminder until it is ticked off', () => {
    const game = new BorderWar();
    plan(game, 1, pay(game.home, game.foe, 5), { stops: false });
    plan(game, 2, { kind: 'alliance', polity: game.home, other: game.foe, allied: true }, { stops: false });
    const entry = plan(game, 4, { kind: 'reminder' }, { note: 'The comet' });
    expect(game.advance()).toEqual(['A reminder: The comet.']);
    expect([game.war.day, game.treasury, game.war.get(game.foe).allies]).toEqual([4, 15, [game.home]]);
    expect(due(game)).toEqual(['Due today.']);
    game.act('agenda.doNow', { entry });
    expect(due(game)).toEqual([]);
  });

  it('gives the GM their whole note on its day, and keeps it in the chronicle', () => {
    const game = new BorderWar();
    plan(game, 1, pay(game.home, game.foe, 5), { note: 'It is clipped coin' });
    plan(game, 1, { kind: 'reminder' }, { note: 'The duke dies\n\nThe cook did it' });
    const news = [
      'From the agenda: Subsidy: 5 BP from Aldmark to Gravemarch. Your note: It is clipped coin.',
      'A reminder: The duke dies. The cook did it.',
    ];
    expect(game.advance()).toEqual(news);
    expect(game.war.all('entry').flatMap(({ topic, text }) => (topic === 'plan' ? text : []))).toEqual(news);
    expect(due(game)).toEqual(['Due today. The cook did it.']);
  });

  it.each([true, false])('brings troops next to the players’ town unseen only if they hide (%s)', (hidden) => {
    const game = new BorderWar();
    plan(game, 1, { ...arriving(game.foe, LEVY, row(2)), hidden });
    game.advance();
    expect(game.war.all('sighting')).toHaveLength(hidden ? 0 : 1);
  });

  it('asks for one decision, not two, when a column arrives at a meeting', () => {
    const game = new BorderWar();
    plan(game, 0, { kind: 'march', units: [game.ours(LEVY, { place: game.keep })], to: game.ford });
    game.advance();
    const matters = mattersOf(game.war, [], arrivalsOf(game.war));
    expect(matters.map(({ kind }) => kind)).toEqual(['meeting']);
  });

  it('says why an entry waits, changes nothing, and does not try it again unasked', () => {
    const game = new BorderWar();
    const entry = plan(game, 1, pay(game.home, game.foe, 25), { stops: false });
    expect(foreseeAgenda(game.war)[0].why).toBe('Aldmark has only 20 BP.');
    expect(game.advance()[0]).toContain('Aldmark has only 20 BP.');
    game.act('treasury.record', { polity: game.home, category: 'income', label: 'Loot', amount: 10 });
    game.days(1);
    expect([game.treasury, agendaDue(game.war).waiting.length]).toEqual([30, 1]);
    game.act('agenda.save', { entry, day: 1, deed: pay(game.home, game.foe, 22) });
    expect([game.treasury, game.war.all('agendaEntry')]).toEqual([8, []]);
  });

  it('waits at a caution, even while the GM overrules others, and leaves nothing half done', () => {
    const game = new BorderWar({ mapped: false });
    const units = [game.theirs(LEVY, { place: game.ford }), game.theirs(PIKES, { place: game.barrow })];
    const entry = plan(game, 1, { kind: 'march', units, to: { name: 'The Moor' }, hexes: 4 });
    expect(game.advance(GO)[0]).toContain('stand in different places');
    expect([game.war.all('march').length, game.war.all('place').length]).toEqual([0, 3]);
    game.act('agenda.doNow', { entry }, GO);
    expect(game.war.all('march')).toHaveLength(1);
  });

  it('refuses a date in the past', () => {
    const game = new BorderWar();
    game.days(3);
    expect(game.failure('agenda.save', { day: 1, deed: { kind: 'reminder' }, note: 'Late' })).toMatchObject({
      field: 'day',
      message: 'That day has passed. Today is 4 Seedtime 1000',
    });
  });

  it('explains a removed place, a merged unit and a retired polity, and follows a split', () => {
    const game = new BorderWar({ mapped: false });
    const moor = game.act('place.add', { name: 'The Moor' });
    const [one, other, guard] = [game.ours(PIKES), game.ours(PIKES), game.ours(GUARD)];
    plan(game, 2, arriving(game.home, PIKES, moor));
    plan(game, 3, { kind: 'march', units: [other], to: game.keep, hexes: 4 });
    plan(game, 4, pay(null, game.foe, 1));
    const split = plan(game, 5, { kind: 'march', units: [guard], to: game.keep, hexes: 4 });
    game.act('place.remove', { place: moor });
    game.act('unit.merge', { units: [one, other] }, GO);
    game.act('polity.retire', { polity: game.foe }, GO);
    const parts = game.act('unit.split', { unit: guard, size: 'VI' }, GO);
    expect(foreseeAgenda(game.war).map(({ why }) => why)).toEqual([
      expect.stringContaining('The Moor'),
      expect.stringContaining('was merged into'),
      expect.stringContaining('Gravemarch is out of the war'),
      null,
    ]);
    expect(game.war.get(split).deed.units).toEqual(parts);
  });

  it('keeps an entry whose hex goes with the map, and has it wait', () => {
    const game = new BorderWar();
    plan(game, 2, arriving(game.foe, PIKES, row(7)));
    plan(game, 2, arriving(game.foe, PIKES, game.ford));
    game.act('map.remove', {}, GO);
    expect(foreseeAgenda(game.war).map(({ why }) => why)).toEqual([expect.stringContaining('hex 0107'), null]);
  });

  it('is allowed for by the outlook and the Upkeep preview', () => {
    const game = new BorderWar();
    plan(game, 2, arriving(game.home, PIKES, game.keep));
    plan(game, 71, pay(null, game.home, 30));
    plan(game, 80, arriving(game.home, GUARD));
    expect(previewUpkeep(game.war)[0].balance).toBe(18);
    const { balances, leaving } = outlookOf(game.war, game.home);
    // Ten weeks of Pikes use the 20 BP up, and the subsidy comes in week 11.
    expect(balances.slice(9, 12)).toEqual([0, 28, 21]);
    expect(leaving.size).toBe(2);
    for (const balance of balances.slice(0, 20)) {
      game.days(7);
      expect(game.treasury).toBe(balance);
    }
  });

  it('stops for troops that arrive among enemies', () => {
    const game = new BorderWar();
    plan(game, 1, arriving(game.foe, PIKES, game.keep), { stops: false });
    expect(game.advance().at(-1)).toBe('It brings a meeting at Keep.');
  });

  it('reveals units and land, and tells the players nothing of the plan', () => {
    const game = new BorderWar();
    const unit = game.theirs(LEVY, { place: game.barrow });
    plan(game, 1, { kind: 'revealUnits', units: [unit], revealed: 'scouted' }, { stops: false });
    plan(game, 1, { kind: 'revealLand', at: row(9), radius: 1 }, { stops: false });
    plan(game, 2, pay(game.home, null, 999));
    game.advance();
    const told = game.war.all('entry').filter(({ topic }) => topic === 'plan');
    expect([game.war.get(unit).revealed, game.war.all('agendaEntry').length, told.length]).toEqual(['scouted', 1, 3]);
    expect(told.filter((entry) => isEntryOpenTo(game.war, 'players', entry))).toEqual([]);
  });
});
