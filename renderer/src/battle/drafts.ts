import type { Id } from '@warledger/shared/campaign/ids';
import { create } from 'zustand';
import { useSession } from '../session/session';

const useDrafts = create<{ held: Map<string, unknown> }>(() => ({ held: new Map() }));

function prefixOf(battle: Id<'battle'>): string {
  return `${useSession.getState().file?.path} ${battle} `;
}

/**
 * Orders, dice or choices that have been entered and not yet played. `slot` names the moment that they are for,
 * so they outlive a visit to another screen, and undoing a phase brings them back.
 */
export function useDraft<T>(battle: Id<'battle'>, slot: string, blank: T): [T, (draft: T) => void] {
  const key = prefixOf(battle) + slot;
  return [
    useDrafts(({ held }) => (held.get(key) as T | undefined) ?? blank),
    (draft) => useDrafts.setState(({ held }) => ({ held: new Map(held).set(key, draft) })),
  ];
}

export function forgetDrafts(battle: Id<'battle'>): void {
  useDrafts.setState(({ held }) => ({ held: new Map([...held].filter(([key]) => !key.startsWith(prefixOf(battle)))) }));
}
