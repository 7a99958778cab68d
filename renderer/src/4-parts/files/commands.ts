import { notifications } from '@mantine/notifications';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { Payload } from '@warledger/shared/6-app/host/contract';
import { FILE_EXTENSION } from '@warledger/shared/6-app/journal/lines';
import { checkFileSize } from '@warledger/shared/6-app/journal/read';
import { host } from '../../1-base/host/host';
import { showFailure } from '../../2-kit/notices';
import { receive } from '../../3-session/delivery/saving';
import { enterWhenOpened } from '../../3-session/mirror/session';

const QUICK_MS = 700;

export function exportCampaign(): Promise<boolean> {
  return receive(showingWork('Exporting the campaign…', host.call('campaign.export', {})));
}

/** Checks a file from elsewhere, and opens a copy of it in the library. */
export async function importCampaign(): Promise<boolean> {
  if (host.kind === 'desktop') return importFrom({});
  const chosen = await chooseInBrowser();
  if (!chosen) return false;
  const size = attempt(() => checkFileSize(chosen.size, chosen.name));
  if (!size.ok) {
    showFailure(size.failure.message);
    return false;
  }
  return importFrom({ file: { fileName: chosen.name, text: await chosen.text() } });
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

function importFrom(source: Payload<'library.import'>): Promise<boolean> {
  return enterWhenOpened(showingWork('Importing a campaign…', host.call('library.import', source)));
}

/** A war of many years takes a second or two. Anything quicker passes without a word. */
async function showingWork<T>(message: string, work: Promise<T>): Promise<T> {
  const notice = { id: message, message, loading: true, autoClose: false, withBorder: true, role: 'status' };
  const timer = setTimeout(() => notifications.show(notice), QUICK_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    notifications.hide(message);
  }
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
