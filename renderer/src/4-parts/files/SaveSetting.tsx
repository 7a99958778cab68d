import { List, Stack, Text } from '@mantine/core';
import { leftOutOf } from '@warledger/shared/6-app/setting/left-out';
import { host } from '../../1-base/host/host';
import { confirm } from '../../2-kit/confirm';
import { receive } from '../../3-session/delivery/saving';
import { useSession } from '../../3-session/mirror/session';
import { showingWork } from './commands';

export async function saveSetting(): Promise<boolean> {
  const body = (
    <Stack gap="xs">
      <Text size="sm">
        A setting holds today’s position, from which you or another GM can start a new campaign. It keeps no secrets, so
        it is not for the players. It leaves out:
      </Text>
      <List size="sm" spacing={2}>
        {leftOutOf(useSession.getState().war).map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
      <Text size="sm" c="dimmed">
        To hand over the whole war with its history, export the campaign instead.
      </Text>
    </Stack>
  );
  if (!(await confirm({ title: 'Save as a setting', verb: 'Save the setting', body }))) return false;
  return receive(showingWork('Saving the setting…', host.call('campaign.saveSetting', {})));
}
