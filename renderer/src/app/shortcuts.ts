import { type HotkeyItem, useHotkeys } from '@mantine/hooks';
import { spotlight } from '@mantine/spotlight';
import type { MenuCommand } from '@warledger/shared/host/contract';
import { useEffect } from 'react';
import { openBackups } from '../files/Backups';
import { exportCampaign, importCampaign, openCampaignFile } from '../files/commands';
import { host } from '../host/host';
import { isDialogOpen } from '../kit/dialogs';
import { openNewCampaign } from '../library/NewCampaignForm';
import { redo, undo } from '../session/act';
import { leave, useSession } from '../session/session';
import { navigate } from './location';
import { screensOf } from './screens';

export const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

/** A dialog may be showing the very record that a shortcut would take away. */
function unlessInDialog(run: () => unknown): () => void {
  return () => isDialogOpen() || run();
}

function inCampaign(run: () => unknown): () => void {
  return unlessInDialog(() => useSession.getState().file && run());
}

const COMMANDS: Record<MenuCommand, () => void> = {
  new: unlessInDialog(openNewCampaign),
  open: unlessInDialog(openCampaignFile),
  import: unlessInDialog(importCampaign),
  export: inCampaign(exportCampaign),
  backups: unlessInDialog(openBackups),
  close: inCampaign(leave),
  undo: inCampaign(undo),
  redo: inCampaign(redo),
  palette: inCampaign(spotlight.open),
};

const SCREEN_KEYS = [...'1234567890'].map(
  (digit, place): HotkeyItem => [
    `alt+Digit${digit}`,
    inCampaign(() => navigate(screensOf(useSession.getState().war.settings)[place]?.path ?? '/')),
    { usePhysicalKeys: true, preventDefault: true },
  ],
);

/** The keys and the native menus, which ask for the same things. */
export function useShortcuts(): void {
  // In a text field these keys belong to the text.
  useHotkeys([['mod+Z', COMMANDS.undo], ['mod+shift+Z', COMMANDS.redo], ['mod+Y', COMMANDS.redo], ...SCREEN_KEYS]);
  useHotkeys([['mod+K', COMMANDS.palette]], []);
  useEffect(() => host.listen((event) => event.type === 'menu' && COMMANDS[event.command]()), []);
}
