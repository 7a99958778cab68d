import { Button, Group, Loader, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { INDEXED_KINDS } from '@warledger/shared/5-papers/history/bundles';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Empty } from '../../2-kit/Empty';
import { useSession } from '../mirror/session';
import { historyIndex } from './live-index';

/** Stands in for whatever is waiting on the index. */
export function Indexing(): ReactNode {
  const { ready, failure } = useStore(historyIndex.status);
  if (failure !== null) {
    return (
      <Empty
        icon={IconAlertTriangle}
        title="The history cannot be listed"
        action={<Button onClick={() => historyIndex.open(useSession.getState().file)}>Try again</Button>}
      >
        {failure}. The campaign file is not affected, and play can go on.
      </Empty>
    );
  }
  return (
    <Group justify="center" gap="xs" p="lg" m="auto">
      <Loader size="xs" color="gray" />
      {ready.length < INDEXED_KINDS.length && (
        <Text c="dimmed" size="sm">
          Reading the history
        </Text>
      )}
    </Group>
  );
}
