import { type Result, unwrap } from '@warledger/shared/1-core/values/result';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { News, Opened, Payload, Replies, RequestName } from '@warledger/shared/6-app/host/contract';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { onTestFinished } from 'vitest';
import type { FileOptions } from '../files/campaign-file';
import type { LibraryPlace } from '../files/library-place';
import { CampaignHost } from '../host/campaign-host';
import type { Desktop } from '../host/desktop';

/** A host as a screen uses it, except that a failure is thrown. A second one on the same library is a restart. */
export class Hosted {
  readonly host: CampaignHost;
  readonly news: News[] = [];

  constructor(library: LibraryPlace | string, desktop?: Desktop, files?: FileOptions) {
    this.host = new CampaignHost({ library, desktop, files, tell: (news) => this.news.push(news) });
    onTestFinished(() => this.host.close());
  }

  /** Unless the payload says otherwise, it is asked of the open campaign as it stands. */
  async call<N extends RequestName>(name: N, payload: Payload<N> | object = {}): Promise<Replies[N]> {
    const campaign = await this.ask('campaign.revision', {});
    return this.ask(name, { campaign, revision: campaign?.revision, ...payload });
  }

  create(name = 'First'): Promise<Opened> {
    return this.call('library.create', { name, polities: [{ name: 'Aldmark', treasury: 20, income: 1 }] });
  }

  async war(): Promise<Campaign> {
    return new Campaign((await this.call('campaign.current'))?.records);
  }

  async act<N extends ActionName>(name: N, input: InputOf<N>): Promise<Replies['campaign.act']> {
    return this.call('campaign.act', { name, input, revision: (await this.call('campaign.current'))?.revision });
  }

  private async ask<N extends RequestName>(name: N, payload: object): Promise<Replies[N]> {
    return unwrap((await this.host.answer(name, payload)) as Result<Replies[N]>);
  }
}
