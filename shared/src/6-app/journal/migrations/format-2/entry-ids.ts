import { eachRecord, kindOfOld } from '../rewrites';
import { each, fields } from './fields';
import { SCENE_ENTRIES } from './old-names';

const gear = fields({ engineTypes: (types: string[]) => types.flatMap((type) => SCENE_ENTRIES.get(type) ?? []) });
const troops = fields({ resources: each(gear) });
const setup = fields({ units: each(troops) });

const KINDS = {
  unit: troops,
  template: troops,
  gear: fields({ resource: gear }),
  battle: fields({ setup, sides: each(fields({ members: each(troops) })) }),
  report: fields({ setup }),
};

/** Troops hold ids where they held names. */
export const identifyEntries = eachRecord(Object.keys(KINDS), (record) =>
  KINDS[kindOfOld(record.id) as keyof typeof KINDS](record),
);
