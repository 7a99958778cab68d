import { describe, expect, it } from 'vitest';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { formUp } from '../../2-rules/troops/head-count';
import { ALDMARK, Aldmark, OVERRULE } from '../../testing/aldmark';
import { LEVY, PIKES } from '../../testing/test-war';

describe('a muster', () => {
  it('pays for the size and the gear, line by line', () => {
    const play = new Aldmark(100);
    play.build('foreign-quarter');
    const resources = [{ key: 'improved-weapons' }, { key: 'mounts', value: 3 }, { key: 'siege-engines', value: 2 }];
    play.act('unit.muster', { polity: ALDMARK, troops: { ...PIKES, size: 'IV', resources } });
    // 16 for Size IV; half of 5 and of 3, rounded down; engines are 15 each at any size.
    expect(
      play.war
        .all('posting')
        .at(-1)
        .lines.map(({ amount }) => amount),
    ).toEqual([-16, -2, -1, -30]);
    expect(play.treasury).toBe(51);
  });

  it('names the whole price when the treasury cannot meet it', () => {
    const troops = { ...PIKES, resources: [{ key: 'ranged-weapons' }] };
    expect(new Aldmark().failure('unit.muster', { polity: ALDMARK, troops }).message).toBe(
      'That costs 27 BP, and Aldmark has 20 BP',
    );
  });

  it('costs nothing for troops already raised, or for those of no polity', () => {
    const play = new Aldmark();
    play.muster(PIKES);
    play.act('unit.muster', { polity: null, troops: PIKES });
    expect([play.treasury, play.war.all('unit').length]).toEqual([20, 2]);
  });

  it('puts all its cautions to the GM at once, and logs them when overruled', () => {
    const play = new Aldmark(100);
    const troops = {
      name: 'Shamblers',
      size: 'I',
      hd: 1,
      ac: 12,
      abilities: [{ key: 'mindless' }],
      resources: [{ key: 'siege-engines' }],
    };
    expect(play.failure('unit.muster', { polity: ALDMARK, troops }).cautions).toEqual([
      expect.stringMatching(/not viable.*need Size II/),
      expect.stringMatching(/Aldmark has no Academy/),
      expect.stringMatching(/could not use Siege Engines/),
    ]);
    play.act('unit.muster', { polity: ALDMARK, troops }, OVERRULE);
    expect([play.treasury, play.lastEntry.topic]).toEqual([84, 'ruling']);
  });

  it('takes a new commander in the same step', () => {
    const play = new Aldmark();
    const leader = { name: 'Ysolde', level: 3, leadership: 15, boons: ['loyalty'] };
    const unit = play.act('unit.muster', { polity: ALDMARK, troops: LEVY, leader });
    expect([play.figures(unit).morale, play.steps.length]).toEqual([12 + 3 + 2, 2]);
  });

  it.each([
    [{ hd: 1.5 }, 'troops.hd', /whole number/],
    [{ abilities: [{ key: 'trampel' }] }, 'troops.abilities.0', /not an ability/],
    [{ abilities: [{ key: 'Trample' }] }, 'troops.abilities.0.key', /Choose one/],
    [{ abilities: [{ key: 'regeneration' }] }, 'troops.abilities.0', /needs a number/],
    [{ resources: [{ key: 'improved-armor' }, { key: 'improved-armor' }] }, 'troops.resources', /listed twice/],
  ])('refuses %j beside its field', (fields, field, message) => {
    const failure = new Aldmark().failure('unit.muster', { polity: ALDMARK, troops: { ...LEVY, ...fields } });
    expect(failure).toEqual({ kind: 'refused', field, message: expect.stringMatching(message) });
  });
});

describe('a head count', () => {
  it.each([
    [40, ['I', 'I', 'I', 'I'], 0],
    [50, ['II'], 0],
    [867, ['V', 'IV', 'III', 'I'], 7],
    [9, [], 9],
  ])('of %i forms up largest first', (men, sizes, leftOver) => {
    expect(formUp(MASS_COMBAT, men)).toEqual({ sizes, leftOver });
  });

  it('musters the rest as further units, each at its own price, with the engines bought once', () => {
    const play = new Aldmark(100);
    const troops = { ...PIKES, resources: [{ key: 'ranged-weapons' }, { key: 'siege-engines' }] };
    play.act('unit.muster', { polity: ALDMARK, troops, further: ['III', 'II'] }, OVERRULE);
    expect(play.war.all('unit').map(({ name }) => name)).toEqual(['Pikes', 'Pikes 2', 'Pikes 3']);
    expect(play.treasury).toBe(100 - (25 + 2 + 15) - (9 + 1) - (4 + 1));
  });
});

describe('copies', () => {
  it('are fresh troops under unused names, and are paid for', () => {
    const play = new Aldmark();
    const levy = play.muster(LEVY);
    play.muster({ ...LEVY, name: 'Levy 2' });
    play.commission({ unit: levy });
    play.act('unit.edit', { unit: levy, hp: 3, wins: 2 });
    const copies = play.act('unit.clone', { units: [levy], copies: 2 }).map((id) => play.war.get(id));
    expect(copies).toMatchObject([{ name: 'Levy 3', hp: 8, wins: 0, commander: null }, { name: 'Levy 4' }]);
    expect(play.treasury).toBe(2);
  });

  it('are kept as templates, one for each name', () => {
    const play = new Aldmark();
    const unit = play.muster({ ...LEVY, resources: [{ key: 'ranged-weapons' }] });
    play.act('template.fromUnits', { units: [unit] });
    play.act('unit.edit', { unit, troops: { ac: 13 } });
    play.act('template.fromUnits', { units: [unit] }, OVERRULE);
    const [template, ...others] = play.war.all('template');
    expect([template.ac, template.resources, others]).toEqual([13, [{ key: 'ranged-weapons' }], []]);
    expect(play.failure('template.write', { troops: LEVY }).field).toBe('troops.name');
    play.act('template.write', { template: template.id, troops: PIKES });
    expect(play.war.all('template')).toMatchObject([{ name: 'Pikes' }]);
    play.act('template.remove', { template: template.id });
    expect(play.war.all('template')).toEqual([]);
  });
});
