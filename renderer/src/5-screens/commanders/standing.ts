import { counted } from '@warledger/shared/1-core/text/format';
import type { UnitCondition } from '@warledger/shared/3-war/army/conditions';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { say } from '../../3-session/mirror/words';
import { captivityInWords } from '../../4-parts/commanders/CaptivesPanel';

/** Whatever sets a commander apart, worst first. */
export function commanderConditions(
  war: War,
  { status, captivity, boonsOwed, unlucky, pc }: Commander,
): UnitCondition[] {
  if (status === 'dead') return [{ name: 'Dead', meaning: 'History keeps the name.', trouble: false }];
  if (status === 'retired') return [{ name: 'Retired', meaning: 'Out of the war until recalled.', trouble: false }];
  return [
    captivity && { name: 'Captive', meaning: captivityInWords(war, captivity), trouble: true },
    boonsOwed > 0 && {
      name: 'Boon won',
      meaning: `Victory has earned ${counted(boonsOwed, 'boon')}, not yet chosen.`,
      trouble: false,
    },
    unlucky && { name: 'Unlucky', meaning: say('{A unit} under this commander has −1 Morale.'), trouble: true },
    pc && { name: 'PC', meaning: 'A player character, whose fate is played out and never rolled.', trouble: false },
  ].filter((condition) => condition !== null && condition !== false);
}
