import { Group, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import { IconPlus, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { labelledOptions } from '../forms/options';
import { BrushSizes } from '../map-editing/brush/BrushSizes';
import { printPlayersMap } from '../print/open';
import { openNewSighting } from './SightingDialog';
import { SightingList, tidyingCommands } from './SightingList';
import classes from './sight.module.css';
import { USES, useSightSettings } from './sight-settings';

export function SightPanel(): ReactNode {
  const war = useWar();
  const { asPlayers, use, reach } = useSightSettings();
  const everyHex = (explored: boolean): unknown => act('map.explore', { hexes: 'all', explored });
  return (
    <Panel
      title="What the players know"
      fill
      flush
      actions={
        <Group gap={0} wrap="nowrap">
          <IconCommand icon={IconPrinter} label="Print the players’ map" onClick={printPlayersMap} />
          <MoreMenu
            name="what the players know"
            entries={[
              ['Reveal the whole map', () => everyHex(true)],
              ['Conceal all that is out of sight', () => everyHex(false)],
              ...tidyingCommands(war),
            ]}
          />
        </Group>
      }
    >
      <Stack gap={8} px={12} py={10} flex="none">
        {!war.all('polity').some(({ players }) => players) && (
          <Text size="sm">
            {say('No {polity} is the players’, so they see nothing. Mark one on the {Polities} screen.')}
          </Text>
        )}
        <Switch
          label="Show the map as they see it"
          checked={asPlayers}
          onChange={() => useSightSettings.setState({ asPlayers: !asPlayers })}
        />
        <SegmentedControl
          fullWidth
          aria-label="What a click does"
          data={labelledOptions(USES)}
          value={use}
          onChange={(chosen) => useSightSettings.setState({ use: chosen })}
        />
        {use !== 'report' && (
          <BrushSizes
            sizes={[0, 1, 2, 4]}
            size={reach}
            onChange={(chosen) => useSightSettings.setState({ reach: chosen })}
          />
        )}
      </Stack>
      <div className={classes.heading}>
        <h3 className="caption">Sightings</h3>
        <IconCommand icon={IconPlus} label="Plant a sighting" onClick={() => openNewSighting()} />
      </div>
      <SightingList />
    </Panel>
  );
}
