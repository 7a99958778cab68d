import type { Draft } from '../campaign/draft';
import type { Played } from '../engine/play';
import type { Order } from '../engine/state';
import type { BegunBattle } from './records';
import { withoutSceneEdge } from './state';

/** Stores what the engine played: each phase as a record that is never rewritten, and where the battle now stands. */
export function keep(war: Draft, battle: BegunBattle, { state, logs }: Played, orders: Order[]): BegunBattle {
  const { progress } = state;
  const fray = war.get(battle.fray);
  const phases = logs.filter(({ events }) => events.length > 0).map((log) => war.add('phase', log).id);
  const hpByRound = [...fray.hpByRound];
  for (const { round, phase, hp } of logs) if (phase === 'ranged' || phase === 'melee') hpByRound[round] = hp;
  if (progress.result) hpByRound[progress.round] = progress.units.map(({ hp }) => hp);
  war.put({ ...fray, progress, orders, phases: [...fray.phases, ...phases], hpByRound });
  return war.put({
    ...battle,
    status: progress.result ? 'ended' : 'open',
    setup: withoutSceneEdge(war, battle, state.setup),
  });
}
