import { describe, expect, it } from 'vitest';
import { ALIGNMENTS } from '../../../2-rules/model/troops';
import { Rehearsal } from '../../../testing/rehearsal';
import { reflexBonus } from '../field/strike';
import { moraleBonus } from '../morale/check';
import { lackedFor } from '../ranks/rank';
import { AURA_IDS, AURAS } from './auras';
import { gainsOf, gainsOn } from './gains';
import { auraSourcesIn, whyLeftOut } from './reach';

const [LAWFUL, CHAOTIC, GOOD, EVIL] = ['LG LN LE', 'CG CN CE', 'LG NG CG', 'LE NE CE'];
const NEUTRAL = 'NG LN N CN NE';
const ANY = 'LG NG CG LN N CN LE NE CE';
const damage = (amount, when) => ['melee', 'ranged', 'spell'].map((kind) => `${kind} damage ${amount} ${when}`);
const saves = (amount) => [`saves ${amount}`, `morale checks ${amount}`];

// Name, rating, alignments, what else it needs, a kin that it serves, and what that ally gains.
const CASES = [
  ['Animal', 1, NEUTRAL, { talents: ['wild-empathy'] }, 'Animal', saves(2)],
  ['Archery', 2, CHAOTIC, { talents: ['point-blank-shot'] }, 'Human', ['ranged attacks 1']],
  ['Bloodthirsty', 3, EVIL, {}, 'Human', damage(1, 'against the wounded')],
  ['Deathslayer', 2, GOOD, { talents: ['turn-undead'] }, 'Human', ['melee damage 1d6 against undead']],
  ['Defensive', 2, 'LG', {}, 'Human', ['AC 1']],
  ['Doublestrike', 5, 'CG', {}, 'Human', []],
  ['Dwarf', 3, 'LG', { kin: 'Dwarf' }, 'Dwarf', ['AC 4 against giants', 'AC 2']],
  ['Elf', 3, 'CG', { kin: 'Elf' }, 'Elf', saves(2)],
  [
    'Feral',
    3,
    NEUTRAL,
    { talents: ['handle-animal-5-ranks'] },
    'Magical beast',
    ['melee attacks 2', 'ranged attacks 2'],
  ],
  ['Giant-Killer', 2, GOOD, { size: 'Small' }, 'Human', ['melee attacks 2 against foes two sizes larger']],
  ['Goblinoid', 3, 'LE', { kin: 'Goblinoid' }, 'Goblinoid', ['melee attacks 2']],
  ['Healing', 3, GOOD, {}, 'Human', []],
  ['Maneuvering', 2, 'CG', {}, 'Human', ['melee attacks 2 after moving 10 feet, once a turn']],
  ['Melee', 3, LAWFUL, { baseAttack: 2 }, 'Human', ['melee attacks 1']],
  ['Mobile', 3, CHAOTIC, {}, 'Human', ['speed 5']],
  ['Necromantic', 2, EVIL, { talents: ['rebuke-undead'] }, 'Undead', ['melee damage 1d6 against the living']],
  ['Opportunistic', 1, CHAOTIC, {}, 'Human', ['melee damage 1d6 on attacks of opportunity']],
  ['Orc', 3, 'CE', { kin: 'Orc' }, 'Orc', ['melee damage 1d6']],
  ['Orderly', 2, LAWFUL, {}, 'Human', []],
  ['Protective', 1, LAWFUL, {}, 'Human', saves(1)],
  ['Pursuing', 2, 'LE', {}, 'Human', damage('1d6', 'against frightened or panicked foes')],
  ['Reckless', 2, 'CE', {}, 'Human', ['melee damage 1d6 on a charge']],
  [
    'Runt-Squasher',
    2,
    EVIL,
    { size: 'Large' },
    'Human',
    ['melee attacks 2 against smaller foes', 'ranged attacks 2 against smaller foes'],
  ],
  ['Sneaky', 5, 'CE', { talents: ['sneak-attack'] }, 'Human', ['melee damage 1d6 against flanked foes']],
  [
    'Spellslinging',
    3,
    ANY,
    { talents: ['1st-level-spells', 'spellcraft-5-ranks'] },
    'Human',
    ['spell damage 1d6 with area spells'],
  ],
  ['Steadfast', 5, 'LG', {}, 'Human', ['AC 2 against foes who moved first']],
  ['Tyrannical', 5, 'LE', { talents: ['intimidate-5-ranks'] }, 'Human', ['morale checks 5']],
];

const PLAIN = { kin: 'Human', size: 'Medium', baseAttack: 1, talents: [] };
const initials = (alignment) => alignment.replace(/[a-z ]/g, '');
const counting = (gains) =>
  gains.filter((gain) => !gain.cancelled).map(({ stat, amount, when }) => [stat, amount, when].join(' ').trim());

it('there are 27 auras', () => {
  expect(AURA_IDS.map((id) => AURAS[id].name)).toEqual(CASES.map(([name]) => `${name} Commander`));
  expect(AURA_IDS).toHaveLength(27);
});

describe.each(CASES)('%s Commander', (name, rating, alignments, needs, kin, gains) => {
  const aura = `${name.toLowerCase()}-commander`;

  it('has its prerequisites', () => {
    const open = ALIGNMENTS.filter(
      (alignment) => lackedFor(aura, { rating, sheet: { ...PLAIN, ...needs, alignment } }).length === 0,
    );
    expect(open.map(initials).join(' ')).toBe(alignments);
    const sheet = { ...PLAIN, alignment: open[0] };
    expect(lackedFor(aura, { rating: rating - 1, sheet: { ...sheet, ...needs } })).toEqual([
      `commander rating ${rating}`,
    ]);
    expect(lackedFor(aura, { rating, sheet })).toHaveLength(Object.values(needs).flat().length);
  });

  it('has its effect', () => {
    const play = new Rehearsal();
    play.bearer(aura, rating);
    const [ally, other] = [kin, 'Construct'].map((each) => play.war.get(play.add(each, { kin: each })));
    expect(counting(gainsOf(play.war, ally))).toEqual(gains);
    const forAll = kin === 'Human' && name !== 'Deathslayer';
    expect(whyLeftOut(play.war, auraSourcesIn(play.war, play.scene)[0], other) === null).toBe(forAll);
  });
});

describe('an aura', () => {
  it('says whom it leaves out, and why', () => {
    const play = new Rehearsal();
    const leader = play.bearer('protective-commander', 2);
    const far = play.add('Far');
    play.act('scene.setNear', { combatant: far, leader, near: false });
    const cast = [
      leader,
      far,
      ...[{ rating: 2 }, { rating: 1 }, { intelligence: 2 }, { side: 'enemies' }].map((each) => play.add('X', each)),
    ];
    const reasons = () =>
      cast.map((id) => whyLeftOut(play.war, auraSourcesIn(play.war, play.scene)[0], play.war.get(id)));
    expect(reasons()).toEqual([
      'No one gains from their own aura',
      'More than 30 feet away',
      'Rating 2 is not below 2',
      null,
      'Intelligence below 3',
      'Not an ally',
    ]);
    play.act('scene.harm', { piece: leader, amount: 40 });
    expect(reasons()[3]).toBe('Ysolde is down');
  });

  it.each([
    ['animal-commander', 'Animal'],
    ['feral-commander', 'Animal'],
    ['necromantic-commander', 'Undead'],
  ])('%s reaches Intelligence 1, but not the mindless', (aura, kin) => {
    const play = new Rehearsal();
    play.bearer(aura);
    const gained = [1, 0].map(
      (intelligence) => gainsOf(play.war, play.war.get(play.add('X', { kin, intelligence }))).length > 0,
    );
    expect(gained).toEqual([true, false]);
  });

  it('works beside others on different numbers; on one number only the best counts, Heartened included', () => {
    const play = new Rehearsal();
    for (const aura of ['protective-commander', 'elf-commander', 'defensive-commander']) play.bearer(aura);
    const combatant = play.add('Elf', { kin: 'Elf' });
    play.act('scene.setCondition', { combatant, condition: 'heartened' });
    const elf = play.war.get(combatant);
    expect(counting(gainsOf(play.war, elf))).toEqual([...saves(2), 'AC 1']);
    expect([moraleBonus(play.war, elf).value, reflexBonus(play.war, elf).value]).toEqual([2, 2]);
    expect(moraleBonus(play.war, elf).terms.at(-1)).toMatchObject({
      label: 'Heartened',
      cancelled: expect.stringContaining('Elf'),
    });
  });

  it('of a dwarf gives +4 against giants in place of its +2', () => {
    const play = new Rehearsal();
    play.bearer('dwarf-commander');
    const dwarf = play.war.get(play.add('Dwarf', { kin: 'Dwarf' }));
    expect(counting(gainsOn(play.war, dwarf, 'AC', ['against giants']))).toEqual(['AC 4 against giants']);
  });
});
