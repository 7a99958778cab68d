import type { Id } from '../../1-core/values/ids';
import type { AuraId } from '../../3-war/scenes/auras/auras';
import type { Profile } from '../../3-war/scenes/morale/records';
import { rankOf } from '../../3-war/scenes/ranks/rank';
import type { CharacterSheet } from '../../3-war/scenes/ranks/records';
import { boughtEnginesOf } from '../../3-war/scenes/siege/bought';
import { ARCHER_DEFAULTS } from '../../3-war/scenes/volleys/plan';
import { CINDER } from './cast';
import type { SampleStage } from './stage';

const DUCHESS = 'Duchess Ysolde Varrin';
const MAREN = 'Dame Maren Holt';
const WREN = 'Wren Ashby';
const KAZHEK = 'Warlord Kazhek';
const GRISHA = 'Grisha Nine-Teeth';

const OFFICERS: [name: string, rating: number, aura: AuraId, sheet: Partial<CharacterSheet>][] = [
  [
    DUCHESS,
    7,
    'steadfast-commander',
    { alignment: 'Lawful Good', charisma: 3, baseAttack: 6, talents: ['diplomacy-5-ranks'] },
  ],
  [
    MAREN,
    4,
    'protective-commander',
    { alignment: 'Lawful Good', charisma: 3, baseAttack: 7, talents: ['turn-undead', 'diplomacy-5-ranks'] },
  ],
  [
    WREN,
    3,
    'archery-commander',
    { alignment: 'Chaotic Good', kin: 'Elf', charisma: 1, baseAttack: 5, talents: ['point-blank-shot'] },
  ],
  ['Odo Brackwater', 3, 'orderly-commander', { alignment: 'Lawful Neutral', charisma: 2, baseAttack: 6 }],
  [
    KAZHEK,
    7,
    'tyrannical-commander',
    { alignment: 'Lawful Evil', charisma: 2, baseAttack: 9, talents: ['intimidate-5-ranks'] },
  ],
  [GRISHA, 3, 'orc-commander', { alignment: 'Chaotic Evil', kin: 'Orc', charisma: 1, baseAttack: 5 }],
];

/** Gives the first commanders of the war their ranks and auras. */
export function rankCommanders(stage: SampleStage): void {
  const { play } = stage;
  const names = ['Thrall', 'Goad', 'Lash', 'Brand', 'Centurion', 'Tribune', 'Legate', 'Warlord'];
  play.act('rank.setNames', { polity: stage.id('polity', CINDER), names });
  for (const [name, rating, aura, sheet] of OFFICERS) {
    const commander = stage.id('commander', name);
    play.act('rank.setSheet', { commander, sheet });
    play.act('rank.commission', { commander, rating });
    play.act('rank.chooseAura', { commander, aura });
  }
}

/** The player characters' part in the battle to come. One objective more will win them the +4. */
export function playSampleScene(stage: SampleStage, battle: Id<'battle'>): void {
  const { play } = stage;
  play.act('rank.award', { commander: stage.id('commander', WREN), points: 80, medal: 'The Order of the Salt Star' });
  play.act('tally.set', { battle, winAt: 60, loseAt: 10 });
  play.act('tally.claim', { battle, kind: 'leadership', commander: stage.id('commander', DUCHESS) });
  play.act('tally.claim', { battle, kind: 'scouting', commander: stage.id('commander', WREN) });
  const engine = play.act('siege.add', {
    type: 'light-trebuchet',
    name: 'The Duchess’s Answer',
    builders: { craft: 19, labourers: 6 },
  });

  play.act('siege.workWeek', { engine });

  const story =
    'At dawn the companions wheel two engines onto the dyke, to silence the Cinder battery before the armies meet.';
  const scene = play.act('scene.begin', { title: 'The duel on the dyke', story, battle });
  for (const [name, points] of [
    ['Seize the dyke', 20],
    ['Wreck the Cinder scorpion', 30],
    ['Scatter the orcs', 20],
  ] as const) {
    play.act('scene.addObjective', { scene, name, points });
  }
  fightOnTheDyke(stage, scene);
}

function fightOnTheDyke(stage: SampleStage, scene: Id<'scene'>): void {
  const { play } = stage;
  const add = (name: string, profile: Partial<Profile>): Id<'combatant'> =>
    play.act('scene.addCombatant', { scene, name, ...profile });
  const officer = (name: string, hpEach: number, profile: Partial<Profile>): Id<'combatant'> => {
    const { id, pc, status } = play.war.get(stage.id('commander', name));
    // The dice of the war may have taken them, and then a nameless officer stands in.
    const who = status === 'serving' ? { commander: id, pc, kin: rankOf(play.war, id).sheet.kin } : { rating: 3 };
    return add(status === 'serving' ? name : 'A lieutenant', {
      hpEach,
      reflex: 4,
      members: [{ count: 1, will: 5 }],
      ...who,
      ...profile,
    });
  };
  const squad = (name: string, count: number, will: number, profile: Partial<Profile>): Id<'combatant'> =>
    add(name, { members: [{ count, will }], ...profile });
  const drawnFrom = (...names: string[]): Id<'unit'> | null => stage.fit(names, 1)[0]?.id ?? null;

  const maren = officer(MAREN, 58, {});
  const wren = officer(WREN, 34, {});
  const bowmen = squad('Thornwood bowmen', 10, 1, { hpEach: 14, reflex: 2, unit: drawnFrom('Thornwood Longbows') });
  const sappers = squad('Deepdelve crew', 4, 2, { hpEach: 18, kin: 'Dwarf' });
  const grisha = officer(GRISHA, 44, { side: 'enemies' });
  const orcs = squad('Slagjaw warband', 15, -1, {
    side: 'enemies',
    hpEach: 5,
    kin: 'Orc',
    unit: drawnFrom('Slagjaw Orcs', 'Ashen Legion'),
  });
  const palisade = play.act('scene.addStructure', { scene, name: 'Palisade', material: 'wood' });

  const owner = (name: string): Id<'unit'> | null =>
    stage.fit([name], 1).find((unit) => boughtEnginesOf(play.war, unit).untyped > 0)?.id ?? null;
  const crew = { baseAttack: 4, intelligence: 2, profession: 9, handsProfession: 4, aidAim: 1, combatant: sappers };
  const mangonel = play.act('siege.add', {
    scene,
    type: 'heavy-mangonel',
    name: 'Old Grudge',
    crew,
    unit: owner('Deepdelve Sappers'),
  });
  const ballista = play.act('siege.add', {
    scene,
    type: 'heavy-ballista',
    name: 'Heron’s Beak',
    masterwork: true,
    crew: { baseAttack: 5, proficient: true },
  });
  const scorpion = play.act('siege.add', {
    scene,
    type: 'scorpion',
    name: 'Cinder scorpion',
    side: 'enemies',
    crew: { profession: 9 },
    unit: owner('Cinder Siege Train'),
  });

  const at = <T>(piece: T, right = 0, beyond = 0): { piece: T; right: number; beyond: number } => ({
    piece,
    right,
    beyond,
  });
  play.act('scene.rally', { rallier: maren, listeners: [bowmen, sappers], kind: 'speech', noEnemyInSight: true });
  play.act('siege.aim', {
    engine: mangonel,
    name: 'the battery',
    range: 380,
    payload: 'shot',
    marks: [at(scorpion), at(palisade, 0, -1), at(grisha, 3, 1)],
  });
  play.act('siege.aim', { engine: ballista, name: 'the scorpion', range: 360, marks: [at(scorpion)] });
  play.act('siege.aim', { engine: scorpion, name: 'the dyke', range: 380, sight: 'observed', marks: [at(mangonel)] });
  play.act('scene.pass', { scene, rounds: 3 });
  play.act('scene.achieve', { scene, objective: { name: 'Seize the dyke', points: 20, achieved: false } });
  play.act('scene.volley', {
    scene,
    name: 'Thornwood bowmen',
    leader: wren,
    baseAttack: 5,
    intelligence: 1,
    range: 90,
    archers: [{ ...ARCHER_DEFAULTS, masterwork: true }],
    marks: [at(orcs), at(grisha, 4, 1), at(palisade, -1, 3)],
  });
}
