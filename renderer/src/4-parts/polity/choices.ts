import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Polity } from '@warledger/shared/3-war/polity/records';

/** Those still in the war, and any retired one that the form already holds, so that it is shown by its name. */
export function politiesToOffer(war: War, held: readonly (Id<'polity'> | null)[]): Polity[] {
  return war.all('polity').filter(({ id, retired }) => !retired || held.includes(id));
}
