import { host } from '../../1-base/host/host';
import { showFailure } from '../../2-kit/notices';

/** Opens the players' display. It can reach neither the host nor this window, and is fed by a BroadcastChannel. */
export async function openTableWindow(): Promise<void> {
  if (host.kind === 'browser') {
    window.open('/table.html', '_blank', 'noopener,noreferrer,popup,width=1280,height=720');
    return;
  }
  const result = await host.call('table.open', {});
  if (!result.ok) showFailure(result.failure.message);
}
