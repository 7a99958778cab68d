import { unwrap } from '@warledger/shared/1-core/values/result';
import { CampaignHost } from '../../electron/src/host/campaign-host';
import type { App } from '../harness/app';
import type { DesktopDriver } from '../harness/desktop-driver';

export const SMALL_WAR = 'A Small War';

/** Starts the app on a campaign far lighter than the sample, which an emulated Electron would take a minute to play. */
export async function startOnSmallWar(desktop: App<DesktopDriver>): Promise<void> {
  const host = new CampaignHost({ library: desktop.library });
  unwrap(await host.answer('library.create', { name: SMALL_WAR, polities: [{ name: 'Aldmark', treasury: 20 }] }));
  await host.close();
  await (await desktop.start()).getByRole('link', { name: 'War room' }).waitFor();
}
