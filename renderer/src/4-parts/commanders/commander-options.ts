import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { unitLedBy } from '@warledger/shared/3-war/forces/duty';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Option } from '../forms/options';

/** A polity's serving commanders, those without a unit first. */
export function commanderOptions(war: War, polity: Id<'polity'> | null): Option[] {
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
