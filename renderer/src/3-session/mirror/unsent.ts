import { type CampaignRef, isSameCampaign, type News } from '@warledger/shared/6-app/host/contract';
import { type UnsentEdit, type UnsentWork, withEdit } from '@warledger/shared/6-app/host/unsent';
import { useMemo } from 'react';
import { create } from 'zustand';
import { host } from '../../1-base/host/host';
import { showFailure } from '../../2-kit/notices';

// What the GM has entered for the campaign on screen and not yet played. The host keeps it, outside the journal.

const THIS_WINDOW = crypto.randomUUID();

const useWork = create<{ work: UnsentWork }>(() => ({ work: [] }));
let campaign: CampaignRef | null = null;
/** Edits that the host has not acknowledged, oldest first. */
let waiting: UnsentEdit[] = [];
let sending = false;
let warned = false;

export function useUnsent<T>(key: string): T | undefined {
  const json = useWork(({ work }) => jsonAt(work, key));
  return useMemo(() => parsed<T>(json), [json]);
}

export function readUnsent<T>(key: string): T | undefined {
  return parsed(jsonAt(useWork.getState().work, key));
}

/** `value` is anything that JSON can hold. It shows at once, and is saved behind. */
export function keepUnsent(key: string, value: unknown): void {
  waiting = waiting.filter((each) => !('key' in each && each.key === key));
  edit({ key, json: JSON.stringify(value ?? null) });
}

/** Forgets every key that starts with the prefix. */
export function forgetUnsent(prefix: string): void {
  edit({ forget: prefix });
}

/** Takes up a campaign's work as the host has it. */
export function takeUnsent(shown: CampaignRef, work: UnsentWork): void {
  if (!isSameCampaign(campaign, shown)) waiting = [];
  campaign = shown;
  show(work);
}

export function followUnsent(news: Extract<News, { type: 'unsent' }>): void {
  if (news.from === THIS_WINDOW || !isSameCampaign(campaign, news.campaign)) return;
  show(news.edits.reduce(withEdit, useWork.getState().work));
}

function show(work: UnsentWork): void {
  useWork.setState({ work: waiting.reduce(withEdit, work) });
}

function edit(change: UnsentEdit): void {
  waiting.push(change);
  useWork.setState(({ work }) => ({ work: withEdit(work, change) }));
  if (!sending) void send();
}

/** One request at a time, so that they arrive in order. Edits that the host did not get go again with the next. */
async function send(): Promise<void> {
  sending = true;
  while (waiting.length > 0) {
    const edits = [...waiting];
    const result = await host.call('unsent.edit', { edits, from: THIS_WINDOW });
    if (!result.ok && !warned) showFailure(result.failure.message, 'What you have entered will not outlast a restart');
    warned = !result.ok;
    if (!result.ok && result.failure.kind === 'unanswered') break;
    waiting = waiting.filter((each) => !edits.includes(each));
  }
  sending = false;
}

function jsonAt(work: UnsentWork, key: string): string | undefined {
  return work.find((entry) => entry.key === key)?.json;
}

function parsed<T>(json: string | undefined): T | undefined {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}
