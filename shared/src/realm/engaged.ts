import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';

// No battle can be opened yet, so nobody is held by one.

export function openBattles(_war: War): { name: string }[] {
  return [];
}

export function battleOf(war: War, _unit: Id<'unit'>): { name: string } | undefined {
  return openBattles(war)[0];
}
