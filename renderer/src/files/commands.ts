import { attempt } from '@warledger/shared/campaign/result';
import { FILE_EXTENSION } from '@warledger/shared/journal/lines';
import { checkFileSize } from '@warledger/shared/journal/read';
import { host } from '../host/host';
import { receive } from '../host/saving';
import { showFailure } from '../kit/notices';
import { enterWhenOpened } from '../session/session';

export function exportCampaign(): Promise<boolean> {
  return receive(host.call('campaign.export', {}));
}

/** Checks a file from elsewhere, and opens a copy of it in the library. */
export async function importCampaign(): Promise<boolean> {
  if (host.kind === 'desktop') return enterWhenOpened(host.call('library.import', {}));
  const chosen = await chooseInBrowser();
  if (!chosen) return false;
  const size = attempt(() => checkFileSize(chosen.size, chosen.name));
  if (!size.ok) {
    showFailure(size.failure.message);
    return false;
  }
  return enterWhenOpened(host.call('library.import', { file: { fileName: chosen.name, text: await chosen.text() } }));
}

/** Opens a file where it lies. Only the desktop app can. */
export function openCampaignFile(): Promise<boolean> {
  return enterWhenOpened(host.call('library.choose', {}));
}

/** Shows the open campaign's file in its folder. Only the desktop app can. */
export async function revealCampaign(): Promise<void> {
  const result = await host.call('campaign.reveal', {});
  if (!result.ok) showFailure(result.failure.message);
}

export function goOnInCopy(): Promise<boolean> {
  return enterWhenOpened(host.call('campaign.copy', {}));
}

export function reloadCampaign(): Promise<boolean> {
  return enterWhenOpened(host.call('campaign.reload', {}));
}

function chooseInBrowser(): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = FILE_EXTENSION;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  });
}
