import { Stack, Text } from '@mantine/core';
import { host } from '../../1-base/host/host';
import { confirm } from '../../2-kit/confirm';
import { enterWhenOpened } from './session';

/** `cause` says what was not saved, when a full file is the reason for asking. */
export async function offerNewVolume(cause?: string): Promise<void> {
  const agreed = await confirm({
    title: cause ? 'The file is full' : 'Begin a new volume',
    body: (
      <Stack gap="xs" fz="sm">
        {cause && (
          <Text inherit style={{ overflowWrap: 'anywhere' }}>
            {cause}
          </Text>
        )}
        <Text inherit>
          A new volume is a new file in which the war goes on exactly as it stands, with each treasury brought forward.
          Undo starts afresh there.
        </Text>
        <Text inherit>
          This file stays as it is. Open it from the library to read the ledgers, chronicle, service records, battle
          reports and weeks so far.
        </Text>
      </Stack>
    ),
    verb: 'Begin a new volume',
  });
  if (agreed) await enterWhenOpened(host.call('campaign.newVolume', {}));
}
