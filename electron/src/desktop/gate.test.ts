import { describe, expect, it, vi } from 'vitest';
import { openGate } from './gate';

function gate(url = 'app://warledger/index.html#/army') {
  const window = { mainFrame: { url } };
  const host = { answer: vi.fn(async () => ({ ok: true, value: null })) };
  const ipc = { handle: vi.fn() };
  openGate(ipc, window, host);
  const ask = (from = {}) =>
    ipc.handle.mock.calls[0][1]({ sender: window, senderFrame: window.mainFrame, ...from }, 'campaign.undo', {});
  return { ask, host };
}

describe('the IPC gate', () => {
  it('passes a request from the main page to the host', async () => {
    const { ask, host } = gate();
    expect(await ask()).toEqual({ ok: true, value: null });
    expect(host.answer).toHaveBeenCalledWith('campaign.undo', {});
  });

  it.each([
    ['another window', undefined, { sender: {} }],
    ['a frame inside the page', undefined, { senderFrame: { url: 'app://warledger/index.html' } }],
    ['a frame that has gone', undefined, { senderFrame: null }],
    ['the table page', 'app://warledger/table.html', {}],
    ['a page of another origin', 'app://warledger.other/index.html', {}],
  ])('turns away %s', async (_, url, from) => {
    const { ask, host } = gate(url);
    expect(await ask(from)).toMatchObject({ ok: false });
    expect(host.answer).not.toHaveBeenCalled();
  });
});
