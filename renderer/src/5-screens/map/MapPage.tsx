import { Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconHistory, IconList, IconPrinter } from '@tabler/icons-react';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { memo, type ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { IconCommand } from '../../2-kit/buttons';
import { letterKey } from '../../2-kit/hotkeys';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { showFailure } from '../../2-kit/notices';
import { Page } from '../../2-kit/Page';
import { useIsNarrow } from '../../2-kit/use-is-narrow';
import { useWar } from '../../3-session/mirror/hooks';
import { mapCommands } from '../../4-parts/map-editing/map-commands';
import { printMap } from '../../4-parts/print/open';
import { focusGoTo, GoTo } from './head/GoTo';
import { TimeCommands } from './head/TimeCommands';
import { LiveBoard } from './LiveBoard';
import { whyNoReplay } from './replay/weeks';
import { LISTS_ROUTE, REPLAY_ROUTE } from './routes';

export const MapPage = memo(function MapPage({ view }: { view: MapView }): ReactNode {
  const war = useWar();
  const noReplay = whyNoReplay(war);
  const narrow = useIsNarrow();
  useHotkeys([
    ...letterKey('G', focusGoTo),
    ...letterKey('L', () => navigate(LISTS_ROUTE)),
    ...letterKey('R', () => (noReplay ? showFailure(noReplay) : navigate(REPLAY_ROUTE))),
  ]);
  return (
    <Page
      title="Map"
      subtitle={!narrow && dateOf(war.settings.calendar, war.day)}
      flush
      actions={
        <>
          <GoTo />
          <Group gap={2} wrap="nowrap">
            <IconCommand
              icon={IconList}
              label="Show as lists"
              aria-keyshortcuts="L"
              onClick={() => navigate(LISTS_ROUTE)}
            />
            <IconCommand
              icon={IconHistory}
              label="Replay the war"
              aria-keyshortcuts="R"
              unavailable={noReplay}
              onClick={() => navigate(REPLAY_ROUTE)}
            />
            <IconCommand icon={IconPrinter} label="Print the map" onClick={() => printMap()} />
            <MoreMenu name="the map" entries={mapCommands(war)} />
          </Group>
          <TimeCommands />
        </>
      }
    >
      <LiveBoard view={view} />
    </Page>
  );
});
