import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';

export const CREATURE_SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal'] as const;
export type CreatureSize = (typeof CREATURE_SIZES)[number];

/** How many size categories the first is larger than the second. */
export function sizesLarger(one: CreatureSize, other: CreatureSize): number {
  return CREATURE_SIZES.indexOf(one) - CREATURE_SIZES.indexOf(other);
}

/** The kinds of creature that an aura tells apart. */
export const KINS = [
  'Human',
  'Dwarf',
  'Elf',
  'Orc',
  'Goblinoid',
  'Giant',
  'Animal',
  'Magical beast',
  'Undead',
  'Construct',
  'Other',
] as const;
export type Kin = (typeof KINS)[number];

export const bonusField = whole(-99, 99);
export const feetField = whole(0, 100_000);

/** The GM's own bonus or penalty on a roll. */
export const modifierSchema = z.object({ name: nameField, amount: bonusField });
export type SceneModifier = z.infer<typeof modifierSchema>;
export const modifiersField = z.array(modifierSchema).max(20);
