import { type HostEvent, isSameCampaign } from '@warledger/shared/6-app/host/contract';
import { host } from '../../1-base/host/host';
import { showFailure, showNotice } from '../../2-kit/notices';
import { keepPreferences } from './preferences';
import { learnRegion } from './region';
import { applyUpdate, enter, mirror, useSession } from './session';
import { inTurn } from './turns';
import { followUnsent } from './unsent';

const OUT_OF_STEP = 'This tab may not show the campaign as it stands, so nothing was printed, copied or saved from it.';

let connected = true;
let changesElsewhere = 0;

/** Picks up where the GM left off, and from then on follows whatever is opened or done in any window. */
export async function resume(): Promise<void> {
  const resumed = inTurn(async () => {
    const [result] = await Promise.all([host.call('campaign.current', {}), keepPreferences(), learnRegion()]);
    if (!result.ok) showFailure(result.failure.message);
    mirror(result.ok ? result.value : null);
  });
  host.listen(hear);
  await resumed;
}

/** Returns a test of whether the campaign has since been changed or exchanged by anything but this window's actions. */
export function watchForChangesElsewhere(): () => boolean {
  const before = changesElsewhere;
  return () => changesElsewhere !== before;
}

/** Whether what this window showed is the campaign as its host has it. If not, the window catches up where it can. */
export function confirmInStep(): Promise<boolean> {
  const changedElsewhere = watchForChangesElsewhere();
  return inTurn(async () => {
    await catchUp();
    return useSession.getState().inStep && !changedElsewhere();
  });
}

/** Asked before anything leaves the window, since an old state could show what the GM has just hidden. */
export async function mayHandOut(): Promise<boolean> {
  const confirmed = await confirmInStep();
  if (!confirmed) showFailure(OUT_OF_STEP);
  return confirmed;
}

function hear(event: HostEvent): void {
  if (event.type === 'failed') showFailure(event.message);
  else if (event.type === 'unsent') followUnsent(event);
  else if (event.type === 'disconnected') {
    connected = false;
    setInStep(false);
  } else if (event.type !== 'menu') {
    if (event.type === 'connected') connected = true;
    void inTurn(() => follow(event));
  }
}

async function follow(event: HostEvent): Promise<void> {
  const { file } = useSession.getState();
  if (event.type === 'opened') {
    changesElsewhere++;
    return enter(event.opened);
  }
  if (event.type === 'updated' && isSameCampaign(file, event.campaign)) {
    if (event.update.revision === file?.revision) return;
    if (event.update.previous === file?.revision) {
      changesElsewhere++;
      return applyUpdate(event.update);
    }
  }
  return catchUp();
}

async function catchUp(): Promise<void> {
  const { file } = useSession.getState();
  const standing = await host.call('campaign.revision', {});
  if (!standing.ok) return setInStep(false);
  if (!isSameCampaign(file, standing.value) || file?.revision !== standing.value?.revision) {
    setInStep(false);
    const current = await host.call('campaign.current', {});
    if (!current.ok) return;
    changesElsewhere++;
    if (isSameCampaign(file, current.value)) mirror(current.value);
    else {
      enter(current.value);
      if (file)
        showNotice(current.value ? 'Another tab has opened this campaign' : 'Another tab has closed the campaign');
    }
  }
  setInStep(connected);
}

function setInStep(inStep: boolean): void {
  if (inStep !== useSession.getState().inStep) useSession.setState({ inStep });
}
