import { describe, expect, it } from 'vitest';
import { hexIn } from '../../1-core/hexes/hex';
import { perform } from '../../6-app/registry/perform';
import { BorderWar, row } from '../../testing/border-war';
import { LEVY, PIKES } from '../../testing/test-war';
import { AftermathPreview } from '../aftermath/preview';
import { groundOf } from '../map/chunks';
import { holderAt } from '../map/ground';
import { undecidedMeetings } from '../marches/meetings';
import { whereaboutsOf } from '../realm/whereabouts';
import { MEETING_CHOICES, whyNot } from './choices';
import { standoffAt } from './standoff';

const status = (unit, to) => ({ kind: 'status', unit, status: to });
const open = (war, spot) => MEETING_CHOICES.filter((choice) => !whyNot(war, standoffAt(war, spot), choice));
const unitsOf = (war, battle) => war.get(battle).sides.map(({ members }) => members.map(({ unit }) => unit));

/** Pikes march from Keep for Barrow, and meet Levy at `spot`, or else an empty Ford. */
function met(spot, options) {
  const game = new BorderWar(options);
  const pikes = game.ours(PIKES, { place: game.keep });
  const levy = spot && game.theirs(LEVY, { place: spot });
  game.act('march.begin', { units: [pikes], to: game.barrow });
  game.advance();
  return { game, war: game.war, pikes, levy };
}

function ally(game, polity, name) {
  const id = game.act('polity.found', { name, treasury: 50 });
  if (polity) game.act('polity.edit', { polity: id, allies: [polity] });
  return id;
}

describe('a meeting', () => {
  it('offers the choices that make sense', () => {
    expect(open(met(row(3)).war, row(3))).toEqual(['battle', 'fallBack', 'pass']);
    expect(open(met(row(5)).war, row(5))).toEqual(['battle', 'siege', 'fallBack', 'pass']);
    expect(open(met().war, row(5))).toEqual(['siege', 'take', 'fallBack', 'pass']);
  });

  it('proposes a battle with its ground, which the report remembers', () => {
    const { game, war, pikes, levy } = met(row(3));
    game.act('map.paint', { ink: { layer: 'terrain', terrain: 'hills' }, hexes: [row(3)] });
    game.act('map.paint', { ink: { layer: 'border', polity: game.home }, hexes: [row(3)] });
    const battle = game.act('meeting.battle', { spot: row(3) });
    expect(unitsOf(war, battle)).toEqual([[pikes], [levy]]);
    expect(war.get(battle).sides.map(({ conditions }) => conditions)).toEqual([
      ['homefield-advantage'],
      ['advantageous-terrain'],
    ]);
    expect(war.get(game.decide(battle, [status(0, 'routed')]))).toMatchObject({ hex: row(3), place: null });
    expect([game.hexOf(pikes), war.all('march'), war.all('meeting')]).toEqual([row(2), [], []]);
  });

  it('gives the defenders of a hex its Fort', () => {
    const { game, war } = met(row(3));
    game.act('map.paint', { ink: { layer: 'border', polity: game.foe }, hexes: [row(3)] });
    game.act('land.setHex', { hex: row(3), improvements: ['fort'], features: [] });
    const { sides } = war.get(game.act('meeting.battle', { spot: row(3) }));
    expect(sides.map(({ defense }) => defense)).toEqual([null, { walls: 0, water: 0, other: 4 }]);
  });

  it('comes back when its battle is discarded', () => {
    const { game, war } = met(row(3));
    const battle = game.act('meeting.battle', { spot: row(3) });
    game.act('battle.begin', { battle, trials: 0 });
    expect([undecidedMeetings(war), open(war, row(3))]).toEqual([[], []]);
    game.act('battle.discard', { battle });
    expect(undecidedMeetings(war)).toHaveLength(1);
  });

  it('hands over an undefended place and its hex, and the column marches on', () => {
    const { game, war, pikes } = met();
    game.act('meeting.take', { spot: game.ford });
    expect([war.get(game.ford).polity, holderAt(groundOf(war), row(5))]).toEqual([game.home, game.home]);
    game.advance();
    expect(game.hexOf(pikes)).toBe(row(9));
  });

  it('lets either side fall back, or both pass', () => {
    const { game, war, pikes, levy } = met(row(3));
    const after = (party) => perform(war, 'meeting.fallBack', { spot: row(3), party }).value.after;
    expect([after(game.home).get(pikes).hex, after(game.foe).get(levy).hex]).toEqual([row(2), row(4)]);
    game.act('meeting.pass', { spot: row(3) });
    game.advance();
    expect(game.hexOf(pikes)).toBe(row(5));
  });

  it('frees a column that falls back from a place off the map', () => {
    const game = new BorderWar({ mapped: false });
    const pikes = game.ours(PIKES, { place: game.keep });
    game.theirs(LEVY, { place: game.ford });
    game.act('march.begin', { units: [pikes], to: game.ford, hexes: 4 });
    game.advance();
    game.act('meeting.fallBack', { spot: game.ford });
    expect(game.advance()).toEqual(['Arrived at Keep: Pikes.']);
  });

  it('puts allies on one side, and leaves out an ally of both', () => {
    const { game, war, pikes, levy } = met(row(3));
    const [friend, neutral] = [ally(game, game.foe, 'Fenmark'), ally(game, game.foe, 'Free Towns')];
    game.act('polity.edit', { polity: game.home, allies: [neutral] });
    const [spears] = [friend, neutral].map((polity) => game.ours(LEVY, { polity, place: row(3) }));
    expect(unitsOf(war, game.act('meeting.battle', { spot: row(3) }))).toEqual([[pikes], [levy, spears]]);
  });

  it('gives an ally of everyone there no part in a siege or a retreat', () => {
    const { game, war, pikes, levy } = met(row(3));
    const neutral = ally(game, game.foe, 'Free Towns');
    game.act('polity.edit', { polity: game.home, allies: [neutral] });
    game.ours(LEVY, { polity: neutral, place: row(3) });
    expect(standoffAt(war, row(3)).parties.map(({ units }) => units.map(({ id }) => id))).toEqual([[pikes], [levy]]);
  });

  it('of three hostile polities lasts until one is left', () => {
    const { game, war, pikes, levy } = met(row(3));
    const third = ally(game, null, 'Fenmark');
    const spears = game.ours(LEVY, { polity: third, place: row(3) });
    expect(standoffAt(war, row(3)).clashes).toHaveLength(3);
    const battle = game.act('meeting.battle', { spot: row(3), between: [game.home, third] });
    expect(unitsOf(war, battle)).toEqual([[pikes], [spears]]);
    game.decide(battle, [{ kind: 'hp', unit: 1, hp: 0 }]);
    expect(unitsOf(war, game.act('meeting.battle', { spot: row(3) }))).toEqual([[pikes], [levy]]);
  });
});

describe('the aftermath', () => {
  it('moves the beaten and hands over the place, as its checklist says, unless a line is unticked', () => {
    const { game, war, levy } = met(row(5));
    const battle = game.act('meeting.battle', { spot: game.ford });
    game.act('battle.begin', { battle, trials: 0 });
    game.rule(battle, status(1, 'routed'));
    const preview = new AftermathPreview(war, war.get(battle));
    expect(preview.place([], {}).lines[0].text).toMatch('Ford passes from Gravemarch to Aldmark.');
    expect(preview.units([], [])[1].lines[1].text).toBe('Falls back to hex 0106, toward Barrow.');
    expect(preview.place([{ force: 1, fate: 'held' }], {}).lines).toEqual([]);

    const unticked = { choices: [{ force: 1, ticks: { retreat: false } }], placeChoice: { ticks: { capture: false } } };
    const { after } = perform(war, 'battle.conclude', { battle, ...unticked }).value;
    expect([after.get(game.ford).polity, after.get(levy).place]).toEqual([game.foe, game.ford]);
    game.act('battle.conclude', { battle });
    expect([war.get(game.ford).polity, holderAt(groundOf(war), row(5))]).toEqual([game.home, game.home]);
    expect(game.hexOf(levy)).toBe(row(6));
  });

  it('leaves the place to a defender that took no part, and the beaten inside it', () => {
    const { game, war, levy } = met(row(5));
    const battle = game.act('meeting.battle', { spot: game.ford });
    game.theirs(LEVY, { place: game.ford });
    game.decide(battle, [status(1, 'routed')]);
    expect([war.get(game.ford).polity, war.get(levy).place]).toEqual([game.foe, game.ford]);
    expect(undecidedMeetings(war)).toHaveLength(1);
  });

  it('goes round an enemy, and stays where it is hemmed in', () => {
    const fled = (columns, blocked) => {
      const game = new BorderWar({ columns });
      const levy = game.theirs(LEVY, { place: row(7) });
      const [pikes] = [row(7), ...blocked].map((place) => game.ours(PIKES, { place }));
      game.decide(game.plan([pikes], [levy], { hex: row(7) }), [status(1, 'withdrawn')]);
      return game.hexOf(levy);
    };
    expect([hexIn(2, 6), hexIn(2, 7)]).toContain(fled(2, [row(6), row(8)]));
    expect(fled(1, [row(6), row(8)])).toBe(row(7));
  });

  it('camps a hex along a remembered road when there is no map', () => {
    const game = new BorderWar({ mapped: false });
    const pikes = game.ours(PIKES, { place: game.keep });
    game.theirs(LEVY, { place: game.ford });
    game.act('march.begin', { units: [pikes], to: game.ford, hexes: 4 });
    game.advance();
    game.decide(game.act('meeting.battle', { spot: game.ford }), [status(0, 'routed')]);
    expect(whereaboutsOf(game.war, game.war.get(pikes))).toBe('3 hexes from Keep');
  });

  it('takes the place in a battle that is fought at once', () => {
    const { game, war, pikes, levy } = met(row(5));
    game.act('unit.edit', { unit: pikes, troops: { hd: 20, ac: 30 } }, { overrule: true });
    game.act('battle.fight', { place: game.ford, sides: [{ units: [pikes] }, { units: [levy] }], trials: 0 });
    expect(war.get(game.ford).polity).toBe(game.home);
  });
});
