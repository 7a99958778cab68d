import { idsOf } from '../../../1-core/values/entry-ids';

/** What an aura or a rally may ask of a character sheet. */
export const TALENTS = {
  'wild-empathy': { name: 'Wild empathy' },
  'point-blank-shot': { name: 'Point Blank Shot' },
  'turn-undead': { name: 'Turn undead' },
  'rebuke-undead': { name: 'Rebuke undead' },
  'sneak-attack': { name: 'Sneak attack' },
  '1st-level-spells': { name: '1st-level spells' },
  'diplomacy-5-ranks': { name: 'Diplomacy 5 ranks' },
  'handle-animal-5-ranks': { name: 'Handle Animal 5 ranks' },
  'intimidate-5-ranks': { name: 'Intimidate 5 ranks' },
  'spellcraft-5-ranks': { name: 'Spellcraft 5 ranks' },
};
export type Talent = keyof typeof TALENTS;
export const TALENT_IDS = idsOf(TALENTS);
