import { describe, expect, it } from 'vitest';
import { BorderWar } from '../../testing/border-war';
import { Duchy } from '../../testing/duchy';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';
import { arrivalsOf } from './arrivals';
import { mattersOf } from './matters';
import { outlooksOf } from './outlook';

const matters = ({ war }) =>
  mattersOf(war, outlooksOf(war), arrivalsOf(war)).map(({ kind, title, detail }) => `${kind}: ${title}: ${detail}`);

describe('what needs a decision', () => {
  it('is nothing in a quiet week, though trouble may be far ahead', () => {
    const game = new TestWar();
    game.raise(PIKES);
    game.raise(LEVY, { status: 'deserted', arrears: 6, unpaidWeeks: 6 });
    expect(matters(game)).toEqual([]);
  });

  it('does not call a battle ready once its enemy has left the war', () => {
    const game = new TestWar();
    const sides = [{ units: [game.raise(PIKES)] }, { units: [game.raise(LEVY, { polity: game.foe })] }];
    game.act('battle.plan', { name: 'The Ford', sides });
    expect(matters(game)[0]).toContain('ready to fight');
    game.act('polity.retire', { polity: game.foe });
    expect(matters(game)[0]).toContain('Not ready');
  });

  it('does not call a battle ready that would begin with a caution', () => {
    const game = new TestWar();
    game.act('battle.plan', { sides: [{ units: [game.raise(PIKES)] }, { units: [game.raise(LEVY)] }] });
    expect(matters(game)[0]).toContain('Check the plan: Aldmark has units on both sides.');
  });

  it('asks no orders for a column that has arrived and is drawn up for a battle', () => {
    const game = new BorderWar();
    const [levy, pikes] = [game.theirs(LEVY, { place: game.barrow }), game.raise(PIKES)];
    game.act('march.begin', { units: [levy], to: game.ford });
    game.advance();
    expect(matters(game)).toContain('arrived: Levy: Reached Ford today');
    game.act('battle.plan', { sides: [{ units: [levy] }, { units: [pikes] }] });
    expect(matters(game).join()).not.toContain('Reached');
  });

  it('counts no weeks for a debt that has none', () => {
    const game = new TestWar({ treasury: 0 });
    game.raise(PIKES, { arrears: 10 });
    expect(matters(game)[0]).toContain('Owed 10 BP; Morale 12');
  });

  it('comes with the most pressing first', () => {
    const game = new TestWar({ treasury: 0 });
    const place = game.act('place.add', { name: 'Ford', polity: game.home });
    game.act('march.begin', { units: [game.raise({ ...LEVY, name: 'Scouts' })], to: place, hexes: 8 });
    game.raise(LEVY, { status: 'routed', disease: { penalty: 2, cured: false } });
    game.raise(PIKES, { place, arrears: 4, unpaidWeeks: 2 });
    game.raise({ ...LEVY, name: 'Raiders' }, { place, polity: null });
    const commander = game.act('commander.create', { polity: game.home, name: 'Orrin', level: 3, leadership: 10 });
    game.act('commander.capture', { commander, captor: game.foe, ransom: 3 });
    expect(matters(game)).toEqual([
      'meeting: Hostile units at Ford: Raiders against Pikes',
      'unpaid: Pikes: Owed 4 BP for 2 weeks; Morale 8; deserts in week 4',
      'dry: Aldmark: 0 BP in hand, −4 a week: cannot pay everyone at this Upkeep',
      'captive: Orrin: Held by Gravemarch for 3 BP',
      'routed: Levy: Will not attack until rallied by a Loyalty check at Upkeep',
      'sick: Levy: −2 OM and AC, worse each day; cured by a Stability check at Upkeep',
      'marching: Scouts: At Ford in 2 days, on 3 Seedtime 1000',
    ]);
    const { war } = game;
    const pressing = mattersOf(war, outlooksOf(war), arrivalsOf(war)).filter((matter) => matter.pressing);
    // Upkeep sees to the routed and the sick, nobody can pay the ransom, and the march needs no orders.
    expect(pressing.map(({ kind }) => kind)).toEqual(['meeting', 'unpaid', 'dry']);
  });
});

it('lists anarchy until order is restored', () => {
  const duchy = new Duchy({ claimed: 10 }, { unrest: 20 });
  const kinds = () => mattersOf(duchy.war, [], new Map()).map(({ kind }) => kind);
  expect(kinds()).toEqual(['anarchy']);
  duchy.order('government.restoreOrder', { unrest: 5 });
  expect(kinds()).toEqual([]);
});
