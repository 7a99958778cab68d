import { Campaign } from '@warledger/shared/campaign/campaign';
import type { Id } from '@warledger/shared/campaign/ids';
import { isPresent, type Kind, type RecordOf } from '@warledger/shared/campaign/records';
import type { Result } from '@warledger/shared/campaign/result';
import { War } from '@warledger/shared/campaign/war';
import type { Opened, Update } from '@warledger/shared/host/contract';
import { create } from 'zustand';
import { navigate } from '../app/location';
import { host } from '../host/host';
import { closeDialogs } from '../kit/dialogs';
import { showFailure } from '../kit/notices';

/** A new one is made for each revision, so that a memo keyed on it is worked out again. */
class Mirror extends War {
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
  file: Omit<Opened, 'records'> | null;
  war: Mirror;
}

export const useSession = create<Session>(() => ({ ready: false, file: null, war: new Mirror(new Campaign()) }));

const listeners = new Set<(update: Update) => void>();

/** Hears of each stored change, history records included. Returns the way to stop. */
export function onUpdate(listener: (update: Update) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function applyUpdate(update: Update): void {
  const { file, war } = useSession.getState();
  if (!file) return;
  const { change, revision, undo, redo } = update;
  war.campaign.apply({ put: change.put.filter(({ id }) => isPresent(id)), del: change.del.filter(isPresent) });
  useSession.setState({ file: { ...file, revision, undo, redo }, war: new Mirror(war.campaign) });
  for (const listener of listeners) listener(update);
}

function mirror(opened: Opened | null): void {
  if (!opened) {
    useSession.setState({ ready: true, file: null });
    return;
  }
  const { records, ...file } = opened;
  useSession.setState({ ready: true, file, war: new Mirror(new Campaign(records)) });
}

/** Turns the screens to a campaign that the host has opened, or to the library. */
export function enter(opened: Opened | null): void {
  closeDialogs();
  navigate('/');
  mirror(opened);
}

/** Enters what a request opens, or shows why it could not. A null reply is a cancelled dialog. */
export async function enterWhenOpened(request: Promise<Result<Opened | null>>): Promise<boolean> {
  const result = await request;
  if (!result.ok) showFailure(result.failure.message);
  else if (result.value) enter(result.value);
  return result.ok;
}

export async function leave(): Promise<void> {
  const result = await host.call('campaign.close', {});
  if (result.ok) enter(null);
  else showFailure(result.failure.message);
}

/** Picks up where the GM left off, and follows what the host opens from then on. */
export async function resume(): Promise<void> {
  host.listen((event) => {
    if (event.type === 'opened') enter(event.opened);
    if (event.type === 'failed') showFailure(event.message);
  });
  const result = await host.call('campaign.current', {});
  if (!result.ok) showFailure(result.failure.message);
  mirror(result.ok ? result.value : null);
}
