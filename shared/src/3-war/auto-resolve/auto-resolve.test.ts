import { describe, expect, it } from 'vitest';
import { BorderWar, row } from '../../testing/border-war';
import { GUARD, LEVY } from '../../testing/test-war';

/** A host of Fenmark, a day from a settlement that a levy holds. */
function invasion(goal, defender) {
  const game = new BorderWar();
  const polity = game.act('polity.found', { name: 'Fenmark', treasury: 100 });
  game.ours(LEVY, { place: game[goal], polity: game[defender] });
  const place = row(goal === 'keep' ? 3 : 7);
  const units = [1, 2, 3].map(() => game.ours(GUARD, { polity, place }));
  game.act('march.begin', { units, to: game[goal] });
  return { game, polity };
}

describe('a battle without players', () => {
  it('is fought and applied from its meeting in one step', () => {
    const { game, polity } = invasion('barrow', 'foe');
    expect(game.advance()[0]).toContain('A meeting at Barrow');
    const steps = game.steps.length;
    const { report, news } = game.act('meeting.resolve', { spot: game.barrow });
    expect(news).toContain('Victory for Fenmark');
    expect(game.war.get(report).phases.length).toBeGreaterThan(0);
    expect([game.steps.length - steps, game.war.get(game.barrow).polity]).toEqual([1, polity]);
    expect([game.war.all('battle'), game.war.all('meeting')]).toEqual([[], []]);
  });

  it('fights itself if the GM chooses, and asks for no die', () => {
    const { game, polity } = invasion('barrow', 'foe');
    game.act('campaign.setAutoResolve', { on: true });
    expect(game.advance({ typed: { answers: [], ask: true } }).join()).not.toContain('A meeting');
    expect(game.war.get(game.barrow).polity).toBe(polity);
    const entries = game.war.all('entry');
    expect(entries.find(({ topic }) => topic === 'plan').text).toContain('was fought by itself');
    expect(entries.filter(({ text }) => text.includes('Victory for Fenmark'))).toHaveLength(1);
  });

  it('fights itself when the agenda brings the troops', () => {
    const game = new BorderWar();
    const polity = game.act('polity.found', { name: 'Fenmark', treasury: 100 });
    game.theirs(LEVY, { place: game.barrow });
    game.act('campaign.setAutoResolve', { on: true });
    const deed = { kind: 'troops', polity, troops: GUARD, count: 3, at: game.barrow, paid: false };
    game.act('agenda.save', { day: 2, stops: false, deed });
    expect(game.advance().join()).not.toContain('meeting');
    expect(game.war.get(game.barrow).polity).toBe(polity);
  });

  it('is not one in which a player character leads another polity’s unit', () => {
    const { game, polity } = invasion('barrow', 'foe');
    const unit = game.war.all('unit').at(-1).id;
    game.act('commander.create', { polity, name: 'Wren', level: 5, leadership: 12, pc: true, unit });
    game.advance();
    expect(game.failure('meeting.resolve', { spot: game.barrow }).message).toContain('A player character leads');
  });

  it.each([
    ['barrow', 'home', 'The players have Levy in it.'],
    ['keep', 'foe', 'The players hold Keep.'],
  ])('is never one in which the players have a stake (%s, %s)', (goal, defender, why) => {
    const { game } = invasion(goal, defender);
    game.act('campaign.setAutoResolve', { on: true });
    expect(game.advance()[0]).toContain('A meeting');
    expect(game.war.all('report')).toEqual([]);
    expect(game.failure('meeting.resolve', { spot: game[goal] }).message).toContain(why);
  });
});
