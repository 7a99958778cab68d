import { toBase64 } from '@exodus/bytes/base64.js';
import { notifications } from '@mantine/notifications';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { Payload } from '@warledger/shared/6-app/host/contract';
import { FILE_EXTENSION, textIn } from '@warledger/shared/6-app/journal/lines';
import { checkFileSize } from '@warledger/shared/6-app/journal/read';
import { checkSettingSize, SETTING_EXTENSION } from '@warledger/shared/6-app/setting/setting-file';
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
  const chosen = await chooseInBrowser(FILE_EXTENSION);
  return chosen ? importFile(chosen) : false;
}

export async function startFromSetting(): Promise<boolean> {
  if (host.kind === 'desktop') return settingFrom({});
  const chosen = await chooseInBrowser(SETTING_EXTENSION);
  return chosen ? openSettingFile(chosen) : false;
}

/** A campaign's file is imported, and anything else is taken for a setting. */
export function openDropped(file: File): Promise<boolean> {
  return file.name.toLowerCase().endsWith(FILE_EXTENSION) ? importFile(file) : openSettingFile(file);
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

async function importFile(file: File): Promise<boolean> {
  const bytes = await bytesOf(file, checkFileSize);
  return bytes ? importFrom({ file: { fileName: file.name, text: textIn(bytes) } }) : false;
}

async function openSettingFile(file: File): Promise<boolean> {
  const bytes = await bytesOf(file, checkSettingSize);
  return bytes ? settingFrom({ file: { fileName: file.name, base64: toBase64(bytes) } }) : false;
}

/** Null, once the GM has been told why, for a file that is too large or cannot be read. */
async function bytesOf(file: File, checkSize: (bytes: number, name: string) => void): Promise<Uint8Array | null> {
  const size = attempt(() => checkSize(file.size, file.name));
  const bytes = size.ok ? await file.arrayBuffer().catch(() => null) : null;
  if (!bytes) showFailure(size.ok ? `${file.name} cannot be read` : size.failure.message);
  return bytes && new Uint8Array(bytes);
}

function settingFrom(source: Payload<'library.setting'>): Promise<boolean> {
  return enterWhenOpened(showingWork('Reading the setting…', host.call('library.setting', source)));
}

function importFrom(source: Payload<'library.import'>): Promise<boolean> {
  return enterWhenOpened(showingWork('Importing a campaign…', host.call('library.import', source)));
}

/** A war of many years takes a second or two. Anything quicker passes without a word. */
export async function showingWork<T>(message: string, work: Promise<T>): Promise<T> {
  const notice = { id: message, message, loading: true, autoClose: false, withBorder: true, role: 'status' };
  const timer = setTimeout(() => notifications.show(notice), QUICK_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    notifications.hide(message);
  }
}

function chooseInBrowser(extension: string): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = extension;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  });
}
