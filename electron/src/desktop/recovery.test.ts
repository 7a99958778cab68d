import { EventEmitter } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { mailbox } from './mailbox';
import { keepAlive } from './recovery';

function watched(response) {
  const contents = Object.assign(new EventEmitter(), {
    reload: vi.fn(),
    send: vi.fn(),
    forcefullyCrashRenderer: vi.fn(),
    isDestroyed: () => false,
  });
  const window = { webContents: contents, close: vi.fn(), isDestroyed: () => false };
  const dialog = { showMessageBox: vi.fn(async () => ({ response })) };
  const send = mailbox(contents);
  keepAlive(window, dialog, (message) => send({ type: 'failed', message }));
  const happens = (name) =>
    Promise.all(contents.listeners(name).map((listener) => listener({}, { reason: 'crashed' })));
  return { contents, window, dialog, happens };
}

describe('a window that crashes', () => {
  it('is loaded again, and told why once it can hear', async () => {
    const { contents, dialog, happens } = watched();
    await happens('did-finish-load');
    await happens('render-process-gone');
    expect(contents.reload).toHaveBeenCalledOnce();
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
    expect(contents.send).not.toHaveBeenCalled();
    await happens('did-finish-load');
    expect(contents.send.mock.calls[0][1].message).toMatch(/^The window stopped \(crashed\) and was reopened/);
  });

  it('is not reopened for ever: the second time, the GM is asked', async () => {
    const { contents, window, happens } = watched(1);
    await happens('render-process-gone');
    await happens('render-process-gone');
    expect(contents.reload).toHaveBeenCalledOnce();
    expect(window.close).toHaveBeenCalledOnce();
  });
});

it.each([
  [0, 1],
  [1, 0],
])('a window that hangs is ended only if the GM says so (button %i)', async (response, ends) => {
  const { contents, happens } = watched(response);
  await happens('unresponsive');
  expect(contents.forcefullyCrashRenderer).toHaveBeenCalledTimes(ends);
});
