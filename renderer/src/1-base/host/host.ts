import { CAMPAIGN_REQUESTS, type CampaignRef, type Host } from '@warledger/shared/6-app/host/contract';
import { callOverHttp, listenOverHttp } from './over-http';

type Bridge = Omit<Host, 'kind'>;

const bridge = (globalThis as { warledger?: Bridge }).warledger;
const { call, listen }: Bridge = bridge ?? { call: callOverHttp, listen: listenOverHttp };

let campaign: CampaignRef | null = null;

/** From now on every request about a campaign names this one, which is the one on screen. */
export function nameInRequests(shown: CampaignRef | null): void {
  campaign = shown && { campaignId: shown.campaignId, path: shown.path };
}

export const host: Host = {
  kind: bridge ? 'desktop' : 'browser',
  call: (name, payload) => call(name, name in CAMPAIGN_REQUESTS ? { campaign, ...payload } : payload),
  listen,
};
