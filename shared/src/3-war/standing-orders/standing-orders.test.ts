import { describe, expect, it } from 'vitest';
import { arrivalsOf } from '../../4-time/outlook/arrivals';
import { mattersOf } from '../../4-time/outlook/matters';
import { foreseeTour } from '../../4-time/outlook/plans';
import { BorderWar, row } from '../../testing/border-war';
import { GUARD, LEVY } from '../../testing/test-war';
import { spotOf } from '../realm/whereabouts';

const GO = { overrule: true };
const goals = (...spots) => spots.map((to) => ({ to }));
const kinds = ({ war }) => war.all('standingOrder').map(({ kind }) => kind);
const days = ({ war }) => foreseeTour(war, war.all('standingOrder')[0]).map(({ day }) => day);

describe('standing orders', () => {
  it('march through their goals, on the days foreseen, and stop the clock only at the last', () => {
    const game = new BorderWar({ mapped: false });
    const moor = game.act('place.add', { name: 'The Moor' });
    const units = [game.theirs(LEVY, { place: game.barrow })];
    const legs = [{ to: game.ford, hexes: 8 }, { to: moor }];
    expect(game.failure('orders.give', { units, task: 'march', goals: legs }).field).toBe('goals.1.hexes');
    game.act('orders.give', { units, task: 'march', goals: [legs[0], { to: moor, hexes: 9 }] });
    // Speed 4.
    expect(days(game)).toEqual([2, 5]);
    expect(game.advance()).toEqual(['Arrived at The Moor: Levy.']);
    expect([game.war.day, kinds(game)]).toEqual([5, []]);
  });

  it('patrol out and back, until the column is halted', () => {
    const game = new BorderWar();
    const units = [game.theirs(LEVY, { place: game.barrow })];
    game.act('orders.give', { units, task: 'patrol', goals: goals(row(7), game.ford), fallBackBelow: 50 });
    const seen = [1, 2, 3, 4, 5].map(() => {
      expect(game.act('time.advance', { from: game.war.day, days: 1 }).decisions).toEqual([]);
      return game.hexOf(units[0]);
    });
    expect(seen).toEqual([7, 5, 7, 9, 7].map(row));
    game.act('march.halt', { march: game.war.all('march').at(-1).id });
    expect(kinds(game)).toEqual(['fallBack']);
  });

  it('leave nothing to decide once a column has fallen back along its road', () => {
    const game = new BorderWar({ mapped: false });
    const units = [game.ours(LEVY, { place: game.keep })];
    game.theirs(GUARD, { place: game.ford });
    game.act('orders.give', { units, task: 'march', goals: [{ to: game.ford, hexes: 4 }], fallBackBelow: 60 });
    expect(game.advance().join()).toContain('Fell back by standing order');
    const pressing = () => mattersOf(game.war, [], arrivalsOf(game.war)).filter((matter) => matter.pressing);
    expect(pressing()).toEqual([]);
    game.act('unit.set', { units, place: game.ford }, GO);
    expect(pressing()).toMatchObject([{ title: 'Hostile units at Ford' }]);
  });

  it('pass over a place that has been removed', () => {
    const game = new BorderWar();
    const units = [game.theirs(LEVY, { place: game.barrow })];
    const inn = game.act('place.addAt', { name: 'Inn', hex: row(3) }) && game.war.all('place').at(-1).id;
    game.act('orders.give', { units, task: 'march', goals: goals(row(7), inn, game.ford) });
    game.act('place.remove', { place: inn });
    expect(game.advance()).toEqual(['Arrived at Ford: Levy.']);
  });

  it('hold every part of a split unit, until a march from the agenda', () => {
    const game = new BorderWar();
    const unit = game.theirs(GUARD, { place: game.barrow });
    game.act('march.begin', { units: [unit], to: game.ford });
    game.act('orders.give', { units: [unit], task: 'hold' });
    const parts = game.act('unit.split', { unit, size: 'VI' }, GO);
    expect([game.war.all('march'), game.war.all('standingOrder')[0].units]).toEqual([[], parts]);
    expect(game.failure('march.begin', { units: parts, to: game.ford }).kind).toBe('caution');
    game.act('agenda.save', { day: 1, deed: { kind: 'march', units: parts, to: game.ford } });
    game.advance();
    expect([game.war.all('march').length, kinds(game)]).toEqual([1, []]);
  });

  it.each([true, false])('fall back from poor odds, and roll none of the campaign’s dice (map: %s)', (mapped) => {
    const game = new BorderWar({ mapped });
    game.ours(GUARD, { place: game.keep });
    const units = [game.theirs(LEVY, { place: game.ford })];
    game.act('orders.give', { units, task: 'patrol', goals: [{ to: game.keep, hexes: 4 }], fallBackBelow: 30 });
    const { dice } = game.war.get('clock:0');
    expect(game.advance()).toEqual([expect.stringMatching(/^Fell back by standing order: Levy at Keep, with a/)]);
    expect([game.war.all('meeting'), kinds(game), game.war.get('clock:0').dice]).toEqual([[], ['fallBack'], dice]);
    if (mapped) expect(spotOf(game.war, game.war.get(units[0]))).toBe(row(2));
  });

  it('stand when the odds are good, and march on after a victory', () => {
    const game = new BorderWar();
    game.theirs(LEVY, { place: row(3) });
    const units = [game.ours(GUARD, { place: game.keep })];
    game.act('orders.give', { units, task: 'march', goals: goals(row(3), row(2)), fallBackBelow: 30 });
    expect(game.advance()).toEqual(['A meeting at hex 0103: Guard against Levy.']);
    const battle = game.act('meeting.battle', { spot: row(3) });
    game.act('battle.begin', { battle, trials: 0 });
    game.act('battle.play', { battle, span: 'end', auto: true });
    game.act('battle.conclude', { battle });
    expect(game.advance()).toEqual(['Arrived at hex 0102: Guard.']);
  });
});
