import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { DraftOptions } from '@warledger/shared/3-war/campaign/draft';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { routeOf } from '@warledger/shared/3-war/marches/routes';
import type { March } from '@warledger/shared/3-war/realm/records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { marchMadeUpOf } from '../detachments';

/** A march as the GM draws it on the map. */
export interface Orders {
  units: readonly Id<'unit'>[];
  via: readonly Hex[];
  to: Hex;
  ships?: boolean;
}

type Request = ['march.begin', InputOf<'march.begin'>] | ['march.redirect', InputOf<'march.redirect'>];

/** A whole column is turned, and so keeps its place in the order of marches. Any other units make a new one. */
export function requestFor(war: War, { units, via, to, ships }: Orders): Request {
  const march = marchMadeUpOf(
    war,
    units.flatMap((id) => war.find(id) ?? []),
  );
  const way = { to, via: [...via], ships };
  return march ? ['march.redirect', { march: march.id, ...way }] : ['march.begin', { units: [...units], ...way }];
}

/** The march that orders would make, in the war as it would then stand, or why they cannot be given. */
export type Foreseen = { after: War; march: March; cautions: string[] } | { march: null; why: string };

export function foreseeMarch(war: War, orders: Orders, cautions: string[] = []): Foreseen {
  const [name, input] = requestFor(war, orders);
  const options: DraftOptions = { overrule: cautions.length > 0 };
  const result = perform(war, name, input, options);
  if (result.ok) return { after: result.value.after, march: result.value.after.get(result.value.value), cautions };
  const { failure } = result;
  return failure.kind === 'caution'
    ? foreseeMarch(war, orders, failure.cautions)
    : { march: null, why: failure.message };
}

/** The hexes that a column is bound for, in order: its waypoints, then its goal. */
export function stopsOf(war: War, march: March): Hex[] {
  return [...(march.course?.via ?? []), ...routeOf(war, march).slice(-1)];
}

export function ordersThrough(units: Orders['units'], stops: readonly Hex[]): Orders | null {
  const to = stops.at(-1);
  return to === undefined ? null : { units, via: stops.slice(0, -1), to };
}

/**
 * What pulling a route by one of its hexes does to its stops. A waypoint or the goal moves, and any other hex becomes
 * a new waypoint between its neighbours. Null off the route.
 */
export function pullingAt(route: readonly Hex[], stops: readonly Hex[], held: Hex): ((to: Hex) => Hex[]) | null {
  if (stops.includes(held)) return (to) => stops.with(stops.lastIndexOf(held), to);
  const along = route.indexOf(held);
  if (along < 1) return null;
  const passed = route.slice(1, along).reduce((count, hex) => count + Number(hex === stops[count]), 0);
  return (to) => stops.toSpliced(passed, 0, to);
}
