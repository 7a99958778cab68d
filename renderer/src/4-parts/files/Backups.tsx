import { Button, Center, Loader, Select, Stack, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Result } from '@warledger/shared/1-core/values/result';
import type { Backup } from '@warledger/shared/6-app/host/contract';
import { fileNameOf } from '@warledger/shared/6-app/host/file-names';
import { type ReactNode, useEffect, useState } from 'react';
import { host } from '../../1-base/host/host';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { openDialog } from '../../2-kit/dialogs';
import { Empty } from '../../2-kit/Empty';
import { showNotice } from '../../2-kit/notices';
import { enterWhenOpened, useSession } from '../../3-session/mirror/session';

const clock = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Works with no campaign open too, for when a file is lost or cannot be read at all. */
export function openBackups(): Promise<unknown> {
  return openDialog({ title: 'Backups', size: 820 }, <Backups />);
}

function Backups(): ReactNode {
  const [listed, setListed] = useState<Result<Backup[]>>();
  useEffect(() => void host.call('backups.list', {}).then(setListed), []);
  if (!listed) {
    return (
      <Center h={120}>
        <Loader role="status" aria-label="Looking for backups" />
      </Center>
    );
  }
  if (!listed.ok) return <Empty title="The backups cannot be listed">{listed.failure.message}</Empty>;
  if (listed.value.length === 0) {
    return (
      <Empty icon={IconHistory} title="No backups yet">
        Open a campaign. From then on it is backed up as each week closes and before each battle.
      </Empty>
    );
  }
  return <BackupList backups={listed.value} />;
}

function BackupList({ backups }: { backups: Backup[] }): ReactNode {
  const openId = useSession((session) => session.file?.campaignId);
  const campaigns = backups.filter(
    ({ campaignId }, index) => backups.findIndex((other) => other.campaignId === campaignId) === index,
  );
  const [chosen, setChosen] = useState(
    (campaigns.find((each) => each.campaignId === openId) ?? campaigns[0])?.campaignId,
  );
  const titles = toldApart(campaigns, ({ file }) => file && fileNameOf(file));
  const latest = campaigns.find(({ campaignId }) => campaignId === chosen);
  const [restoring, setRestoring] = useState<Backup>();

  async function restore(backup: Backup): Promise<void> {
    setRestoring(backup);
    if (await enterWhenOpened(host.call('backups.restore', backup))) {
      showNotice(`Restored to ${backup.date}, in a new file`);
    }
    setRestoring(undefined);
  }

  const columns: DataColumn<Backup>[] = [
    { key: 'date', title: 'Game date', width: 180, cell: ({ date }) => <b>{date}</b> },
    {
      key: 'reason',
      title: 'Kept at',
      cell: ({ reason, file }) => {
        // A file that was copied by hand, or renamed, is still the same campaign.
        const text = file && file !== latest?.file ? `${fileNameOf(file)}: ${reason}` : reason;
        return <span title={text}>{text}</span>;
      },
    },
    { key: 'saved', title: 'Saved', width: 170, cell: ({ saved }) => clock.format(saved) },
    {
      key: 'restore',
      title: 'Restore',
      width: 96,
      align: 'right',
      cell: (backup) => (
        <Button
          variant="default"
          size="compact-sm"
          aria-label={`Restore ${backup.date}: ${backup.reason}`}
          loading={restoring === backup}
          onClick={() => restoring || restore(backup)}
        >
          Restore
        </Button>
      ),
    },
  ];
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        A backup is restored to a new file in the library, so the campaign as it is now is never touched.
      </Text>
      <Select
        label="Campaign"
        allowDeselect={false}
        value={chosen}
        onChange={(value) => setChosen(value ?? chosen)}
        data={campaigns.map(({ campaignId, date, saved }, place) => ({
          value: campaignId,
          label: `${titles[place]}: ${date}, ${campaignId === openId ? 'open now' : `last played ${clock.format(saved)}`}`,
        }))}
        description={latest?.file && `Last saved to ${latest.file}`}
        inputWrapperOrder={['label', 'input', 'description']}
        styles={{ description: { overflowWrap: 'anywhere' } }}
      />
      <DataTable
        label="Backups"
        rows={backups.filter(({ campaignId }) => campaignId === chosen)}
        columns={columns}
        rowKey={({ copy, length, reason }) => `${copy} ${length} ${reason}`}
        rowHeight={36}
        maxHeight={300}
      />
    </Stack>
  );
}
