import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { leaveUnit } from '../forces/duty';

/** Frees the unit and the office. The record stays, for the history that names it. */
export function leaveService(war: Draft, commander: Id<'commander'>, status: 'dead' | 'retired'): void {
  leaveUnit(war, commander);
  war.patch(commander, { status, office: null, captivity: null });
}

export function kill(war: Draft, commander: Id<'commander'>): void {
  leaveService(war, commander, 'dead');
}
