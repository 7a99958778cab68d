import { percent } from '../../1-core/text/format';
import { attempt } from '../../1-core/values/result';
import type { SideIndex } from '../../2-rules/engine/state';
import { forecast } from '../../2-rules/forecast/forecaster';
import { scenarioOfPlan } from '../battle/opening-orders';
import { planProposed } from '../battle/planning';
import { type Clash, proposalFor } from '../battle/proposal';
import { fieldedUnits } from '../battle/readiness';
import { plannedBattle } from '../battle/state';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import { columnName } from '../marches/column';
import { giveGround } from '../meetings/giving-ground';
import { standoffWithout } from '../meetings/standoff';
import type { Spot } from '../realm/records';
import { spotName } from '../realm/spots';
import { ordersOf } from './release';

/** Trials times units, so that a day with a huge meeting still passes at once. */
const BUDGET = 4000;
const LEAST_TRIALS = 50;
/** Always the same dice, so that a preview and play agree, and the campaign's are left as they were. */
const SEED = 1;

/**
 * Those at a meeting whose odds are too poor for their orders fall back. Attackers are asked first, and the odds of
 * whoever is left are reckoned again. Gives a sentence for each that went, or could not.
 */
export function fallBackByOrders(war: Draft, spot: Spot, leaving: readonly Unit[] = []): string[] {
  const standoff = standoffWithout(war, spot, leaving);
  if (standoff.battle) return [];
  const cornered: string[] = [];
  for (const clash of standoff.clashes) {
    for (const side of clash.sides) {
      const wary = side.filter((unit) => thresholdOf(war, unit) > 0);
      const chance = wary.length > 0 ? chanceOfVictory(war, spot, clash, side) : null;
      const going = wary.filter((unit) => chance !== null && chance < thresholdOf(war, unit));
      if (chance === null || going.length === 0) continue;
      const gone = war.unattended((trial) => giveGround(trial, standoff, going));
      const what = `${columnName(going)} at ${spotName(war, spot)}, with a ${percent(chance)} chance of victory`;
      const news = gone.ok ? `Fell back by standing order: ${what}.` : `Could not fall back as ordered: ${what}.`;
      war.chronicle('plan', news);
      if (gone.ok) return [news, ...fallBackByOrders(war, spot, [...leaving, ...going])];
      cornered.push(news);
    }
  }
  return cornered;
}

function thresholdOf(war: War, { id }: Unit): number {
  return (ordersOf(war, [id]).find((order) => order.kind === 'fallBack')?.below ?? 0) / 100;
}

/** In the battle that the meeting would propose. Null if that could not begin. */
function chanceOfVictory(present: War, spot: Spot, clash: Clash, ours: readonly Unit[]): number | null {
  const war = new Draft(present);
  const chance = attempt(() => {
    const battle = plannedBattle(war, planProposed(war, proposalFor(war, spot, clash)).value);
    const side: SideIndex = fieldedUnits(war, battle, 0).some(({ id }) => ours.some((unit) => unit.id === id)) ? 0 : 1;
    const { state, plan } = scenarioOfPlan(war, battle);
    const trials = Math.max(LEAST_TRIALS, Math.floor(BUDGET / state.setup.units.length));
    return forecast(state, plan, { trials, seed: SEED }).wins[side] / trials;
  });
  return chance.ok ? chance.value : null;
}
