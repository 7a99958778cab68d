import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import { whole } from '../../1-core/values/fields';
import { idOf, serialOf } from '../../1-core/values/ids';
import type { BattleState, Order } from '../../2-rules/engine/state';
import { forecast } from '../../2-rules/forecast/forecaster';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { bySide, politiesOfUnits, SIDES } from './naming';
import { openingOrders } from './opening-orders';
import { fieldedUnits, planCautions, refuseEngaged } from './readiness';
import type { BegunBattle, PlannedBattle } from './records';
import { type Odds, oddsSchema } from './report';
import { plannedBattle, setupOf, stateOf } from './state';

/** Trials times units, so that even a huge battle begins at once. */
const ODDS_BUDGET = 12_000;
const MOST_TRIALS = 2000;
const LEAST_TRIALS = 50;

export const oddsInputSchema = z.object({
  /** For the opening odds; 0 keeps none. */
  trials: whole(0, 100_000).optional(),
  /** Opening odds that were worked out beforehand. */
  odds: oddsSchema.optional(),
});

export function begin(war: Draft, battle: PlannedBattle, asked: z.output<typeof oddsInputSchema>): BegunBattle {
  const { id, name, place, hex } = battle;
  const state = stateOf(war, battle);
  const units = SIDES.flatMap((side) => fieldedUnits(war, battle, side));
  refuseEngaged(war, units);
  // About the polities, so that a battle which is discarded leaves nothing in a unit's record.
  war.caution(
    planCautions(war, battle),
    politiesOfUnits(
      war,
      units.map((unit) => unit.id),
    ),
  );

  const { progress, setup } = state;
  const behindWalls = SIDES.find((side) => battle.sides[side].defense === 'settlement' && setup.sides[side].defense);
  const orders = openingOrders(war, battle);
  const soFar = war.add('battleProgress', {
    progress,
    orders,
    phases: [],
    hpByRound: [progress.units.map(({ hp }) => hp)],
  });
  return war.put({
    id,
    name,
    place,
    ...defined({ hex, behindWalls }),
    status: 'open',
    day: war.day,
    sides: bySide((side) => ({ name: battle.sides[side].name, auto: battle.sides[side].auto })),
    setup: setupOf(war, battle),
    opening: { conditions: setup.conditions, sides: setup.sides },
    enlisted: units.map((unit) => ({ unit: unit.id, commander: unit.commander })),
    revealed: [],
    odds: asked.odds ?? openingOdds(state, orders, serialOf(id), asked.trials),
    progressId: soFar.id,
  });
}

export const beginAction = action(oddsInputSchema.extend({ battle: idOf('battle') }), (war, { battle, ...asked }) => {
  return `Begin ${begin(war, plannedBattle(war, battle), asked).name}`;
});

/** On dice of its own, so that the campaign's are left as they were. */
function openingOdds(state: BattleState, orders: Order[], seed: number, asked?: number): Odds | null {
  const affordable = Math.floor(ODDS_BUDGET / state.setup.units.length);
  const trials = asked ?? Math.min(MOST_TRIALS, Math.max(LEAST_TRIALS, affordable));
  if (trials === 0) return null;
  const { wins, draws } = forecast(state, { orders, auto: 'all' }, { trials, seed });
  return { trials, wins, draws };
}
