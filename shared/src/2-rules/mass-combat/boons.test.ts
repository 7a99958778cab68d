import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { Skirmish } from '../../testing/skirmish';
import { boonCautions, boonsOf } from '../catalogue/leaders';
import { outcomeOf } from '../engine/outcome';
import { findNamed } from '../model/lookup';
import { BOONS, OFFICES } from './boons';
import { MASS_COMBAT } from './rule-set';

const led = (boon, commander = {}, more = {}) => ({ commander: { boons: [boon], ...commander }, ...more });
const uses = (name) => ({ unit: 0, powers: [{ key: name }] });
const needs = (battle) => battle.events('check').map((check) => unpackFigure(check.needs).value);

describe('boons', () => {
  it.each([
    [9, 14, 11],
    [8, 14, 10],
    [8, 15, 9],
  ])('Bloodied but Unbroken at %i hp and Leadership %i', (hp, leadership, left) => {
    const red = led('Bloodied but Unbroken', { leadership }, { hp });
    expect(new Skirmish({ red }).round([15, 2]).hp[1]).toBe(left);
  });

  it('Defensive Expert adds 2 AC to a defensive tactic, but not to a strategy', () => {
    const expert = (more) => ({ red: led('Defensive Expert', { proficiencies: ['Defensive Tactics'] }, more) });
    expect(new Skirmish(expert({ tactic: 'Defensive Wall' })).round([2, 15]).hp[0]).toBe(15);
    expect(new Skirmish(expert({ strategy: 'Cautious' })).round([2, 15]).hp[0]).toBe(13);
  });

  it.each([
    [13, 17, 12],
    [17, 28, 18],
  ])('Flexible Tactics at Leadership %i helps only a change of tactic', (leadership, tactic, strategy) => {
    const red = led('Flexible Tactics', { leadership, proficiencies: ['Defensive Tactics'] });
    const battle = new Skirmish({ red }).round([2, 2]);
    battle.round([20, 20, 2, 2], { unit: 0, tactic: 'full-defense', strategy: 'reckless' });
    expect(needs(battle)).toEqual([tactic, strategy]);
  });

  it('Hit and Run tries once, after the attacks, and leaves at once', () => {
    const red = led('Hit and Run');
    expect(new Skirmish({ red }).round([15, 2, 15], uses('hit-and-run')).statuses[0]).toBe('standing');
    const gone = new Skirmish({ red }).round([15, 2, 14], uses('hit-and-run'));
    expect([gone.statuses[0], gone.hp]).toEqual(['withdrawn', [16, 11]]);
    const bold = new Skirmish({ red: led('Hit and Run', { leadership: 15 }) }).round([2, 2, 20], uses('hit-and-run'));
    expect(needs(bold)).toEqual([12 + 3 + 4]);
  });

  it('Hold the Line rerolls a failed rout check once', () => {
    const muster = { red: led('Hold the Line'), rules: { routChecks: 'full' } };
    expect(new Skirmish(muster).round([2, 15, 11, 10]).statuses[0]).toBe('standing');
    expect(new Skirmish(muster).round([2, 15, 11, 11]).statuses[0]).toBe('routed');
  });

  it('Loyalty adds 2 Morale, or 4 at Leadership 17, up to 20', () => {
    const morale = (leadership, base) =>
      new Skirmish({ red: led('Loyalty', { leadership }, { morale: base }) }).view(0).morale.value;
    expect([morale(10, 12), morale(17, 9), morale(17, 12)]).toEqual([14, 19, 20]);
  });

  it('Merciless lowers every Withdraw check of its target once, and adds 1 OM against it', () => {
    const battle = new Skirmish({ red: [led('Merciless'), led('Merciless'), {}], blue: { tactic: 'Withdraw' } });
    expect(battle.round([12, 12, 12, 10, 2, 10, 2]).hp[3]).toBe(16 - 3 - 2);
    expect(needs(battle)).toEqual([11, 11, 11]);
    expect(new Skirmish({ red: led('Merciless'), blue: { routed: true } }).round([15, 2]).hp[1]).toBe(10);
  });

  it('Sharpshooter adds 2 OM to shots at a fortified unit, even at Defense 0', () => {
    const red = led('Sharpshooter', {}, { resources: ['Ranged Weapons'] });
    expect(new Skirmish({ red, blueSide: { defense: {} } }).round([11, 11, 2]).hp[1]).toBe(16 - 3 - 1);
    expect(new Skirmish({ red }).round([11, 2, 2]).hp[1]).toBe(15);
  });

  it('Triage heals half of Unit HD once, at −4 OM for the phase', () => {
    const battle = new Skirmish({ red: led('Triage', {}, { hp: 5 }) });
    expect(battle.round([15, 2], uses('triage')).hp).toEqual([7, 15]);
    expect(battle.round([15, 2], uses('triage')).hp).toEqual([7, 10]);
  });

  it('Triage adds its healing to potions without being spent', () => {
    const battle = new Skirmish({ red: led('Triage', {}, { hp: 2, resources: ['Healing Potions'] }) });
    expect(battle.round([2], uses('healing-potions')).round([2, 2], uses('triage')).hp[0]).toBe(2 + 10 + 2);
  });
});

describe('offices and the cap', () => {
  const leader = { name: 'Ysolde', level: 3, proficiencies: [], boons: [], office: null };

  it.each([
    ['Ruler', 'Bloodied but Unbroken'],
    ['Councilor', 'Loyalty'],
    ['General', 'Sharpshooter'],
    ['Grand Diplomat', 'Defensive Expert'],
    ['High Priest', 'Triage'],
    ['Magister', 'Flexible Tactics'],
    ['Marshal', 'Live off the Land'],
    ['Enforcer', 'Merciless'],
    ['Spymaster', 'Hit and Run'],
    ['Treasurer', 'Loyalty'],
    ['Warden', 'Hold the Line'],
  ])('the %s has %s', (office, name) => {
    expect(boonsOf(MASS_COMBAT, { ...leader, office: findNamed(OFFICES, office).id })).toMatchObject([
      { office, boon: { name } },
    ]);
  });

  it('an office never doubles a learned boon', () => {
    expect(new Skirmish({ red: led('Loyalty', { office: 'Treasurer' }) }).view(0).morale.value).toBe(14);
  });

  it('a commander learns half as many boons as levels, rounded up, and an office’s is outside that', () => {
    expect([1, 2, 3, 8].map((level) => MASS_COMBAT.leaders.boonCap({ level }))).toEqual([1, 1, 2, 4]);
    const triage = BOONS.find(({ name }) => name === 'Triage');
    expect(boonCautions(MASS_COMBAT, { ...leader, boons: ['Loyalty'], office: OFFICES[0].name }, triage)).toEqual([]);
    expect(boonCautions(MASS_COMBAT, { ...leader, boons: ['Loyalty', 'Merciless'] }, triage)).toEqual([
      'Ysolde has no room for another boon before level 5.',
    ]);
  });

  it('Defensive Expert is inert without its proficiency', () => {
    const red = led('Defensive Expert', {}, { tactic: 'Defensive Wall', overruled: true });
    expect(new Skirmish({ red }).round([2, 15]).hp[0]).toBe(13);
  });
});

describe('resources', () => {
  it.each([
    [['Improved Armor'], [12, 11]],
    [['Improved Weapons'], [11, 10]],
    [['Magic Weapons'], [11, 9]],
    [
      ['Improved Weapons', 'Magic Weapons'],
      [11, 9],
    ],
    [['Mounts (3)'], [13, 9]],
    [['Siege Engines (3)'], [11, 9]],
  ])('%s, when both sides roll 15', (resources, hp) => {
    expect(new Skirmish({ red: { resources } }).round([15, 15]).hp).toEqual(hp);
  });

  it('Ranged Weapons shoot in round 1, and not from the line after that', () => {
    const battle = new Skirmish({ red: { resources: ['Ranged Weapons'] } });
    expect(battle.round([15, 2, 2]).round([2, 2]).hp).toEqual([16, 11]);
  });

  it('Healing Potions heal twice Unit HD in place of an attack, twice a battle', () => {
    const battle = new Skirmish({ red: { hp: 1, resources: ['Healing Potions'] } });
    const drink = uses('healing-potions');
    expect(battle.round([2], drink).hp[0]).toBe(9);
    expect(battle.round([15], drink).hp[0]).toBe(16 - 5);
    expect(battle.round([20, 2], drink).hp).toEqual([11, 0]);
    expect(outcomeOf(battle.state).units[0].potionsDrunk).toBe(2);
  });

  it('Siege Engines wear down walls, then other, never water, for every attacker', () => {
    const blueSide = { defense: { walls: 4, water: 1, other: 3 } };
    const battle = new Skirmish({ red: [{ resources: ['Siege Engines (2)'] }, {}], blueSide });
    expect(battle.round([5, 2, 15, 2]).hp[2]).toBe(16 - (19 - 17));
    expect(battle.round([8, 2, 15, 2]).hp[2]).toBe(14 - (19 - 15));
    expect(battle.round([2, 15, 2]).hp[2]).toBe(6);
  });
});
