import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import type { SideIndex } from '@warledger/shared/engine/state';
import { signed } from '@warledger/shared/figures/format';
import { sceneEdge } from '@warledger/shared/scenes/battle-link';

/** What a battle's victory points give one side, in words, while they decide the PCs' ±4. */
export function talliedFor(war: War, battle: Id<'battle'>, side: SideIndex): string | undefined {
  const edge = sceneEdge(war, battle);
  if (!edge) return undefined;
  return edge.side === side
    ? `Victory points give ${signed(edge.amount)} OM and AC`
    : 'Victory points count for the other side';
}
