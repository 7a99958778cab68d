import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';

export function battleAt(war: War, battle: Id<'battle'>): { name: string; status: string } {
  return war.get(battle as never) as never;
}
