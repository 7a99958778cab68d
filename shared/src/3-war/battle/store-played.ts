import { type Lapse, lapseOrders } from '../../2-rules/engine/lapse';
import type { PhaseLog } from '../../2-rules/engine/log';
import type { Played } from '../../2-rules/engine/play';
import type { Order, Progress } from '../../2-rules/engine/state';
import type { Draft } from '../campaign/draft';
import { aftermathSeed } from './aftermath-seed';
import type { BegunBattle } from './records';
import { withoutSceneEdge } from './state';

/**
 * Stores what the engine played: each phase as a record that is never rewritten, where the battle now stands, and
 * those of the orders that can still be carried out. `lapsedBefore` are the notes on orders that never came to be played.
 */
export function storePlayed(
  war: Draft,
  battle: BegunBattle,
  { state, logs }: Played,
  standing: readonly Order[],
  lapsedBefore: Lapse[] = [],
): BegunBattle {
  const { progress } = state;
  const soFar = war.get(battle.progressId);
  const { orders, lapses } = lapseOrders(state, standing);
  const phases = withLapses(logs.length > 0 ? logs : [emptyLog(soFar.progress)], lapsedBefore, lapses)
    .filter(({ events }) => events.length > 0)
    .map((log) => war.add('phase', log).id);
  const hpByRound = [...soFar.hpByRound];
  for (const { round, phase, hp } of logs) if (phase === 'ranged' || phase === 'melee') hpByRound[round] = hp;
  if (progress.result) hpByRound[progress.round] = progress.units.map(({ hp }) => hp);
  war.put({ ...soFar, progress, orders, phases: [...soFar.phases, ...phases], hpByRound });
  return war.put({
    ...battle,
    status: progress.result ? 'ended' : 'open',
    ...(progress.result && { aftermathSeed: aftermathSeed(war, battle.id) }),
    setup: withoutSceneEdge(war, battle, state.setup),
  });
}

/** A Ranged phase in which nobody shoots leaves no log of its own. */
function emptyLog({ round, phase, units }: Progress): PhaseLog {
  return { round, phase, events: [], hp: units.map(({ hp }) => hp) };
}

function withLapses(logs: readonly PhaseLog[], before: Lapse[], after: Lapse[]): PhaseLog[] {
  return logs.map((log, place) => ({
    ...log,
    events: [...(place === 0 ? before : []), ...log.events, ...(place === logs.length - 1 ? after : [])],
  }));
}
