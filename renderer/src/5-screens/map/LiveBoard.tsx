import { useHotkeys } from '@mantine/hooks';
import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import { routeViewOf } from '@warledger/shared/5-papers/map/gm-map-view';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type ReactNode, useEffect, useMemo } from 'react';
import { key, letterKey } from '../../2-kit/hotkeys';
import { useWar } from '../../3-session/mirror/hooks';
import { usePlayersMap } from '../../4-parts/map/image/use-players-map';
import type { MapTool } from '../../4-parts/map-tools/tool';
import { takeUp } from '../../4-parts/map-tools/tool-state';
import { useSightSettings } from '../../4-parts/sight/sight-settings';
import { SIGHT_TOOL } from '../../4-parts/sight/sight-tool';
import { Board } from './board/Board';
import { EdgeButton, Tray } from './board/EdgeButton';
import { Ring } from './board/marks';
import { NoteMarks } from './board/NoteMarks';
import { Reach } from './board/Reach';
import { unitIdsOf } from './detachments';
import { stopRunning, usePassing } from './head/passing-time';
import { Notices, useTurnToDecisions } from './Notices';
import { SelectionPanel } from './panel/SelectionPanel';
import { isEmpty, useSelection } from './selection';
import { type Pencilled, usePencil } from './tools/pencil';
import { RouteCard } from './tools/RouteCard';
import { SELECT_TOOL } from './tools/select-tool';
import { toolGroupsOf, toolsOf, useToolInHand } from './tools/tools';

/** The war as it stands, with every tool. */
export function LiveBoard({ view }: { view: MapView }): ReactNode {
  const war = useWar();
  const tool = useToolInHand();
  const selection = useSelection();
  const { pencilled } = usePencil();
  const shown = useMemo(() => withPencilled(view, pencilled), [view, pencilled]);
  const asPlayers = useSightSettings((settings) => settings.asPlayers) && tool === SIGHT_TOOL;
  const theirs = usePlayersMap(asPlayers ? war : null);
  const hex = hexOfSpot(war, selection.spot);
  const { grid } = view.ground;

  useHotkeys([
    ...toolsOf(war).flatMap((each) => letterKey(each.key, () => choose(each))),
    key('Escape', () => stepBack(tool)),
  ]);
  useEffect(() => () => takeUp(null), []);
  useTurnToDecisions();

  return (
    <Board
      war={war}
      view={theirs ?? shown}
      tool={tool}
      selected={pencilled?.orders.units ?? unitIdsOf(selection.units)}
      supplyAt={pencilled ? null : hex}
      tools={toolGroupsOf(war).map((group) => (
        <Tray key={group[0]?.id} label="Tools">
          {group.map((each) => (
            <EdgeButton
              key={each.id}
              icon={each.icon}
              label={each.label}
              shortcut={each.key}
              aria-pressed={each === tool}
              onClick={() => choose(each)}
            />
          ))}
        </Tray>
      ))}
      notices={tool === SELECT_TOOL && !pencilled && <Notices />}
      panel={
        tool.Panel ? (
          <tool.Panel />
        ) : pencilled ? (
          <RouteCard pencilled={pencilled} />
        ) : (
          !isEmpty(selection) && <SelectionPanel selection={selection} />
        )
      }
      dodges={pencilled !== null && !tool.Panel}
      underlay={
        !theirs && (
          <>
            <Reach />
            {hex && <Ring grid={grid} hex={hex} kind="selected" />}
            {pencilled && <Goal grid={grid} pencilled={pencilled} />}
          </>
        )
      }
    >
      {!theirs && <NoteMarks grid={grid} />}
    </Board>
  );
}

function choose(tool: MapTool): void {
  takeUp(tool === SELECT_TOOL ? null : tool.id);
}

/** Each Escape takes back one thing, the latest first. */
function stepBack(tool: MapTool): void {
  if (usePassing.getState().run) stopRunning();
  else if (!tool.back?.()) takeUp(null);
}

/** A pencilled route is drawn like any other, in place of the one that it would replace. */
function withPencilled(view: MapView, pencilled: Pencilled | null): MapView {
  if (!pencilled?.foreseen.march) return view;
  const { after, march } = pencilled.foreseen;
  const route = routeViewOf(after, march);
  const kept = view.routes.filter(({ counters }) => !counters.every((id) => route?.counters.includes(id)));
  return { ...view, routes: route ? [...kept, route] : kept };
}

function Goal({ grid, pencilled: { orders, foreseen } }: { grid: Grid; pencilled: Pencilled }): ReactNode {
  return <Ring grid={grid} hex={orders.to} kind={foreseen.march ? 'goal' : 'barred'} />;
}
