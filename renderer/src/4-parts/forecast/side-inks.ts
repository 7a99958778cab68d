import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Setup, SideIndex } from '@warledger/shared/2-rules/engine/state';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { polityInk } from '../../1-base/theme/colours';

/** The polity of the first of the campaign's own units on a side. */
export function polityOfSide(war: War, setup: Pick<Setup, 'units'>, side: SideIndex): Polity | undefined {
  const unit = setup.units.find((each) => each.side === side && each.ref?.startsWith('unit:'));
  const polity = unit && war.find(unit.ref as Id<'unit'>)?.polity;
  return polity ? war.find(polity) : undefined;
}

export function sideInks(war: War, setup: Pick<Setup, 'units'>): [string, string] {
  const [first, second] = [polityOfSide(war, setup, 0)?.colour, polityOfSide(war, setup, 1)?.colour];
  return [
    polityInk(first ?? 'slate'),
    second && second !== first ? polityInk(second) : 'var(--mantine-color-brass-text)',
  ];
}

/** The side that counsel is most likely wanted for. */
export function playersSide(war: War, setup: Setup): SideIndex {
  return !polityOfSide(war, setup, 0)?.players && polityOfSide(war, setup, 1)?.players ? 1 : 0;
}
