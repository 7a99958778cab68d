import type { LibraryEntry, MenuCommand } from '@warledger/shared/6-app/host/contract';
import { campaignTitle } from '@warledger/shared/6-app/host/file-names';
import type { MenuItemConstructorOptions as Item } from 'electron';

const RECENT_SHOWN = 10;
const SIZING: Item[] = [
  { role: 'zoomIn' },
  { role: 'zoomOut' },
  { role: 'resetZoom' },
  // The roles' own keys leave out the number pad, and the plus key without Shift.
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
  { role: 'togglefullscreen' },
];

/** The players see no list of campaigns, and their keys undo nothing. */
export const TABLE_MENU: Item[] = [{ label: '&View', submenu: [...SIZING, { role: 'close' }] }];

interface MenuState {
  platform: NodeJS.Platform;
  campaignOpen: boolean;
  tableInFront: boolean;
  recent: Pick<LibraryEntry, 'name' | 'path'>[];
  /** Under `npm run dev` the developer tools are offered. */
  developing: boolean;
}

interface MenuHandlers {
  command(command: MenuCommand): void;
  openFile(path: string): void;
}

function recentItems({ recent }: MenuState, handlers: MenuHandlers): Item[] {
  if (recent.length === 0) return [{ label: 'No campaigns yet', enabled: false }];
  return recent.slice(0, RECENT_SHOWN).map(({ name, path }) => ({
    // A lone ampersand would mark a shortcut key and vanish.
    label: campaignTitle(name, path).replaceAll('&', '&&'),
    toolTip: path,
    click: () => handlers.openFile(path),
  }));
}

export function menuTemplate(state: MenuState, handlers: MenuHandlers): Item[] {
  const mac = state.platform === 'darwin';
  // macOS has one menu bar, whichever window is in front.
  if (mac && state.tableInFront) return [{ role: 'appMenu' }, ...TABLE_MENU, { role: 'windowMenu' }];
  const enabled = state.campaignOpen;
  const separator: Item = { type: 'separator' };
  const only = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);
  const command = (id: MenuCommand, label: string, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => handlers.command(id),
  });

  const file: Item[] = [
    command('new', '&New Campaign…', 'CmdOrCtrl+N'),
    command('setting', 'New from a &Setting…'),
    command('open', '&Open…', 'CmdOrCtrl+O'),
    { id: 'recent', label: 'Open &Recent', submenu: recentItems(state, handlers) },
    separator,
    command('import', '&Import a Campaign…'),
    { ...command('export', '&Export the Campaign…', 'CmdOrCtrl+E'), enabled },
    { ...command('saveSetting', 'Save &as a Setting…'), enabled },
    { ...command('backups', '&Backups…'), enabled },
    separator,
    { ...command('close', '&Close the Campaign'), enabled },
    mac ? { role: 'close' } : { role: 'quit' },
  ];
  // Undo and Redo stay enabled with no campaign, because they also edit text.
  const edit: Item[] = [
    command('undo', '&Undo', 'CmdOrCtrl+Z'),
    command('redo', '&Redo', state.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ];
  const view: Item[] = [
    { ...command('palette', '&Find Anything…', 'CmdOrCtrl+K'), enabled },
    separator,
    ...SIZING,
    ...only(state.developing, separator, { role: 'reload' }, { role: 'toggleDevTools' }),
  ];

  return [
    ...only(mac, { role: 'appMenu' }),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    mac ? { role: 'windowMenu' } : { label: '&Help', submenu: [{ role: 'about' }] },
  ];
}

/** The right-click menu: nothing, unless there is text to work on. */
export function contextTemplate({ isEditable, selectionText }: { isEditable: boolean; selectionText: string }): Item[] {
  if (isEditable) return [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];
  return selectionText ? [{ role: 'copy' }] : [];
}
