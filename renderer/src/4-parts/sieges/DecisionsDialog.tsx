import { Stack } from '@mantine/core';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { undecidedMeetings } from '@warledger/shared/3-war/marches/meetings';
import { standoffsOf } from '@warledger/shared/3-war/meetings/standoff';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import type { Siege } from '@warledger/shared/3-war/realm/sieges';
import { type ReactNode, useEffect } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog, useCloseDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { say } from '../../3-session/mirror/words';
import { MeetingPanel } from './MeetingPanel';
import { SiegePanel } from './SiegePanel';

/** Brings up each meeting and each offer of surrender that waits, if any does. */
export function openDecisions(): void {
  if (isWaiting(useSession.getState().war)) openDialog({ title: 'Before time goes on', size: 780 }, <Decisions />);
}

/** The choices at one spot, which may have no meeting: the GM may have stationed hostile units there. */
export function openMeeting(spot: Spot): void {
  openDialog({ title: say('Hostile {units} meet'), size: 780 }, <OneMeeting spot={spot} />);
}

function offersIn(war: War): Siege[] {
  return war.all('siege').filter(({ offered }) => offered);
}

function isWaiting(war: War): boolean {
  return undecidedMeetings(war).length + offersIn(war).length > 0;
}

function Decisions(): ReactNode {
  const war = useWar();
  return (
    <UntilSettled waiting={isWaiting(war)}>
      {undecidedMeetings(war).map((meeting) => (
        <MeetingPanel key={meeting.id} meeting={meeting} />
      ))}
      {offersIn(war).map((siege) => (
        <SiegePanel key={siege.id} siege={siege} />
      ))}
    </UntilSettled>
  );
}

function OneMeeting({ spot }: { spot: Spot }): ReactNode {
  const waiting = standoffsOf(useWar()).some((standoff) => standoff.spot === spot);
  return <UntilSettled waiting={waiting}>{waiting && <MeetingPanel meeting={{ spot }} />}</UntilSettled>;
}

/** Closes its dialog once nothing is left to decide, whichever window decided it. */
function UntilSettled({ waiting, children }: { waiting: boolean; children: ReactNode }): ReactNode {
  const close = useCloseDialog();
  useEffect(() => {
    if (!waiting) close?.();
  }, [waiting, close]);
  return (
    <>
      {/* The focus starts on no choice, so that a second Enter meant for the clock makes none. */}
      <Stack gap="sm" tabIndex={-1} data-autofocus style={{ outline: 'none' }}>
        {children}
      </Stack>
      <DialogButtons cancel="Decide later" />
    </>
  );
}
