import type { Id } from '@warledger/shared/1-core/values/ids';
import { useCallback } from 'react';
import { forgetUnsent, keepUnsent, useUnsent } from '../../3-session/mirror/unsent';

/**
 * Orders, dice or choices that have been entered and not yet played. `slot` names the moment that they are for,
 * so they outlive a visit to another screen or a restart, and undoing a phase brings them back.
 */
export function useDraft<T>(battle: Id<'battle'>, slot: string, blank: T): [T, (draft: T) => void] {
  const key = `${battle} ${slot}`;
  const keep = useCallback((draft: T): void => keepUnsent(key, draft), [key]);
  return [useUnsent<T>(key) ?? blank, keep];
}

export function forgetDrafts(battle: Id<'battle'>): void {
  forgetUnsent(`${battle} `);
}
