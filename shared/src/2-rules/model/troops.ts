import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { bpField, nameField, whole } from '../../1-core/values/fields';
import type { OwnFields } from './shapes';
import type { Size } from './sizes';

export const ALIGNMENTS = [
  'Lawful Good',
  'Neutral Good',
  'Chaotic Good',
  'Lawful Neutral',
  'Neutral',
  'Chaotic Neutral',
  'Lawful Evil',
  'Neutral Evil',
  'Chaotic Evil',
] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const abilityPickSchema = z.object({
  key: entryIdField,
  /** Such as a regeneration value or a spell level. */
  value: whole(0, 999).optional(),
  /** What a Favored Enemy or a Significant Defense is about, in the GM's words. Where it is chosen, an id. */
  tag: nameField.optional(),
  /** Whether a caster has spells that reach. */
  ranged: z.boolean().optional(),
});
export type AbilityPick = z.infer<typeof abilityPickSchema>;

export const resourcePickSchema = z.object({
  key: entryIdField,
  /** The mounts' rating, or the number of siege engines. */
  value: whole(1, 999).optional(),
  /** What kind it is, such as the material of Improved Weapons. */
  tag: nameField.optional(),
  /** The types given to bought siege engines, for scenes. */
  engineTypes: z.array(entryIdField).optional(),
  /** What it cost, of which a sale returns half. */
  paid: bpField.optional(),
  /** How many men it equips, where that is not the number that its holder's size has. */
  men: whole(0, 10_000_000).optional(),
});
export type ResourcePick = z.infer<typeof resourcePickSchema>;

/** The fields that troops have in every game, but for their size. A rule set adds its own. */
export const commonTroopsSchema = z.object({
  name: nameField,
  /** The base score, which only victories, routs and transfers change. */
  morale: whole(-5, 20),
  alignment: z.enum(ALIGNMENTS),
  /** The kind of creature, for an enemy's Favored Enemy. */
  creature: nameField.optional(),
  resources: z.array(resourcePickSchema).max(20),
  abilities: z.array(abilityPickSchema).max(100),
  /** Abilities that the catalogue lacks, and the notes of a stat block. They are shown, and the rules pass over them. */
  ownText: z.array(z.string().trim().min(1).max(2000)).max(100).optional(),
});

const { alignment, resources, abilities } = commonTroopsSchema.shape;

/** The same as an action takes them. */
export const commonTroopsInputSchema = commonTroopsSchema.extend({
  alignment: alignment.default('Neutral'),
  resources: resources.default([]),
  abilities: abilities.default([]),
});

/** What soldiers are, apart from any campaign: a roster row, a template and a scenario's unit all hold this. */
export interface Troops extends z.infer<typeof commonTroopsSchema>, OwnFields<'troops'> {
  size: Size;
}
