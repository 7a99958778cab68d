import { useSyncExternalStore } from 'react';

// The whole route lives in the hash, query included, so the address that the host gave the page never changes.

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function currentRoute(): string {
  return location.hash.slice(1) || '/';
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function routePart(part: 0 | 1): string {
  return location.hash.slice(1).split('?')[part] ?? '';
}

export function useRoutePath(): [string, typeof navigate] {
  return [useSyncExternalStore(subscribe, () => routePart(0) || '/'), navigate];
}

export function useRouteQuery(): string {
  return useSyncExternalStore(subscribe, () => routePart(1));
}
