import { findEntry } from '../../2-rules/model/lookup';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Attribute } from '../polity/records';

export const OFFICE_IDS = [
  'ruler',
  'co-ruler',
  'consort',
  'councilor',
  'general',
  'grand-diplomat',
  'heir',
  'high-priest',
  'magister',
  'marshal',
  'enforcer',
  'spymaster',
  'treasurer',
  'viceroy',
  'warden',
] as const;
export type OfficeId = (typeof OFFICE_IDS)[number];

export interface GovernmentOffice {
  id: OfficeId;
  name: string;
  aliases?: string[];
  /** The abilities from which its modifier is taken, the higher of them if there are two. */
  abilities: string;
  /** `ruled` is the attributes that the Ruler has chosen, and `chosen` is one of the holder's choice. */
  adds: Attribute | 'ruled' | 'chosen';
  halved?: true;
  /** Can act for a Ruler who is missing. */
  regent?: true;
}

/** The fourteen offices, and a second seat for a Ruler's equal spouse. Those that bring a boon share its ids. */
export const GOVERNMENT_OFFICES: readonly GovernmentOffice[] = [
  { id: 'ruler', name: 'Ruler', abilities: 'Charisma', adds: 'ruled' },
  { id: 'co-ruler', name: 'Second Ruler', abilities: 'Charisma', adds: 'ruled' },
  { id: 'consort', name: 'Consort', abilities: 'Charisma', adds: 'loyalty', halved: true, regent: true },
  { id: 'councilor', name: 'Councilor', abilities: 'Charisma or Wisdom', adds: 'loyalty' },
  { id: 'general', name: 'General', abilities: 'Charisma or Strength', adds: 'stability' },
  { id: 'grand-diplomat', name: 'Grand Diplomat', abilities: 'Charisma or Intelligence', adds: 'stability' },
  { id: 'heir', name: 'Heir', abilities: 'Charisma', adds: 'loyalty', halved: true, regent: true },
  { id: 'high-priest', name: 'High Priest', abilities: 'Charisma or Wisdom', adds: 'stability' },
  { id: 'magister', name: 'Magister', abilities: 'Charisma or Intelligence', adds: 'economy' },
  { id: 'marshal', name: 'Marshal', abilities: 'Dexterity or Wisdom', adds: 'economy' },
  {
    id: 'enforcer',
    name: 'Royal Enforcer',
    aliases: ['Enforcer'],
    abilities: 'Dexterity or Strength',
    adds: 'loyalty',
  },
  { id: 'spymaster', name: 'Spymaster', abilities: 'Dexterity or Intelligence', adds: 'chosen' },
  { id: 'treasurer', name: 'Treasurer', abilities: 'Intelligence or Wisdom', adds: 'economy' },
  { id: 'viceroy', name: 'Viceroy', abilities: 'Intelligence or Wisdom', adds: 'economy', halved: true },
  { id: 'warden', name: 'Warden', abilities: 'Constitution or Strength', adds: 'loyalty' },
];

export function officeName(id: OfficeId): string {
  return findEntry(GOVERNMENT_OFFICES, id)?.name ?? id;
}

/** Such an office is also kept in its commander's record, where battles read it. */
export function bringsBoon(war: War, id: OfficeId): boolean {
  return findEntry(ruleSetOf(war).catalogue.offices, id) !== undefined;
}
