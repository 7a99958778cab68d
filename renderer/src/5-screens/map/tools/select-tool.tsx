import { IconPointer } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { routeOf } from '@warledger/shared/3-war/marches/routes';
import { useSession } from '../../../3-session/mirror/session';
import type { Drag, MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { marchMadeUpOf, unitIdsOf } from '../detachments';
import { clearSelection, currentSelection, isEmpty, select } from '../selection';
import { lookAt } from '../showing';
import { type Orders, ordersThrough, pullingAt, stopsOf } from './orders';
import { giveOrders, pencilIn } from './pencil';
import { RouteHandles } from './RouteHandles';
import { unitsUnder } from './taking-hold';

/** The tool that is in hand when no other is. */
export const SELECT_TOOL: MapTool = {
  id: 'select',
  label: 'Select',
  icon: IconPointer,
  key: 'V',
  hint: 'Drag a counter to march. Select it and drag its route for a waypoint.',
  Overlay: RouteHandles,
  pick,
  grab(at) {
    const { war } = useSession.getState();
    return pullRoute(war, at) ?? dragCounter(war, at);
  },
  back() {
    const had = !isEmpty(currentSelection());
    clearSelection();
    return had;
  },
  putDown: () => pencilIn(null),
};

function pick(at: MapPointer): void {
  select({ spot: at.hex, units: unitIdsOf(unitsUnder(useSession.getState().war, at)) });
  lookAt(at.hex, { centred: false });
}

function dragCounter(war: War, at: MapPointer): Drag | null {
  const units = unitIdsOf(unitsUnder(war, at));
  if (units.length === 0) return null;
  return drawing(at.hex, (to) => ({ units, via: [], to }));
}

/** A counter that stands on the route is taken in its place, unless Shift is held. */
function pullRoute(war: War, at: MapPointer): Drag | null {
  const march = marchMadeUpOf(war, currentSelection().units);
  if (!march) return null;
  const stops = stopsOf(war, march);
  const isOwn = at.units.some((id) => march.units.includes(id));
  if (isOwn || (at.units.length > 0 && !at.shift)) return null;
  const pull = pullingAt(routeOf(war, march), stops, at.hex);
  return pull && drawing(at.hex, (to) => ordersThrough(march.units, pull(to)));
}

/** Letting go where the drag began orders nothing. */
function drawing(from: Hex, ordersTo: (hex: Hex) => Orders | null): Drag {
  const ordersAt = ({ hex }: MapPointer): Orders | null => (hex === from ? null : ordersTo(hex));
  return {
    move: (to) => pencilIn(ordersAt(to)),
    async drop(at) {
      const orders = ordersAt(at);
      if (!orders) return pencilIn(null);
      await giveOrders(orders);
    },
    cancel: () => pencilIn(null),
  };
}
