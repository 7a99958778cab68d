import { Group, Text } from '@mantine/core';
import type { LibraryFolder } from '@warledger/shared/6-app/host/contract';
import type { ReactNode } from 'react';
import { host } from '../../1-base/host/host';
import { Command } from '../../2-kit/buttons';
import { showFailure } from '../../2-kit/notices';

interface Props {
  folder: LibraryFolder;
  onChosen: () => void;
}

export function LibraryFolderLine({ folder, onChosen }: Props): ReactNode {
  const choose = async (): Promise<void> => {
    const result = await host.call('library.chooseFolder', {});
    if (result.ok) onChosen();
    else showFailure(result.failure.message);
  };
  return (
    <Group gap="xs" wrap="nowrap">
      <Text size="sm" c="dimmed" flex={1} style={{ overflowWrap: 'anywhere' }}>
        New campaigns and backups are kept in {folder.path}
      </Text>
      {host.kind === 'desktop' && (
        <Command unavailable={folder.fixed} flex="none" onClick={choose}>
          Choose another folder…
        </Command>
      )}
    </Group>
  );
}
