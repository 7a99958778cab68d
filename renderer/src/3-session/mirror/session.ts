import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Result } from '@warledger/shared/1-core/values/result';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { Kind, RecordOf } from '@warledger/shared/3-war/campaign/records';
import { War } from '@warledger/shared/3-war/campaign/war';
import type { Opened, Update } from '@warledger/shared/6-app/host/contract';
import { isPresent } from '@warledger/shared/6-app/registry/schemas';
import { create } from 'zustand';
import { host, nameInRequests } from '../../1-base/host/host';
import { navigate } from '../../1-base/routes/location';
import { closeDialogs } from '../../2-kit/dialogs';
import { clearFailures, showFailure } from '../../2-kit/notices';
import { inTurn } from './turns';
import { takeUnsent } from './unsent';

/** A new one is made for each revision, so that a memo keyed on it is worked out again. */
export class Mirror extends War {
  constructor(readonly campaign: Campaign) {
    super();
  }

  find<K extends Kind>(id: Id<K>): RecordOf<K> | undefined {
    return this.campaign.find(id);
  }

  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    return this.campaign.all(kind);
  }
}

interface Session {
  /** False until the host has said whether a campaign is open. */
  ready: boolean;
  file: Omit<Opened, 'records' | 'unsent'> | null;
  war: Mirror;
  /** What was last done, undone or redone since the campaign was opened. */
  last: Pick<Update, 'how' | 'label'> | null;
  /** False while this window is cut off from its host or catching up. What it shows may then be out of date. */
  inStep: boolean;
}

export const useSession = create<Session>(() => ({
  ready: false,
  file: null,
  war: new Mirror(new Campaign()),
  last: null,
  inStep: true,
}));

const listeners = new Set<(update: Update) => void>();

/** Hears of each stored change, history records included. Returns the way to stop. */
export function onUpdate(listener: (update: Update) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function applyUpdate(update: Update): void {
  const { file, war } = useSession.getState();
  if (!file) return;
  const { change, revision, undo, redo, how, label } = update;
  war.campaign.apply({ put: change.put.filter(({ id }) => isPresent(id)), del: change.del.filter(isPresent) });
  useSession.setState({ file: { ...file, revision, undo, redo }, war: new Mirror(war.campaign), last: { how, label } });
  for (const listener of listeners) listener(update);
}

/** Takes the host's word for the whole campaign, and stays on the same screen. */
export function mirror(opened: Opened | null): void {
  nameInRequests(opened);
  if (!opened) {
    useSession.setState({ ready: true, file: null, last: null });
    return;
  }
  const { records, unsent, ...file } = opened;
  takeUnsent(file, unsent);
  useSession.setState({ ready: true, file, war: new Mirror(new Campaign(records)), last: null });
}

/** Turns the screens to a campaign that the host has opened, or to the library. */
export function enter(opened: Opened | null): void {
  closeDialogs();
  clearFailures();
  navigate('/');
  mirror(opened);
}

/** Enters what a request opens, or says why it could not. A null reply is a cancelled dialog. */
export function enterWhenOpened(
  request: Promise<Result<Opened | null>>,
  onFailure: (message: string) => void = showFailure,
): Promise<boolean> {
  return inTurn(async () => {
    const result = await request;
    if (!result.ok) onFailure(result.failure.message);
    else if (result.value) enter(result.value);
    return result.ok;
  });
}

export function leave(): Promise<void> {
  return inTurn(async () => {
    if (!useSession.getState().file) return;
    const result = await host.call('campaign.close', {});
    if (result.ok) enter(null);
    else showFailure(result.failure.message);
  });
}

export function goOnInCopy(): Promise<boolean> {
  return enterWhenOpened(host.call('campaign.copy', {}));
}

export function reloadCampaign(): Promise<boolean> {
  return enterWhenOpened(host.call('campaign.reload', {}));
}
