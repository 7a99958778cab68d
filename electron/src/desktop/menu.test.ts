import { MENU_COMMANDS } from '@warledger/shared/6-app/host/contract';
import { expect, it, vi } from 'vitest';
import { menuTemplate } from './menu';

function menu(state) {
  const handlers = { command: vi.fn(), openFile: vi.fn() };
  const template = menuTemplate({ platform: 'linux', campaignOpen: true, recent: [], ...state }, handlers);
  return { items: template.flatMap(({ submenu = [] }) => submenu), handlers };
}

it.each(['linux', 'darwin', 'win32'])('offers every command, and no developer tools, on %s', (platform) => {
  const { items, handlers } = menu({ platform });
  for (const item of items) item.click?.();
  expect(handlers.command.mock.calls.flat().sort()).toEqual([...MENU_COMMANDS].sort());
  expect(items.map(({ role }) => role)).not.toContain('toggleDevTools');
});

it('greys what needs a campaign while none is open', () => {
  const greyed = menu({ campaignOpen: false }).items.filter(({ enabled }) => enabled === false);
  expect(greyed.map(({ id }) => id)).toEqual(['export', 'saveSetting', 'backups', 'close', 'palette']);
});

it('lists a recent campaign under its name and its file’s, ampersand and all', () => {
  const { items, handlers } = menu({ recent: [{ name: 'Salt & Iron', path: 'salt.warledger' }] });
  const [entry] = items.find(({ id }) => id === 'recent').submenu;
  entry.click();
  expect(entry.label).toBe('Salt && Iron (salt.warledger)');
  expect(handlers.openFile).toHaveBeenCalledWith('salt.warledger');
});

it('offers nothing of the GM’s while the table display is in front on macOS', () => {
  const { items, handlers } = menu({ platform: 'darwin', tableInFront: true });
  for (const item of items) item.click?.();
  expect(handlers.command).not.toHaveBeenCalled();
  expect(items.map(({ role }) => role)).toContain('zoomIn');
});

it('zooms in on the plus key without Shift', () => {
  expect(menu({}).items).toContainEqual(expect.objectContaining({ role: 'zoomIn', accelerator: 'CmdOrCtrl+=' }));
});
