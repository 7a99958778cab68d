import { z } from 'zod';
import { idsOf } from '../../1-core/values/entry-ids';
import { nameField } from '../../1-core/values/fields';

export const ADVANTAGES = {
  'bardic-knowledge': {
    name: 'Bardic Knowledge',
    summary: 'Old songs hold a lesson: a lore check of 25 while planning, or 30 once battle is joined.',
  },
  'divination-spells': {
    name: 'Divination Spells',
    summary:
      'Commune, commune with nature or contact other plane, cast beforehand, counts once. Legend lore or vision stands in for Geography or History.',
  },
  'knowledge-skill': {
    name: 'Knowledge Skill',
    summary: 'A DC 20 check in a field that bears on this battle. Each field counts once.',
  },
  leadership: {
    name: 'Leadership',
    summary: 'A player character with a Leadership score of 10 or more leads the army as the battle starts.',
  },
  scouting: {
    name: 'Scouting',
    summary:
      'The enemy’s main force is seen beforehand by spies or spells, or learned of by a DC 20 Gather Information check.',
  },
  'terrain-and-fortifications': {
    name: 'Terrain and Fortifications',
    summary: 'The player characters themselves hold a key position, and know every stone of it.',
  },
};
const ADVANTAGE_IDS = idsOf(ADVANTAGES);

export const advantageSchema = z.object({
  kind: z.enum([...ADVANTAGE_IDS, 'other']),
  /** The field of Knowledge, or the name of the GM's own advantage. */
  subject: nameField.optional(),
  by: nameField,
});
export type Advantage = z.infer<typeof advantageSchema>;

export function advantageName({ kind, subject = '' }: Omit<Advantage, 'by'>): string {
  if (kind === 'other') return subject;
  return kind === 'knowledge-skill' ? `Knowledge (${subject})` : ADVANTAGES[kind].name;
}
