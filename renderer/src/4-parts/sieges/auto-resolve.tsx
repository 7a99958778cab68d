import { Button, Checkbox, Stack, Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Fought } from '@warledger/shared/3-war/auto-resolve/fight';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { closeDialogs, openDialog } from '../../2-kit/dialogs';
import { type ActOptions, act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { reportRoute } from '../history/subjects';

export const RESOLVE_HINT =
  'The built-in commander plays both sides, and the aftermath is applied. One Undo takes it back';

/** One click, so the app rolls every die, even for a GM who types them. */
const APP_ROLLS: ActOptions = { typed: { answers: [], ask: false } };

export async function resolveBattle(battle: Id<'battle'>): Promise<Fought | null> {
  return (await act('battle.resolve', { battle }, APP_ROLLS))?.value ?? null;
}

export async function resolveMeeting(meeting: InputOf<'meeting.resolve'>): Promise<Fought | null> {
  return (await act('meeting.resolve', meeting, APP_ROLLS))?.value ?? null;
}

export function tellOutcome(fought: Fought | null): void {
  if (fought) openDialog({ title: 'The battle is over', size: 520 }, <Outcome fought={fought} />);
}

export function turnToReport(fought: Fought | null): void {
  if (!fought) return;
  closeDialogs();
  navigate(reportRoute(fought.report));
}

function Outcome({ fought }: { fought: Fought }): ReactNode {
  const { autoResolves = false } = useWar().settings;
  return (
    <>
      <Stack gap="sm" tabIndex={-1} data-autofocus style={{ outline: 'none', overflowWrap: 'anywhere' }}>
        <Text role="status">{fought.news}</Text>
        <Checkbox
          label="Fight battles without players by themselves, as time passes"
          checked={autoResolves}
          onChange={({ currentTarget }) => act('campaign.setAutoResolve', { on: currentTarget.checked })}
        />
      </Stack>
      <DialogButtons cancel="Done">
        <Button onClick={() => turnToReport(fought)}>Read the report</Button>
      </DialogButtons>
    </>
  );
}
