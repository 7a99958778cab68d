/** The only two IPC channels: a screen's requests, and what the host tells it unasked. */
export const REQUEST_CHANNEL = 'warledger:request';
export const EVENT_CHANNEL = 'warledger:event';
