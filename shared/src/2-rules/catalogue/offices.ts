import type { EntryId } from '../../1-core/values/entry-ids';
import { BOONS } from './boons';
import type { Boon, Named } from './entry';
import { entryOf } from './lookup';

interface Office extends Named {
  /** What its holder commands with. */
  boon: Boon;
}

function office(id: EntryId, name: string, boonId: EntryId): Office {
  const boon = entryOf(BOONS, boonId, 'a boon');
  return {
    id,
    name,
    boon,
    summary: `Its holder commands with the ${boon.name} boon, which does not count toward the cap.`,
  };
}

export const OFFICES: readonly Office[] = [
  office('ruler', 'Ruler', 'bloodied-but-unbroken'),
  office('councilor', 'Councilor', 'loyalty'),
  office('general', 'General', 'sharpshooter'),
  office('grand-diplomat', 'Grand Diplomat', 'defensive-expert'),
  office('high-priest', 'High Priest', 'triage'),
  office('magister', 'Magister', 'flexible-tactics'),
  office('marshal', 'Marshal', 'live-off-the-land'),
  office('enforcer', 'Enforcer', 'merciless'),
  office('spymaster', 'Spymaster', 'hit-and-run'),
  office('treasurer', 'Treasurer', 'loyalty'),
  office('warden', 'Warden', 'hold-the-line'),
];
