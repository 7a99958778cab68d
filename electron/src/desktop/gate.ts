import type { Result } from '@warledger/shared/1-core/values/result';
import type { IpcMain, IpcMainInvokeEvent, WebContents } from 'electron';
import type { CampaignHost } from '../host/campaign-host';
import { isPage, MAIN_PAGE } from './addresses';
import { REQUEST_CHANNEL } from './channels';

const STRANGER: Result<never> = {
  ok: false,
  failure: { kind: 'failed', message: 'Only the main window may ask this of Warledger.' },
};

function comesFrom({ sender, senderFrame }: IpcMainInvokeEvent, trusted: WebContents): boolean {
  return sender === trusted && senderFrame === trusted.mainFrame && isPage(senderFrame.url, MAIN_PAGE);
}

/** The one way from a page into the main process. The gate checks who asks; the host checks what is asked. */
export function openGate(ipc: IpcMain, trusted: WebContents, host: Pick<CampaignHost, 'answer'>): void {
  ipc.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) =>
    comesFrom(event, trusted) ? host.answer(name, payload) : STRANGER,
  );
}
