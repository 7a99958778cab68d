import { labelOf } from '@warledger/shared/army/labels';
import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import { unitLedBy } from '@warledger/shared/commanders/duty';

/** A polity's serving commanders, those without a unit first. */
export function commanderOptions(war: War, polity: Id<'polity'> | null): { value: string; label: string }[] {
  return war
    .all('commander')
    .filter((commander) => commander.polity === polity && commander.status === 'serving')
    .map((commander) => ({ ...commander, led: unitLedBy(war, commander.id) }))
    .sort((a, b) => Number(Boolean(a.led)) - Number(Boolean(b.led)))
    .map(({ led, ...commander }) => ({
      value: commander.id,
      label: `${labelOf(war, commander)} (Leadership ${commander.leadership}${led ? `, leads ${labelOf(war, led)}` : ''})`,
    }));
}
