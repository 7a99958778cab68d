import type { Result } from '@warledger/shared/campaign/result';
import type { Host, Payload, Replies, RequestName } from '@warledger/shared/host/contract';

type Bridge = Omit<Host, 'kind'>;

const UNREACHABLE =
  'Warledger’s host does not answer, so nothing can be saved. Start it again, and open the address that it prints.';

/** The secret is the first part of the page's path, which the hash routes leave alone. */
async function callOverHttp<N extends RequestName>(name: N, payload: Payload<N>): Promise<Result<Replies[N]>> {
  try {
    const response = await fetch(`/${location.pathname.split('/')[1]}/call`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name, payload }),
    });
    if (response.ok) return await response.json();
    return { ok: false, failure: { kind: 'failed', message: await response.text() } };
  } catch {
    return { ok: false, failure: { kind: 'failed', message: UNREACHABLE } };
  }
}

const bridge = (globalThis as { warledger?: Bridge }).warledger;

export const host: Host = bridge
  ? { kind: 'desktop', call: bridge.call, listen: bridge.listen }
  : // A browser has no native menus, and no double-clicked files to report.
    { kind: 'browser', call: callOverHttp, listen: () => () => undefined };
