import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { sceneEdge } from '@warledger/shared/3-war/battle/victory-points';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { say } from '../../3-session/mirror/words';

/** What a battle's victory points give one side, in words, while they decide the PCs' ±4. */
export function talliedFor(war: War, battle: Id<'battle'>, side: SideIndex): string | undefined {
  const edge = sceneEdge(war, battle);
  if (!edge) return undefined;
  return edge.side === side
    ? say(`Victory points give ${signed(edge.amount)} OM and {ac}`)
    : 'Victory points count for the other side';
}
