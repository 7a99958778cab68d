import type { Id } from '@warledger/shared/campaign/ids';
import { useCallback } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useSession } from '../session/session';

/** Enough for every phase of the last few battles. */
const MOST_KEPT = 300;

type Held = [key: string, draft: unknown][];

const useDrafts = create<{ held: Held }>()(persist(() => ({ held: [] as Held }), { name: 'warledger-battle-drafts' }));

function prefixOf(battle: Id<'battle'>): string {
  return `${useSession.getState().file?.path} ${battle} `;
}

/**
 * Orders, dice or choices that have been entered and not yet played. `slot` names the moment that they are for,
 * so they outlive a visit to another screen or a restart, and undoing a phase brings them back.
 */
export function useDraft<T>(battle: Id<'battle'>, slot: string, blank: T): [T, (draft: T) => void] {
  const key = prefixOf(battle) + slot;
  const keep = useCallback(
    (draft: T): void => {
      const others = useDrafts.getState().held.filter(([each]) => each !== key);
      useDrafts.setState({ held: [[key, draft], ...others.slice(0, MOST_KEPT)] });
    },
    [key],
  );
  return [useDrafts(({ held }) => (held.find(([each]) => each === key)?.[1] as T | undefined) ?? blank), keep];
}

export function forgetDrafts(battle: Id<'battle'>): void {
  useDrafts.setState(({ held }) => ({ held: held.filter(([key]) => !key.startsWith(prefixOf(battle))) }));
}
