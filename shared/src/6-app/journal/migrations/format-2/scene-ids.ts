import { eachRecord, kindOfOld } from '../rewrites';
import { each, fields } from './fields';
import { ADVANTAGES, SCENE_ENTRIES } from './old-names';

/** A row that goes by a number or a size keeps it. */
function idOf(name: string): string {
  return SCENE_ENTRIES.get(name) ?? name;
}

function advantage({ slot, by }: { slot: string; by: string }): object {
  const [, field] = /^Knowledge \((\S(?:.*\S)?)\)$/s.exec(slot) ?? [];
  if (field) return { kind: 'knowledge-skill', subject: field, by };
  const kind = ADVANTAGES.get(slot);
  return kind ? { kind, by } : { kind: 'other', subject: slot, by };
}

const KINDS = {
  scene: fields({ volley: fields({ archers: each(fields({ bow: idOf })) }) }),
  structure: fields({ material: idOf }),
  siegeEngine: fields({ type: idOf }),
  rank: fields({ aura: idOf, sheet: fields({ talents: each(idOf) }) }),
  tableEdit: fields({ table: idOf, row: idOf }),
  tally: fields({ advantages: each(advantage) }),
};

/** The records of scenes hold ids where they held names. */
export const identifySceneEntries = eachRecord(Object.keys(KINDS), (record) =>
  KINDS[kindOfOld(record.id) as keyof typeof KINDS](record),
);
