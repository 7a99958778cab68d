import { describe, expect, it } from 'vitest';
import { isEntryOpenTo } from '../../5-papers/reports/secrets';
import { perform } from '../../6-app/registry/perform';
import { BorderWar, row } from '../../testing/border-war';
import { typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { stateOf } from '../battle/state';
import { unitFigures } from '../forces/unit-figures';
import { defenseFigure, defenseOf } from '../realm/buildings';
import { isCutOff } from '../supply/supply';
import { forecastOf } from './forecast';
import { storesFigure } from './stores';

const ENGINES = { ...PIKES, resources: [{ key: 'siege-engines', value: 2 }] };
const WEAR = 'Pikes: engines against Ford';
const CHECK = 'Levy: Morale check to hold Ford';
const status = (unit, to) => ({ kind: 'status', unit, status: to });

function besieged({ outside = PIKES, inside = [LEVY], mapped = true } = {}) {
  const game = new BorderWar({ mapped });
  for (const polity of [game.home, game.foe])
    game.act('treasury.record', { polity, amount: 500, label: 'War chest', category: 'income' });
  const pikes = game.ours(outside, { place: game.ford });
  const garrison = inside.map((troops) => game.theirs(troops, { place: game.ford }));
  const siege = game.act('meeting.siege', { spot: game.ford });
  const { war } = game;
  const stores = (weeks) => game.act('place.overrule', { place: game.ford, stores: weeks });
  const morale = (unit) => unitFigures(war, war.get(unit)).morale.value;
  return { game, war, pikes, garrison, levy: garrison[0], siege, stores, morale, ford: () => war.get(game.ford) };
}

describe.each([true, false])('a siege (map: %s)', (mapped) => {
  it('eats four weeks of stores, and then starves the garrison until it gives up', () => {
    const { game, war, siege, levy, morale, ford } = besieged({ mapped });
    expect(isCutOff(war, war.get(levy))).toBe(true);
    for (const left of [3, 2, 1, 0]) {
      expect(game.advance()).toEqual([]);
      expect([storesFigure(war, war.get(siege)).value, morale(levy)]).toEqual([left, 12]);
    }
    expect(game.advance(typed({ [CHECK]: 10 }))).toEqual([]);
    expect(unitFigures(war, war.get(levy)).morale.terms).toContainEqual({ label: 'Hunger under siege', amount: -2 });
    expect(game.advance(typed({ [CHECK]: 9 }))).toEqual(['Ford offers to surrender.']);
    expect(morale(levy)).toBe(8);

    game.act('place.acceptSurrender', { siege });
    expect([ford().polity, war.all('siege'), morale(levy)]).toEqual([game.home, [], 12]);
    expect([game.hexOf(levy), war.get(levy).place]).toEqual([mapped ? row(6) : null, null]);
  });
});

describe('stores and hunger', () => {
  it('last four more weeks for each Granary', () => {
    const { game, war, siege } = besieged();
    game.act('place.build', { place: game.ford, building: 'granary', count: 2, free: true });
    expect(storesFigure(war, war.get(siege)).value).toBe(12);
  });

  it('bring the offer at once when no unit is inside', () => {
    const { game, stores } = besieged({ inside: [] });
    stores(0);
    expect(game.advance()).toEqual(['Ford offers to surrender.']);
  });

  it('spare the Mindless and the Undead', () => {
    const inside = ['mindless', 'undead'].map((key) => ({ ...LEVY, abilities: [{ key }] }));
    const { game, war, siege, garrison, stores, morale } = besieged({ inside });
    const before = garrison.map(morale);
    stores(0);
    expect([game.advance(), game.advance(), garrison.map(morale)]).toEqual([[], [], before]);
    expect(forecastOf(war, war.get(siege)).fall).toBeNull();
  });

  it('are checked by the best unit, wounds and all', () => {
    const { game, war, siege, garrison } = besieged({ inside: [LEVY, { ...PIKES, name: 'Guard', morale: 15 }] });
    expect(forecastOf(war, war.get(siege)).steadiest.id).toBe(garrison[1]);
    game.act('unit.edit', { unit: garrison[1], hp: 1 });
    expect(forecastOf(war, war.get(siege)).steadiest.id).toBe(garrison[0]);
  });

  it('follow a unit into its parts, and into battle', () => {
    const { game, war, siege, levy, stores, morale } = besieged({ inside: [{ ...PIKES, name: 'Levy' }] });
    stores(0);
    game.advance(typed({ [CHECK]: 2 }));
    const parts = game.act('unit.split', { unit: levy, size: 'IV' }, { overrule: true });
    expect(new Set(parts.map(morale))).toEqual(new Set([10]));
    expect(stateOf(war, war.get(game.act('place.sortie', { siege }))).setup.units[0].hunger).toBe(2);
  });

  it('are forecast', () => {
    const { war, siege } = besieged({ outside: ENGINES });
    const forecast = forecastOf(war, war.get(siege));
    // 2d10 is 10 or less 45 times in 100. Two engines wear 5 a week from the 8 that is not water.
    expect(forecast).toMatchObject({ hungerWeek: 5, fall: { week: 5 }, breachWeek: 2 });
    expect(forecast.fall.chance).toBeCloseTo(0.55);
  });

  it('are the secret of those inside', () => {
    const { game, war, stores } = besieged({ outside: ENGINES });
    stores(1);
    game.advance();
    game.advance(typed({ [CHECK]: 20 }));
    const told = war.all('entry').filter((entry) => isEntryOpenTo(war, 'players', entry));
    const text = told.map((entry) => entry.text).join(' ');
    expect(text).toMatch(/Ford is besieged by Aldmark.*engines wear.*Ford offers to surrender/);
    expect(text).not.toMatch(/Levy|stores|starves/);
  });
});

describe('wear', () => {
  it('takes the walls first and never the water, and lasts until it is paid for', () => {
    const { game, war, siege, ford } = besieged({ outside: ENGINES });
    game.advance(typed({ [WEAR]: 6 }));
    expect(defenseOf(war, ford())).toEqual({ walls: 0, water: 1, other: 2 });
    game.advance(typed({ [WEAR]: 8 }));
    expect(defenseFigure(war, ford()).value).toBe(1);
    expect(perform(war, 'place.repair', { place: game.ford }).failure.message).toMatch(/until the siege is over/);

    game.act('place.liftSiege', { siege });
    const { treasury } = war.get(game.foe);
    game.act('place.repair', { place: game.ford, points: 5 });
    expect(defenseOf(war, ford())).toEqual({ walls: 4, water: 1, other: 1 });
    expect(war.all('posting').at(-1)).toMatchObject({ polity: game.foe, balance: treasury - 5 });
  });

  it('stands in an assault, which adds its own', () => {
    const { game, war, siege, ford } = besieged({ outside: { ...ENGINES, hd: 6 }, inside: [{ ...PIKES, hd: 6 }] });
    game.act('place.overrule', { place: game.ford, wear: { walls: 3, other: 0 } });
    const battle = game.act('place.assault', { siege });
    expect(stateOf(war, war.get(battle)).setup.sides[1].defense).toEqual({ walls: 1, water: 1, other: 4 });
    game.act('battle.begin', { battle, trials: 0 });
    game.act('battle.play', { battle, span: 'end', auto: true });
    const { worn } = stateOf(war, war.get(battle)).progress.sides[1];
    const waived = perform(war, 'battle.conclude', { battle, placeChoice: { ticks: { wear: false } } }).value.after;
    expect(waived.get(game.ford).wear).toEqual({ walls: 3, other: 0 });
    game.act('battle.conclude', { battle });
    expect(ford().wear).toEqual({ walls: 4, other: worn.other });
  });
});

describe('the end of a siege', () => {
  it('does not come of a beaten sortie, which goes back inside', () => {
    const { game, war, siege, levy, ford } = besieged();
    const battle = game.act('place.sortie', { siege });
    expect(stateOf(war, war.get(battle)).setup.sides.map(({ defense }) => defense)).toEqual([undefined, undefined]);
    game.decide(battle, [status(0, 'routed')]);
    expect([ford().polity, war.get(levy).place, war.all('siege').length]).toEqual([game.foe, game.ford, 1]);
  });

  it('comes of a relief, which fights without Defense or the garrison', () => {
    const { game, war, pikes, levy } = besieged();
    const riders = game.theirs({ ...PIKES, name: 'Riders' }, { place: game.barrow });
    game.act('march.begin', { units: [riders], to: game.ford });
    game.advance();
    const battle = game.act('meeting.battle', { spot: game.ford });
    expect(war.get(battle).sides).toMatchObject([
      { members: [{ unit: riders }], defense: null },
      { members: [{ unit: pikes }], defense: null },
    ]);
    game.decide(battle, [status(1, 'withdrawn')]);
    expect([war.all('siege'), war.all('meeting'), game.hexOf(pikes)]).toEqual([[], [], row(4)]);
    expect(isCutOff(war, war.get(levy))).toBe(false);
  });

  it.each(
    Object.entries({
      disbanding: ({ game, pikes }) => game.act('unit.disband', { units: [pikes] }),
      stationing: ({ game, pikes }) => game.act('unit.set', { units: [pikes], place: game.keep }),
      'changing hands': ({ game }) => game.act('place.edit', { place: game.ford, polity: game.home }),
      'marching off': ({ game, pikes }) => {
        game.act('march.begin', { units: [pikes], to: game.keep });
        game.advance();
      },
    }),
  )('comes of %s', (_, leave) => {
    const siege = besieged();
    leave(siege);
    expect([siege.war.all('siege'), siege.war.get(siege.levy).besieged]).toEqual([[], undefined]);
  });

  it('does not come of marching out, unless the GM overrules', () => {
    const { game, war, levy } = besieged();
    expect(perform(war, 'march.begin', { units: [levy], to: game.barrow }).failure.kind).toBe('caution');
  });

  it('is put off by a refusal, and can cost the garrison its arms and its commander', () => {
    const { game, war, siege, levy, stores } = besieged();
    const orsa = game.act('commander.create', { polity: game.foe, name: 'Orsa', level: 1, leadership: 10, unit: levy });
    stores(0);
    game.advance(typed({ [CHECK]: 20 }));
    game.act('place.refuseSurrender', { siege });
    expect(perform(war, 'place.acceptSurrender', { siege }).failure.kind).toBe('caution');
    game.advance(typed({ [CHECK]: 20 }));
    game.act('place.acceptSurrender', { siege, terms: 'disband' });
    expect([war.get(levy).status, war.get(orsa).captivity.captor]).toEqual(['disbanded', game.home]);
  });
});
