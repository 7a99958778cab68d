import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALDMARK, Aldmark, OVERRULE } from '../testing/aldmark';
import { LEVY, PIKES } from '../testing/test-war';
import { menIn } from './head-count';
import { maxHpOf, SIZES } from './sizes';

const WEAPONS = { key: 'Improved Weapons' };

describe('a split', () => {
  it('gives each part its share of hp, arrears and gear, and the first the commander and the engines', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, resources: [WEAPONS, { key: 'Siege Engines', value: 1 }] });
    const commander = play.commission({ unit });
    play.act('unit.edit', { unit, hp: 8, arrears: 5, unpaidWeeks: 1 });
    const parts = play.act('unit.split', { unit, size: 'IV' }).map((id) => play.war.get(id));
    // Half of the 12 hp that Size IV has.
    expect(parts).toMatchObject([
      {
        id: unit,
        hp: 6,
        arrears: 3,
        commander,
        resources: [
          { ...WEAPONS, paid: 3 },
          { value: 1, paid: 15 },
        ],
      },
      { name: 'Pikes 2', hp: 6, arrears: 2, unpaidWeeks: 1, commander: null, resources: [{ ...WEAPONS, paid: 2 }] },
    ]);
  });

  it('forms up the men that are left, beside the unit in the pay order', () => {
    const play = new Aldmark();
    const [levy, unit] = [play.muster(LEVY), play.muster(PIKES)];
    play.act('polity.setPayOrder', { polity: ALDMARK, units: [unit, levy] });
    const parts = play.act('unit.split', { unit, size: 'III', count: 1 });
    expect(parts.map((id) => play.war.get(id).size)).toEqual(['IV', 'III', 'III', 'II']);
    expect(play.war.get(ALDMARK).payOrder).toEqual([...parts, levy]);
  });

  it('says what cannot be, and warns of parts that are not viable', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...LEVY, hd: 1 });
    expect(play.failure('unit.split', { unit, size: 'III' }).message).toBe('Choose a size smaller than III');
    expect(play.failure('unit.split', { unit, size: 'II', count: 3 }).message).toBe(
      '100 men fill 2 units of Size II at most',
    );
    expect(play.failure('unit.split', { unit, size: 'I' }).cautions).toEqual([expect.stringMatching(/not viable/)]);
    play.act('march.begin', { units: [unit], to: { name: 'Ford' }, hexes: 9 });
    expect(play.failure('unit.split', { unit, size: 'II' }).message).toMatch(/on the march/);
  });
});

describe('a merger', () => {
  it('keeps the share of hp and the lower Morale, and stores gear that only some have', () => {
    const play = new Aldmark();
    const units = [
      play.muster({ ...PIKES, size: 'IV', morale: 14, resources: [WEAPONS, { key: 'Ranged Weapons' }] }),
      play.muster({ ...PIKES, size: 'IV', morale: 11, resources: [WEAPONS] }),
    ];
    const commander = play.commission({ unit: units[1] });
    play.act('unit.edit', { unit: units[1], hp: 6 });
    play.act('unit.merge', { units });
    // 12 of 12 and 6 of 12 are three quarters, of 16.
    expect(play.war.all('unit')).toMatchObject([
      { size: 'V', hp: 12, morale: 11, commander, resources: [{ ...WEAPONS, paid: 4 }] },
      { status: 'disbanded', commander: null, resources: [] },
    ]);
    expect(play.war.all('gear')).toMatchObject([{ size: 'IV', resource: { key: 'Ranged Weapons' } }]);
  });

  it('needs enough men for a larger size, and warns of unlike troops and men left over', () => {
    const play = new Aldmark();
    const units = [play.muster(LEVY), play.muster({ ...LEVY, ac: 13 })];
    expect(play.failure('unit.merge', { units }).message).toBe('200 men do not fill a larger size: Size IV takes 250');
    expect(play.failure('unit.merge', { units: [...units, play.muster(LEVY)] }).cautions).toEqual([
      'These are not like troops: all would take the AC of Levy.',
      'Size IV leaves 50 men over, who would go home.',
    ]);
    expect(play.failure('unit.merge', { units: [...units, play.muster(LEVY, play.foe)] }).message).toMatch(
      /one polity/,
    );
  });
});

it('splitting and merging again makes no men, hp or gear, and loses no arrears', () => {
  const cases = fc.record({
    from: fc.integer({ min: 1, max: 9 }),
    down: fc.integer({ min: 1, max: 3 }),
    hd: fc.integer({ min: 2, max: 9 }),
    wounds: fc.nat(60),
    arrears: fc.nat(40),
  });
  const property = fc.property(cases, ({ from, down, hd, wounds, arrears }) => {
    const play = new Aldmark();
    const troops = { ...PIKES, hd, size: SIZES[from], resources: [WEAPONS, { key: 'Siege Engines', value: 2 }] };
    const unit = play.muster(troops);
    play.act('unit.edit', { unit, hp: Math.max(1, maxHpOf(troops) - wounds), arrears });
    const before = play.war.get(unit);
    const units = play.act('unit.split', { unit, size: SIZES[Math.max(0, from - down)] }, OVERRULE);
    expect(menIn(units.map((id) => play.war.get(id)))).toBe(menIn([before]));
    const after = play.war.get(play.act('unit.merge', { units }));
    expect({ ...after, hp: 0 }).toEqual({ ...before, hp: 0 });
    // A part never has less than 1 hp, which alone can round up.
    if (before.hp >= maxHpOf(before) / 2) expect(after.hp).toBeLessThanOrEqual(before.hp);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
