import type { Result } from '@warledger/shared/1-core/values/result';
import type { Delivery, TextFile } from '@warledger/shared/6-app/host/contract';
import { host } from '../../1-base/host/host';
import { showFailure, showNotice } from '../../2-kit/notices';
import { mayHandOut } from '../mirror/following';
import { systemLocale } from '../mirror/region';

/** Long enough for the browser to have begun the download. */
const DOWNLOAD_LINK_MS = 60_000;

/** Saves through a dialog, or as a download. The host makes the name safe. False if nothing was saved. */
export async function saveText(fileName: string, text: string): Promise<boolean> {
  return (await mayHandOut()) && receive(host.call('file.save', { fileName, text }));
}

/** `write` hands the locale to `toCsv`, which chooses the separator by it. */
export function saveCsv(name: string, write: (locale: string) => string): Promise<boolean> {
  return saveText(`${name}.csv`, write(systemLocale()));
}

/** Tells the GM what became of a file that the host was asked for. */
export async function receive(request: Promise<Result<Delivery>>): Promise<boolean> {
  const result = await request;
  if (!result.ok) {
    showFailure(result.failure.message);
    return false;
  }
  const delivery = result.value;
  if (delivery.kind === 'download') download(delivery);
  if (delivery.kind === 'saved') showNotice(`Saved ${delivery.path}`);
  return delivery.kind !== 'cancelled';
}

function download({ fileName, text }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LINK_MS);
}
