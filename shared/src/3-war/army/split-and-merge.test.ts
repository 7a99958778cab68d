import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { menIn } from '../../2-rules/troops/head-count';
import { maxHpOf, sizesOf } from '../../2-rules/troops/sizes';
import { ALDMARK, Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';
import { conditionsOf } from './conditions';

const WEAPONS = { key: 'improved-weapons' };

describe('a split', () => {
  it('gives each part its share of hp, arrears and gear, and the first the commander and the engines', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...PIKES, resources: [WEAPONS, { key: 'siege-engines', value: 1 }] });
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

  it.each(['add', 'set'])('shares out a ruling that would %s Consumption, which a merger adds up again', (mode) => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.act('unit.addRuling', { units: [unit], name: 'Tolls', figure: 'consumption', mode, amount: 6 });
    play.act('unit.addRuling', { units: [unit], name: 'Mud', figure: 'om', mode: 'add', amount: -1 });
    const { rulings } = play.war.get(unit);
    const units = play.act('unit.split', { unit, size: 'III' });
    const amounts = units.map((id) => play.war.get(id).rulings.map(({ amount }) => amount));
    expect(amounts).toEqual([2, 1, 1, 1, 1].map((share) => [share, -1]));
    expect(play.war.get(play.act('unit.merge', { units })).rulings).toEqual(rulings);
  });

  it('forgives no unpaid week, and says so if the arrears must rise for that', () => {
    const play = new Aldmark();
    const unit = play.muster(PIKES);
    play.act('unit.edit', { unit, arrears: 2, unpaidWeeks: 1 });
    expect(play.failure('unit.split', { unit, size: 'III' }).message).toMatch(/would rise from 2 BP to 5 BP/);
    const parts = play.act('unit.split', { unit, size: 'III' }, OVERRULE).map((id) => play.war.get(id));
    expect(parts).toMatchObject(Array(5).fill({ arrears: 1, unpaidWeeks: 1 }));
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
      play.muster({ ...PIKES, size: 'IV', morale: 14, resources: [WEAPONS, { key: 'ranged-weapons' }] }),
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
    expect(play.war.all('gear')).toMatchObject([{ size: 'IV', resource: { key: 'ranged-weapons' } }]);
  });

  it('with no polity says what gear it loses', () => {
    const play = new Aldmark();
    const units = [play.muster({ ...PIKES, resources: [WEAPONS] }, null), play.muster(PIKES, null)];
    expect(play.failure('unit.merge', { units }).cautions).toEqual([
      'With no polity there are no stores, so they would lose Improved Weapons for 500 men.',
    ]);
  });

  it('leaves no unit to restore', () => {
    const play = new Aldmark();
    const units = [play.muster(PIKES), play.muster({ ...PIKES, name: 'Bills' })];
    play.act('unit.merge', { units });
    expect(play.failure('unit.restore', { unit: units[1] }, OVERRULE).message).toMatch(/were merged into Pikes/);
    expect(conditionsOf(play.war, play.war.get(units[1]))).toMatchObject([{ name: 'Merged' }]);
  });

  it('says what spreads, who loses a command, and what the players lose sight of', () => {
    const play = new Aldmark();
    const [pikes, bills] = [play.muster(PIKES, play.foe), play.muster({ ...PIKES, name: 'Bills' }, play.foe)];
    play.commission({ polity: play.foe, unit: pikes });
    play.commission({ polity: play.foe, unit: bills, name: 'Brand' });
    play.act('unit.edit', { unit: bills, disease: { penalty: 2, cured: false } });
    play.act('unit.set', { units: [pikes], revealed: 'scouted' });
    play.act('unit.addRuling', { units: [bills], name: 'Mud', figure: 'om', mode: 'add', amount: -1 });
    expect(play.failure('unit.merge', { units: [pikes, bills] }).cautions).toEqual([
      'Pikes would change: disease none → sick at −2.',
      'Pikes would change: to the players, scouted → unknown.',
      'The ruling Mud (OM −1) is only on Bills, and would hold for them all.',
      'Ysolde would lead them all, leaving Brand without a unit.',
    ]);
  });

  it('names the unit and the figure that would pass a limit', () => {
    const play = new Aldmark();
    const train = { ...PIKES, resources: [{ key: 'siege-engines', value: 60 }] };
    expect(play.failure('unit.merge', { units: [play.muster(train), play.muster(train)] }).message).toBe(
      'Pikes would have 120 Siege Engines, and a unit has 99 at most',
    );
    const units = [play.muster(PIKES), play.muster(PIKES)];
    for (const unit of units) play.act('unit.edit', { unit, arrears: 1e9 });
    expect(play.failure('unit.merge', { units }).message).toMatch(/arrears of Pikes/);
  });

  it('needs enough men for a larger size, and warns of unlike troops and men left over', () => {
    const play = new Aldmark();
    const units = [play.muster(LEVY), play.muster({ ...LEVY, ac: 13 })];
    expect(play.failure('unit.merge', { units }).message).toBe('200 men do not fill a larger size: Size IV takes 250');
    expect(play.failure('unit.merge', { units: [...units, play.muster(LEVY)] }).cautions).toEqual([
      'These are not like troops, so Levy #2 would change: AC 13 → 12.',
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
    const troops = {
      ...PIKES,
      hd,
      size: sizesOf(MASS_COMBAT)[from],
      resources: [WEAPONS, { key: 'siege-engines', value: 2 }],
    };
    const unit = play.muster(troops);
    play.act('unit.edit', { unit, hp: Math.max(1, maxHpOf(troops) - wounds), arrears });
    const before = play.war.get(unit);
    const units = play.act('unit.split', { unit, size: sizesOf(MASS_COMBAT)[Math.max(0, from - down)] }, OVERRULE);
    expect(menIn(units.map((id) => play.war.get(id)))).toBe(menIn([before]));
    const after = play.war.get(play.act('unit.merge', { units }));
    expect({ ...after, hp: 0 }).toEqual({ ...before, hp: 0 });
    // A part never has less than 1 hp, which alone can round up.
    if (before.hp >= maxHpOf(before) / 2) expect(after.hp).toBeLessThanOrEqual(before.hp);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
