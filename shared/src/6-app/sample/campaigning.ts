import { within } from '../../1-core/hexes/grid';
import type { Id } from '../../1-core/values/ids';
import { boonCautions } from '../../2-rules/catalogue/leaders';
import { orderFaults } from '../../2-rules/engine/legality';
import type { BattleState, Order } from '../../2-rules/engine/state';
import { viewBattle } from '../../2-rules/engine/view';
import { STRATEGIES } from '../../2-rules/entries/strategies';
import { WITHDRAW } from '../../2-rules/entries/tactics';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { bySide } from '../../3-war/battle/naming';
import { type Proposal, proposalFor } from '../../3-war/battle/proposal';
import { stateOf } from '../../3-war/battle/state';
import type { Unit } from '../../3-war/forces/unit-records';
import { requireGround } from '../../3-war/map/chunks';
import { terrainAt } from '../../3-war/map/ground';
import { meetingsOf } from '../../3-war/marches/meetings';
import { areHostile, unitsAt } from '../../3-war/realm/whereabouts';
import type { SampleBattle } from './clashes';
import { gather, march } from './marching';
import type { SampleStage } from './stage';

/** Enough for History's chart of expected wins, and quick enough for the sample to open at a click. */
const TRIALS = 500;

/** The two sides of a clash, once they have their orders. */
export interface Hosts {
  clash: SampleBattle;
  field: Id<'place'>;
  sides: [Unit[], Unit[]];
}

/** Sends both hosts toward the field. */
export function callOut(stage: SampleStage, clash: SampleBattle): Hosts {
  const { attackers, defenders } = clash;
  const field = stage.id('place', clash.place);
  const sides: Hosts['sides'] = [
    stage.fit(attackers.units, attackers.most),
    stage.fit(defenders.units, defenders.most),
  ];
  march(stage, sides.flat(), field);
  return { clash, field, sides };
}

/** There is no battle if the dice have left either side with nobody to send. */
export function fightClash(stage: SampleStage, hosts: Hosts): void {
  const { play } = stage;
  const { clash, field } = hosts;
  const come = gather(stage, hosts.sides.flat(), field);
  const sides = bySide((side) => come.filter(({ id }) => hosts.sides[side].some((unit) => unit.id === id)));
  if (sides.every((units) => units.length > 0)) playOut(stage, proposalOfClash(stage, clash, field, sides));
  for (const { spot } of meetingsOf(play.war)) play.act('meeting.pass', { spot });
  if (!play.war.get(field).polity) claimAround(stage, field);
}

/** The ground gives what it gives, and the story adds its weather and its ambushes. */
export function proposalOfClash(
  { play }: SampleStage,
  clash: SampleBattle,
  field: Id<'place'>,
  sides: Hosts['sides'],
): Proposal {
  const proposal = proposalFor(play.war, field, { sides, behindWalls: true });
  const told = [clash.attackers.conditions, clash.defenders.conditions] as const;
  return {
    ...proposal,
    name: clash.name,
    conditions: clash.conditions,
    sides: bySide((side) => {
      const proposed = proposal.sides?.[side];
      return { ...proposed, conditions: [...(proposed?.conditions ?? []), ...told[side]] };
    }),
  };
}

function playOut({ play }: SampleStage, plan: Proposal): void {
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
  // The story needs its walled towns in their first hands.
  play.act('battle.conclude', { battle, placeChoice: { ticks: { capture: false } } });
}

/** The border follows whoever is left holding a place. */
export function claimAround({ play }: SampleStage, place: Id<'place'>): void {
  const { war } = play;
  const [polity, ...others] = new Set(unitsAt(war, place).map((unit) => unit.polity));
  const centre = war.get(place).hex;
  if (!polity || !centre || others.some((other) => areHostile(war, polity, other))) return;
  const ground = requireGround(war);
  const hexes = within(ground.grid, centre, 1).filter((hex) => terrainAt(ground, hex) !== 'water');
  play.act('map.paint', { ink: { layer: 'border', polity }, hexes });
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
export function settleAffairs({ play }: SampleStage): void {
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
