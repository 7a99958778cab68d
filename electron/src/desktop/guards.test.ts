import { EventEmitter } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { guardContents, guardSession, sandboxFault } from './guards';

function prevents(emitter, name, details = {}) {
  const event = { ...details, preventDefault: vi.fn() };
  emitter.emit(name, event);
  return event.preventDefault.mock.calls.length > 0;
}

function answerOf(setter, ...args) {
  const answer = vi.fn();
  setter.mock.calls[0][0](...args, answer);
  return answer.mock.calls[0][0];
}

describe('the session', () => {
  const session = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
    webRequest: { onBeforeRequest: vi.fn() },
  });
  guardSession(session);

  it.each([
    ['media', false],
    ['geolocation', false],
    ['notifications', false],
    ['clipboard-read', false],
    ['openExternal', false],
    ['clipboard-sanitized-write', true],
  ])('answers a request or a check for %s with %s', (permission, granted) => {
    expect(answerOf(session.setPermissionRequestHandler, null, permission)).toBe(granted);
    expect(session.setPermissionCheckHandler.mock.calls[0][0](null, permission)).toBe(granted);
  });

  it.each([
    ['app://warledger/assets/index.js', false],
    ['app://warledger.other/index.html', true],
    ['http://127.0.0.1/', true],
    ['ws://127.0.0.1/', true],
    ['file:///campaign.warledger', true],
  ])('cancels a request for %s: %s', (url, cancel) => {
    expect(answerOf(session.webRequest.onBeforeRequest, { url })).toEqual({ cancel });
  });

  it('downloads nothing, dictionaries included', () => {
    expect(prevents(session, 'will-download')).toBe(true);
    expect(session.setSpellCheckerEnabled).toHaveBeenCalledWith(false);
  });
});

describe('a page', () => {
  const here = 'app://warledger/table.html';
  const contents = Object.assign(new EventEmitter(), {
    getURL: () => here,
    setWindowOpenHandler: vi.fn(),
    setWebRTCIPHandlingPolicy: vi.fn(),
  });
  guardContents(contents);

  it('may load itself afresh', () => {
    expect(prevents(contents, 'will-frame-navigate', { url: here, isMainFrame: true })).toBe(false);
  });

  it.each([
    ['http://127.0.0.1/', true],
    ['file:///dropped.warledger', true],
    ['app://warledger/index.html', true],
    [here, false],
  ])('may not go to %s (main frame: %s)', (url, isMainFrame) => {
    expect(prevents(contents, 'will-frame-navigate', { url, isMainFrame })).toBe(true);
  });

  it('gets no window and no webview', () => {
    expect(contents.setWindowOpenHandler.mock.calls[0][0]({ url: here })).toEqual({ action: 'deny' });
    expect(prevents(contents, 'will-attach-webview')).toBe(true);
  });
});

it('refuses an AppImage whose launcher has turned the sandbox off', () => {
  const started = (...switches) => ({ hasSwitch: (name) => switches.includes(name) });
  expect(sandboxFault(started('no-sandbox'), { APPIMAGE: 'warledger.AppImage' })).toMatch(/sandbox.*\.deb/);
  expect(sandboxFault(started(), { APPIMAGE: 'warledger.AppImage' })).toBeNull();
});
