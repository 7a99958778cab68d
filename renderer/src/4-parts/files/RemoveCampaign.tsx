import { Text } from '@mantine/core';
import type { LibraryEntry } from '@warledger/shared/6-app/host/contract';
import { campaignTitle } from '@warledger/shared/6-app/host/file-names';
import { host } from '../../1-base/host/host';
import { confirm } from '../../2-kit/confirm';
import { showFailure, showNotice } from '../../2-kit/notices';
import { historyIndex } from '../../3-session/index/live-index';

/** True once the campaign is off the library's list. */
export async function removeCampaign({ name, path }: LibraryEntry): Promise<boolean> {
  const body = (
    <Text size="sm">
      Nothing is deleted. A file in the library moves to its “Removed” folder, and one kept elsewhere stays where it is.
    </Text>
  );
  if (!(await confirm({ title: `Remove ${campaignTitle(name, path)} from the library?`, verb: 'Remove', body })))
    return false;
  const result = await host.call('library.remove', { path });
  if (!result.ok) showFailure(result.failure.message);
  else if (result.value) showNotice(`Moved to ${result.value}`);
  if (result.ok) void historyIndex.forget(path);
  return result.ok;
}
