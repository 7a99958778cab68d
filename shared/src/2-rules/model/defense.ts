import { z } from 'zod';
import { whole } from '../../1-core/values/fields';

export const DEFENSE_PARTS = ['walls', 'water', 'other'] as const;
export type DefensePart = (typeof DEFENSE_PARTS)[number];

export const defenseSchema = z.object({ walls: whole(0, 999), water: whole(0, 999), other: whole(0, 999) });
export type Defense = z.infer<typeof defenseSchema>;
