import type { Id } from '../../1-core/values/ids';
import { boonCautions } from '../../2-rules/catalogue/leaders';
import { orderFaults } from '../../2-rules/engine/legality';
import type { BattleState, Order } from '../../2-rules/engine/state';
import { viewBattle } from '../../2-rules/engine/view';
import { STRATEGIES } from '../../2-rules/entries/strategies';
import { WITHDRAW } from '../../2-rules/entries/tactics';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { stateOf } from '../../3-war/battle/state';
import { isUnderArms } from '../../3-war/forces/unit';
import type { Unit } from '../../3-war/forces/unit-records';
import { meetingsOf } from '../../3-war/marches/meetings';
import type { InputOf } from '../registry/actions';
import type { Clash } from './clashes';
import type { Stage } from './stage';

const HEXES = 4;
const DAYS_ON_THE_ROAD = 2;
/** Enough for History's chart of expected wins, and quick enough for the sample to open at a click. */
const TRIALS = 500;

/** Marches both hosts to the field. Null if the dice have left either with nobody to send. */
export function assemble(
  stage: Stage,
  { name, conditions, attackers, defenders, ...clash }: Clash,
): InputOf<'battle.plan'> | null {
  const place = stage.id('place', clash.place);
  const [first, second] = [stage.fit(attackers.units, attackers.most), stage.fit(defenders.units, defenders.most)];
  if (first.length === 0 || second.length === 0) return null;
  march(stage, [...first, ...second], () => place);
  stage.pass(DAYS_ON_THE_ROAD);
  const ids = (units: Unit[]): Id<'unit'>[] => units.map(({ id }) => id);
  return {
    name,
    place,
    conditions,
    sides: [
      { units: ids(first), conditions: attackers.conditions },
      { units: ids(second), conditions: defenders.conditions },
    ],
  };
}

export function fight(stage: Stage, clash: Clash): void {
  const { play } = stage;
  const plan = assemble(stage, clash);
  if (!plan) return;
  const battle = play.act('battle.plan', plan);
  play.act('battle.begin', { battle, trials: TRIALS });
  while (play.war.get(battle).status === 'open') {
    play.act('battle.play', {
      battle,
      span: 'round',
      auto: true,
      orders: waryOrders(stateOf(play.war, play.war.get(battle))),
    });
  }
  play.act('battle.conclude', { battle });
  for (const { spot } of meetingsOf(play.war)) play.act('meeting.pass', { spot });
  const capitalOf = ({ polity }: Unit): Id<'place'> | undefined =>
    play.war.all('place').find((place) => place.polity === polity)?.id;
  march(
    stage,
    play.war
      .all('unit')
      .filter((unit) => isUnderArms(unit) && plan.sides?.some((side) => side?.units?.includes(unit.id))),
    capitalOf,
  );
}

/**
 * The built-in commander plays to win the day, and spends armies to do it. These captains have a long war ahead:
 * they feel the enemy out, press harder each round, and pull a bloodied unit back.
 */
function waryOrders(state: BattleState): Order[] {
  const { round } = state.progress;
  const orders = viewBattle(state).units.flatMap(({ index: unit, status, hp, maxHp }): Order[] => {
    const strategy = STRATEGIES[Math.min(3, round)]?.id;
    return status === 'standing'
      ? [{ unit, strategy, ...(hp * 2 <= maxHp && round > 1 && { tactic: WITHDRAW.id }) }]
      : [];
  });
  const faulted = orderFaults(state, orders).map(({ unit }) => unit);
  return orders.filter(({ unit }) => !faulted.includes(unit));
}

/** Commanders choose the boons that they are owed, and captives are bought back. */
export function settleAffairs({ play }: Stage): void {
  for (const [place, commander] of play.war.all('commander').entries()) {
    const { id, status, boons, boonsOwed, polity, captivity } = commander;
    if (captivity && polity && play.war.get(polity).treasury >= captivity.ransom)
      play.act('commander.ransom', { commander: id });
    const open = MASS_COMBAT.catalogue.boons.filter(
      (boon) => !boons.includes(boon.id) && boonCautions(MASS_COMBAT, commander, boon).length === 0,
    );
    const boon = open[place % open.length];
    if (status === 'serving' && boonsOwed > 0 && boon) play.act('commander.learn', { commander: id, boon: boon.id });
  }
}

/** Those of one polity who start from one place go as a column. */
function march({ play }: Stage, units: Unit[], destination: (unit: Unit) => Id<'place'> | undefined): void {
  const columns = new Map<string, { to: Id<'place'>; units: Id<'unit'>[] }>();
  for (const unit of units) {
    const to = destination(unit);
    const key = `${unit.polity} ${unit.place}`;
    if (to && to !== unit.place) columns.set(key, { to, units: [...(columns.get(key)?.units ?? []), unit.id] });
  }
  for (const column of columns.values()) play.act('march.begin', { ...column, hexes: HEXES });
}
