import { type HotkeyItem, useHotkeys } from '@mantine/hooks';
import { spotlight } from '@mantine/spotlight';
import type { MenuCommand } from '@warledger/shared/6-app/host/contract';
import { useEffect } from 'react';
import { host } from '../1-base/host/host';
import { navigate } from '../1-base/routes/location';
import { isDialogOpen } from '../2-kit/dialogs';
import { redo, undo } from '../3-session/mirror/act';
import { leave, useSession } from '../3-session/mirror/session';
import { dieBoxes } from '../4-parts/battle/DieBox';
import { openBackups } from '../4-parts/files/Backups';
import { exportCampaign, importCampaign, openCampaignFile, startFromSetting } from '../4-parts/files/commands';
import { saveSetting } from '../4-parts/files/SaveSetting';
import { openNewCampaign } from '../5-screens/library/NewCampaignForm';
import { screensOf } from './screens';

/** A dialog may be showing the very record that a shortcut would take away. */
function unlessInDialog(run: () => unknown): () => void {
  return () => isDialogOpen() || run();
}

function inCampaign(run: () => unknown): () => void {
  return unlessInDialog(() => useSession.getState().file && run());
}

const COMMANDS: Record<MenuCommand, () => void> = {
  new: unlessInDialog(openNewCampaign),
  setting: unlessInDialog(startFromSetting),
  open: unlessInDialog(openCampaignFile),
  import: unlessInDialog(importCampaign),
  export: inCampaign(exportCampaign),
  saveSetting: inCampaign(saveSetting),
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

/** Playing a step puts the focus in the next die's box, where there is no text to undo yet. */
function undoFromDieBox(event: KeyboardEvent): void {
  if (!dieBoxes().some((box) => box === event.target && box.value === '')) return;
  event.preventDefault();
  COMMANDS.undo();
}

/** The keys and the native menus, which ask for the same things. */
export function useShortcuts(): void {
  // In a text field these keys belong to the text.
  useHotkeys([['mod+Z', COMMANDS.undo], ['mod+shift+Z', COMMANDS.redo], ['mod+Y', COMMANDS.redo], ...SCREEN_KEYS]);
  useHotkeys(
    [
      ['mod+K', COMMANDS.palette],
      ['mod+Z', undoFromDieBox, { preventDefault: false }],
    ],
    [],
  );
  useEffect(() => host.listen((event) => event.type === 'menu' && COMMANDS[event.command]()), []);
}
