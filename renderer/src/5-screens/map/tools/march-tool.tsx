import { Checkbox } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { Command } from '../../../2-kit/buttons';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import type { MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { takeUp, useToolState } from '../../../4-parts/map-tools/tool-state';
import { openMarch } from '../../../4-parts/realm/MarchDialog';
import { unitIdsOf } from '../detachments';
import { currentSelection, select, useSelection } from '../selection';
import { giveOrders, pencilIn, usePencil } from './pencil';
import { RouteForecast } from './RouteCard';
import { ToolCard } from './ToolCard';
import { unitsUnder } from './taking-hold';

const NO_WAY = { via: [] as readonly Hex[], ships: undefined as boolean | undefined };
const useWay = create(() => NO_WAY);

/** Marching by clicks, which leaves the hand free to pan, and lays waypoints before the order is given. */
export const MARCH_TOOL: MapTool = {
  id: 'march',
  label: 'March',
  icon: IconRoute,
  key: 'O',
  hint: 'Click the goal. Click with Shift to lay a waypoint first.',
  layers: { routes: true },
  Panel: MarchPanel,
  pick,
  back() {
    const { via } = useWay.getState();
    useWay.setState({ via: via.slice(0, -1) });
    return via.length > 0;
  },
  putDown() {
    useWay.setState(NO_WAY);
    pencilIn(null);
  },
};

async function pick(at: MapPointer): Promise<void> {
  const { war } = useSession.getState();
  const { units } = currentSelection();
  const { via, ships } = useWay.getState();
  const [leader] = units;
  if (!leader) return select({ spot: at.hex, units: unitIdsOf(unitsUnder(war, at)) });
  if (at.shift) return useWay.setState({ via: via.at(-1) === at.hex ? via : [...via, at.hex] });
  if (via.length === 0 && at.hex === hexOf(war, leader)) return;
  if (await giveOrders({ units: unitIdsOf(units), via, to: at.hex, ships })) takeUp(null);
}

function MarchPanel(): ReactNode {
  const war = useWar();
  const { units } = useSelection();
  const { via, ships } = useWay();
  const pointed = useToolState((state) => state.pointed);
  const { pencilled } = usePencil();

  useEffect(() => {
    const to = pointed ?? via.at(-1);
    const moves = to && units[0] && (via.length > 0 || to !== hexOf(war, units[0]));
    pencilIn(moves ? { units: unitIdsOf(units), via, to, ships } : null);
  }, [war, units, via, ships, pointed]);

  return (
    <ToolCard title="March" units={units} first="Click the counter that is to march.">
      {pencilled ? (
        <RouteForecast pencilled={pencilled} />
      ) : (
        <p>Point at a goal to see the route and the day of arrival.</p>
      )}
      <footer>
        <Checkbox
          label="On ships"
          checked={ships ?? pencilled?.foreseen.march?.course?.gait === 'ships'}
          onChange={({ currentTarget }) => useWay.setState({ ships: currentTarget.checked })}
        />
        <Command
          onClick={() => {
            takeUp(null);
            openMarch(unitIdsOf(units));
          }}
        >
          Type the orders…
        </Command>
      </footer>
    </ToolCard>
  );
}
