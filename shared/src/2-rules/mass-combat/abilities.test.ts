import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { Skirmish } from '../../testing/skirmish';
import { outcomeOf } from '../engine/outcome';

const having = (ability, muster = {}) =>
  new Skirmish({ ...muster, red: { abilities: [ability].flat(), ...muster.red } });
const foe = (...abilities) => ({ blue: { abilities } });
const uses = (name, more = {}) => ({ unit: 0, powers: [{ key: name, ...more }] });
const walled = (walls, water, other) => ({ blueSide: { defense: { walls, water, other } } });
const trained = { proficiencies: ['Offensive Tactics', 'Defensive Tactics'] };

describe('abilities, when both sides roll 15 and would otherwise end at 11 hp', () => {
  it.each([
    ['Amphibious', 'against a moat', walled(1, 3, 0), [11, 12]],
    ['Animal Friendship', 'always', {}, [11, 10]],
    ['Aquatic', 'against land', {}, [11, 13]],
    ['Aquatic', 'against ships', { blueSide: { conditions: ['On Ships'] } }, [12, 10]],
    [['Aquatic', 'Amphibious'], 'against land', {}, [11, 11]],
    ['Backstab', 'with no opening', {}, [11, 11]],
    ['Backstab', 'with Expert Flankers', { red: { commander: trained, tactic: 'Expert Flankers' } }, [9, 8]],
    ['Blind-Fighting', 'in darkness', { conditions: ['Darkness'] }, [12, 9]],
    ['Blind-Fighting', 'in dim light', { conditions: ['Dim Light'] }, [12, 11]],
    ['Blind-Fighting', 'against the invisible', foe('Invisibility'), [10, 12]],
    ['Blindsight', 'in darkness', { conditions: ['Darkness'] }, [13, 8]],
    ['Blindsight', 'against the invisible', foe('Invisibility'), [11, 11]],
    ['Blindsight', 'in fog', { conditions: ['Fog'] }, [14, 14]],
    ['Bonded Mount', 'always', {}, [12, 10]],
    ['Climb', 'against walls 3, water 1, other 2', walled(3, 1, 2), [11, 15]],
    [['Climb', 'Flight'], 'against walls 9, other 4', walled(9, 0, 4), [11, 14]],
    ['Favored Enemy (Elves)', 'against an elf', { blue: { creature: 'elf' } }, [11, 10]],
    ['Favored Enemy (Elves)', 'against an orc', { blue: { creature: 'orc' } }, [11, 11]],
    ['Flight', 'against walls', walled(6, 1, 1), [11, 13]],
    ['Immunity (Rend)', 'against Rend', foe('Rend', 'Rake'), [10, 11]],
    ['Incorporeal', 'against steel', {}, [16, 10]],
    ['Incorporeal', 'against magic', { blue: { resources: ['Magic Weapons'] } }, [13, 10]],
    ['Incorporeal', 'against the GM’s flag', { blue: { magical: true } }, [14, 10]],
    ['Incorporeal', 'against Mobility', foe('Mobility'), [16, 11]],
    [['Incorporeal', 'Mobility'], 'counted once', {}, [16, 10]],
    ['Infravision', 'in darkness', { conditions: ['Darkness'] }, [13, 8]],
    ['Inspire Courage', 'on itself', {}, [11, 10]],
    ['Invisibility', 'always', {}, [13, 9]],
    ['Light Sensitivity', 'in normal light', {}, [11, 11]],
    ['Light Sensitivity', 'in bright light', { conditions: ['Bright Light'] }, [10, 12]],
    ['Magic Resistance', 'against a caster', foe('Spellcasting (2)'), [15, 13]],
    ['Magic Resistance', 'against others', {}, [11, 11]],
    ['Mobility', 'against the slow', {}, [11, 10]],
    ['Rake', 'in melee', {}, [11, 10]],
    [['Rend', 'Rake'], 'in melee', {}, [11, 9]],
    ['Significant Defense (Silver)', 'against steel', {}, [16, 11]],
    [
      'Significant Defense (Silver)',
      'against silver',
      { blue: { resources: ['Improved Weapons (silver)'] } },
      [10, 11],
    ],
    ['Significant Defense (Silver)', 'against magic', foe('Spellcasting (0)'), [11, 11]],
    ['Significant Defense', 'against the GM’s word', { blue: { overcomesDefenses: true } }, [11, 11]],
    ['Spellcasting (3)', 'always', {}, [14, 8]],
    ['Teleportation', 'against any Defense', walled(4, 4, 4), [11, 11]],
    ['Tracking', 'in fog', { conditions: ['Fog'] }, [14, 13]],
    ['Trample', 'always', {}, [11, 10]],
    [['Trample', 'Trample'], 'counted once', {}, [11, 10]],
    ['Undead', 'always', {}, [13, 11]],
  ])('%s, %s', (ability, _when, muster, hp) => {
    expect(having(ability, muster).round([15, 15]).hp).toEqual(hp);
  });
});

describe('abilities that shoot', () => {
  it('Breath Weapon adds 1d4 to a hit in either phase, before doubling', () => {
    const battle = having('Breath Weapon', { blue: { hd: 8, ac: 20 } });
    expect(battle.round([17, 3, 20, 2, 2]).hp[1]).toBe(40 - (1 + 3) - 2 * (4 + 2));
  });

  it('Rock Throwing adds 4 at range, where Rake and Rend add nothing', () => {
    expect(having(['Rock Throwing', 'Rend']).round([11, 11, 2]).hp[1]).toBe(16 - 5 - 2);
  });

  it('Spellcasting shoots only with spells that reach', () => {
    expect(having('Spellcasting (1, ranged)').round([11, 2, 2]).hp[1]).toBe(14);
  });

  it('Blind-Fighting halves rain and wind each by itself', () => {
    const battle = having(['Blind-Fighting', 'Spellcasting (0, ranged)'], { conditions: ['Rain', 'Wind'] });
    expect(battle.round([15, 2, 2]).hp[1]).toBe(14);
  });
});

describe('afflictions', () => {
  it('Poison and Ability Damage each deal 1d6 as the next phase begins, unhalved', () => {
    const battle = having(['Poison', 'Ability Damage'], { conditions: ['Fog'] }).round([15, 2]);
    expect(battle.round([6, 5, 2, 2]).hp[1]).toBe(16 - 2 - 11);
  });

  it('a unit that poison fells makes no attack, and is not attacked', () => {
    const battle = having('Poison', { blue: { hp: 7 } })
      .round([15, 2])
      .round([2]);
    expect(outcomeOf(battle.state).units[1]).toMatchObject({ fate: 'destroyed', defeatedBy: 0 });
  });

  it('Poison needs a melee hit', () => {
    expect(having(['Poison', 'Spellcasting (0, ranged)']).round([15, 2, 2]).hp[1]).toBe(11);
  });

  it('Undead ignore Poison, Paralysis, Fear and Disease, but not Ability Damage or Petrification', () => {
    const all = ['Poison', 'Paralysis', 'Fear', 'Disease', 'Ability Damage', 'Petrification'];
    const battle = having(all, foe('Undead')).round([15, 2]);
    expect(battle.round([4, 15, 2]).hp[1]).toBe(16 - 3 - 4 - 4);
    expect(outcomeOf(battle.rule({ kind: 'truce' }).state).units[1].infected).toBe(false);
  });

  it('Paralysis and Petrification add up from the next phase, for each hit', () => {
    const battle = having(['Paralysis', 'Petrification']);
    expect(battle.round([11, 2]).round([11, 2]).round([11, 2]).hp[1]).toBe(16 - 1 - 3 - 5);
  });

  it('Energy Drain takes 1 OM and 1 AC, does not stack, and outlasts the battle', () => {
    const battle = having('Energy Drain').round([11, 15]).round([11, 15]).round([11, 15]);
    expect(battle.hp).toEqual([16 - 5 - 4 - 4, 16 - 1 - 2 - 2]);
    expect(outcomeOf(battle.rule({ kind: 'truce' }).state).units[1].drained).toBe(true);
    expect(
      having('Energy Drain', { blue: { drained: true } })
        .round([11, 2])
        .round([11, 2]).hp[1],
    ).toBe(12);
  });

  it('Disease infects without changing this battle, unless the victim has Divine Health', () => {
    const infected = (muster) => {
      const battle = having('Disease', muster).round([11, 2]).round([11, 15]);
      expect(battle.hp).toEqual([11, 14]);
      return outcomeOf(battle.rule({ kind: 'truce' }).state).units[1].infected;
    };
    expect([infected({}), infected(foe('Divine Health'))]).toEqual([true, false]);
  });

  it('Fear stops one phase’s attack, and a second failure routs', () => {
    const afraid = () => having('Fear').round([11, 2, 13]);
    expect(afraid().round([2]).round([2, 15]).hp).toEqual([11, 15]);
    expect(afraid().round([11, 12]).round([2, 15]).hp).toEqual([11, 14]);
    expect(afraid().round([11, 13]).statuses[1]).toBe('routed');
  });

  it('Fear calls one check a phase, and any check failed while afraid routs', () => {
    const battle = new Skirmish({ red: [{ abilities: ['Fear'] }, { abilities: ['Fear'] }] }).round([11, 11, 2, 13]);
    expect(battle.round([13], { unit: 2, strategy: 'reckless' }).statuses[2]).toBe('routed');
  });

  it('Create Spawn raises a bare unit two sizes smaller, which acts from the next round', () => {
    const red = { resources: ['Ranged Weapons'] };
    const battle = having('Create Spawn', { red, blue: [{ hp: 1 }, {}] }).round([15, 2, 2]);
    expect(battle.state.setup.units[3]).toMatchObject({ name: 'Red spawn', size: 'III', resources: [], spawnOf: 0 });
    expect(battle.round([2, 2, 15]).hp).toEqual([16, 0, 13, 8]);
  });

  it('Create Spawn can heal instead, and needs a living victim of its size', () => {
    const after = (victim, ...orders) =>
      having('Create Spawn', { red: { hp: 3 }, blue: { hp: 1, ...victim } }).round([15, 2], ...orders).hp;
    expect(after({}, uses('create-spawn'))).toEqual([11, 0]);
    expect(after({ size: 'IV' })).toEqual([3, 0]);
    expect(after({ abilities: ['Undead'] })).toEqual([3, 0]);
  });
});

describe('powers', () => {
  it('Healing restores half of Unit HD once, at no cost', () => {
    const battle = having('Healing', { red: { hp: 5 } });
    expect(battle.round([15, 2], uses('healing')).round([2, 2], uses('healing')).hp).toEqual([7, 11]);
  });

  it('Lay on Hands restores Unit HD for half of it in OM, as often as wanted, up to the maximum', () => {
    const battle = having('Lay on Hands', { red: { hp: 10 } });
    expect(battle.round([15, 2], uses('lay-on-hands')).hp).toEqual([14, 13]);
    expect(battle.round([2, 2], uses('lay-on-hands')).round([15, 2]).hp).toEqual([16, 8]);
  });

  it('Companions add 1 OM to a friend for the battle', () => {
    const battle = new Skirmish({ red: [{ abilities: ['Companions'] }, {}] });
    expect(battle.round([10, 10, 2], uses('companions', { ally: 1 })).round([10, 10, 2]).hp[2]).toBe(14);
  });

  it('Inspire Courage can be lent for a round, and two do not stack', () => {
    const bard = { abilities: ['Inspire Courage'] };
    const battle = new Skirmish({ red: [bard, bard] }).phase([], uses('inspire-courage', { ally: 1 }));
    expect([battle.view(0).routCheck.value, battle.view(1).routCheck.value]).toEqual([12, 14]);
    expect(battle.round([10, 10, 2]).hp[2]).toBe(15);
    expect(battle.round([10, 10, 2]).hp[2]).toBe(13);
  });

  it('Rage trades AC for OM and Morale, and ends all caution', () => {
    const red = { commander: trained, tactic: 'Full Defense', strategy: 'Cautious' };
    const battle = having('Rage', { red }).round([2, 2]).round([15, 15], uses('rage'));
    expect(battle.hp).toEqual([10, 9]);
    expect(battle.view(0)).toMatchObject({
      tactic: 'standard-tactic',
      strategy: 'standard-strategy',
      morale: { value: 13 },
    });
    expect(battle.view(0).tactics.find(({ name }) => name === 'Withdraw').fault).toMatch(/Raging/);
  });

  it('Weapon Specialization adds 2 OM to the chosen mode for the battle', () => {
    const battle = having('Weapon Specialization', { red: { resources: ['Ranged Weapons'] } });
    battle.round([11, 11, 2], uses('weapon-specialization', { choice: 'melee' }));
    expect(battle.round([11, 2]).hp[1]).toBe(16 - 1 - 3 - 3);
  });

  it('Shapeshifting borrows one ability, and can give it back', () => {
    const shift = (choice) => uses('shapeshifting', { choice });
    const battle = having('Shapeshifting', walled(4, 0, 0));
    expect(battle.round([15, 2], shift('flight')).round([15, 2]).hp[1]).toBe(6);
    expect(battle.round([15, 2], shift('own-shape')).round([15, 2], shift('flight')).hp[1]).toBe(4);
  });

  it('Burrow spends a phase out of reach, and then ignores one part of Defense', () => {
    const battle = having('Burrow', walled(4, 0, 1)).round([], uses('burrow', { choice: 'walls' }));
    expect(battle.round([15, 15]).hp).toEqual([11, 12]);
  });
});

describe('the rest', () => {
  it('Backstab helps the ambush check and its round, and a False Retreat’s blow', () => {
    const ambush = having('Backstab', { redSide: { conditions: ['Ambush'] } });
    expect(ambush.round([10, 15]).round([15, 2]).hp[1]).toBe(16 - 6 - 5);
    const feint = having('Backstab', { red: { commander: trained, tactic: 'False Retreat' } });
    expect(feint.round([2]).round([10, 2]).hp[1]).toBe(16 - 7);
  });

  it('Flight is out of reach while it holds, and a side that all holds for a round has left', () => {
    const battle = new Skirmish({ red: [{ abilities: ['Flight'] }, {}] }).round([2, 15], { unit: 0, hold: true });
    expect([battle.hp, battle.statuses[0]]).toEqual([[16, 11, 16], 'standing']);
    const alone = having('Flight', foe('Flight')).round([15], { unit: 0, hold: true });
    expect([alone.hp[0], alone.statuses[0]]).toEqual([11, 'withdrawn']);
  });

  it('Incorporeal takes nothing from a mundane 20, its own fumble or sand', () => {
    expect(having('Incorporeal', { conditions: ['Sandstorm'] }).round([1, 20]).hp).toEqual([16, 15]);
  });

  it.each(['Incorporeal', 'Teleportation', 'Invisibility'])('%s withdraws without a check', (ability) => {
    expect(having(ability, { red: { tactic: 'Withdraw' } }).round([2, 2]).statuses[0]).toBe('withdrawn');
  });

  it('Invisibility still checks against Blindsight', () => {
    const battle = having('Invisibility', { red: { tactic: 'Withdraw' }, ...foe('Blindsight') });
    expect(battle.round([13, 2, 2]).statuses[0]).toBe('standing');
  });

  it('Mindless passes every check unrolled, and takes only Standard orders', () => {
    const battle = having('Mindless', { rules: { routChecks: 'full' }, ...foe('Fear') }).round([2, 19]);
    expect([battle.statuses[0], battle.view(0).afraid]).toEqual(['standing', false]);
    expect(battle.view(0).strategies.filter(({ fault }) => !fault)).toMatchObject([{ name: 'Standard' }]);
  });

  it('Regeneration restores half of its value, and saves a unit at 0 only if no enemy stands', () => {
    const troll = (blue) => having('Regeneration (7)', { red: { hp: 5 }, blue });
    expect(troll({}).round([2, 14]).hp[0]).toBe(4);
    expect(troll({}).round([2, 15]).statuses[0]).toBe('defeated');
    const last = troll({ hp: 5 }).round([15, 15]);
    expect([last.hp, last.state.progress.result.winner]).toEqual([[3, 0], 0]);
  });

  it('Tracking hinders a withdrawal and an ambush by its Unit HD, but not its own fumble in fog', () => {
    const chase = having('Tracking', { blue: { tactic: 'Withdraw' } }).round([9, 2, 2]);
    expect(unpackFigure(chase.events('check')[0].needs).value).toBe(8);
    const watch = having('Tracking', { blueSide: { conditions: ['Ambush'] } }).phase([14]);
    expect(watch.events('strike')[0]).toMatchObject({ passed: false });
    expect(having('Tracking', { conditions: ['Fog'] }).round([1, 2]).hp[0]).toBe(12);
  });
});
