import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import { leaveUnit } from './duty';

/** Frees the unit and the office. The record stays, for the history that names it. */
export function leaveService(war: Draft, commander: Id<'commander'>, status: 'dead' | 'retired'): void {
  leaveUnit(war, commander);
  war.patch(commander, { status, office: null, captivity: null });
}

export function kill(war: Draft, commander: Id<'commander'>): void {
  leaveService(war, commander, 'dead');
}
