import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { bpField, nameField, whole } from '../../1-core/values/fields';
import { SIZES } from './sizes';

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
  /** A regeneration value or a spell level. */
  value: whole(0, 999).optional(),
  /** What a Favored Enemy or a Significant Defense is about, in the GM's words. For an Immunity, an ability's id. */
  tag: nameField.optional(),
  /** Whether a caster has spells that reach. */
  ranged: z.boolean().optional(),
});
export type AbilityPick = z.infer<typeof abilityPickSchema>;

export const resourcePickSchema = z.object({
  key: entryIdField,
  /** The mounts' HD, or the number of siege engines. */
  value: whole(1, 999).optional(),
  /** The material of Improved Weapons. */
  tag: nameField.optional(),
  /** The types given to bought siege engines, for scenes. */
  engineTypes: z.array(entryIdField).optional(),
  /** What it cost, of which a sale returns half. */
  paid: bpField.optional(),
  /** How many men it equips, where that is not the number that its holder's size has. */
  men: whole(0, 10_000_000).optional(),
});
export type ResourcePick = z.infer<typeof resourcePickSchema>;

/** What soldiers are, apart from any campaign: a roster row, a template and a scenario's unit all hold this. */
export const troopsSchema = z.object({
  name: nameField,
  size: z.enum(SIZES),
  /** The soldiers' own HD or level; 0 for less than one. */
  hd: whole(0, 100),
  ac: whole(0, 100),
  /** The base score, which only victories, routs and transfers change. */
  morale: whole(0, 20),
  move: whole(0, 999),
  alignment: z.enum(ALIGNMENTS),
  /** The kind of creature, for an enemy's Favored Enemy. */
  creature: nameField.optional(),
  resources: z.array(resourcePickSchema).max(20),
  abilities: z.array(abilityPickSchema).max(100),
});
export type Troops = z.infer<typeof troopsSchema>;

export const TROOP_DEFAULTS: Omit<Troops, 'name' | 'size' | 'hd' | 'ac'> = {
  morale: 12,
  move: 12,
  alignment: 'Neutral',
  resources: [],
  abilities: [],
};

/** Troops as an action takes them, needing only a name, size, HD and AC. */
export const troopsInputSchema = troopsSchema.extend({
  morale: troopsSchema.shape.morale.default(TROOP_DEFAULTS.morale),
  move: troopsSchema.shape.move.default(TROOP_DEFAULTS.move),
  alignment: troopsSchema.shape.alignment.default(TROOP_DEFAULTS.alignment),
  resources: troopsSchema.shape.resources.default([]),
  abilities: troopsSchema.shape.abilities.default([]),
});
