import type { Hex } from '../../../1-core/hexes/hex';
import type { Id } from '../../../1-core/values/ids';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { editGround, groundOf } from '../../map/chunks';
import { setHolder } from '../../map/ground';
import type { Place } from '../../realm/records';
import { type Government, governmentOf } from '../records';
import { tell } from '../turn-log';
import { addCounts, type LandCounts } from './counts';
import { noteSplit, splitInWords } from './splitting';
import { claimsOf } from './territory';

type Holder = Id<'polity'> | null;

/** Its government, if its land is kept as counts. */
function countingGovernment(war: War, polity: Holder): Government | undefined {
  const government = governmentOf(war, polity);
  return government?.land.claimed && claimsOf(war, government.polity).length === 0 ? government : undefined;
}

/** Each side gains or loses the land in the way that it keeps its own: as these hexes of the map, or as these counts. */
function pass(war: Draft, from: Holder, to: Holder, hexes: readonly Hex[], counts: Partial<LandCounts>): void {
  const [loser, taker] = [countingGovernment(war, from), countingGovernment(war, to)];
  const government = governmentOf(war, from);
  // Counts from before it had a border must not come back when its last hex goes.
  if (government) war.patch(government.id, { land: loser ? addCounts(loser.land, counts, -1) : {} });
  if (taker) war.patch(taker.id, { land: addCounts(taker.land, counts) });
  if (hexes.length === 0 || !groundOf(war)) return;
  // One claim on the map would take the place of all the taker's counts.
  editGround(war, (ground) => {
    for (const hex of hexes) setHolder(ground, hex, taker ? null : to);
  });
}

/** A captured settlement takes its hex with it. */
export function passHex(war: Draft, { name, hex, polity }: Place, taker: Holder): void {
  pass(war, polity, taker, hex === undefined ? [] : [hex], { claimed: 1 });
  const split = hex !== undefined && splitInWords(noteSplit(war, polity, [hex]));
  if (polity && split) tell(war, polity, 'events', `${war.get(polity).name} has lost ${name}.`, split);
}

/** For a polity that leaves the war. With no heir its hexes are unclaimed, and its counts wait for its return. */
export function passAllLand(war: Draft, polity: Id<'polity'>, heir: Holder): void {
  const hexes = claimsOf(war, polity);
  const counts = countingGovernment(war, polity)?.land ?? { claimed: hexes.length };
  pass(war, polity, heir, hexes, heir ? counts : {});
}
