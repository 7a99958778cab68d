import { figureOf } from '../../1-core/figures/figure';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import { hasBegun } from '../forces/engagements';
import { advantageName } from './advantages';
import type { TallyStanding } from './scenes-account';
import type { Tally } from './tally-records';

export function scenesOf(war: War, battle: Id<'battle'>): RecordOf<'scene'>[] {
  return war.all('scene').filter((scene) => scene.battle === battle);
}

export function storedTally(war: War, battle: Id<'battle'>): Tally | undefined {
  return war.all('tally').find((tally) => tally.battle === battle);
}

export function tallyOf(war: War, battle: Id<'battle'>): Omit<Tally, 'id'> {
  return storedTally(war, battle) ?? { battle, side: null, winAt: 50, loseAt: null, advantages: [] };
}

function playersSide(war: War, id: Id<'battle'>): 0 | 1 {
  const polities = defendersOf(war, id).map((unit) => war.find(unit)?.polity);
  return polities.some((polity) => polity && war.get(polity).players) ? 1 : 0;
}

/** Null for a battle in which the player characters have no part. */
export function tallyStandingOf(war: War, battle: Id<'battle'>): TallyStanding | null {
  const takePart = war.settings.scenes && (storedTally(war, battle) || scenesOf(war, battle).length > 0);
  return takePart ? countPoints(war, battle) : null;
}

export function countPoints(war: War, battle: Id<'battle'>): TallyStanding {
  const scenes = scenesOf(war, battle);
  const { side, winAt, loseAt, advantages } = tallyOf(war, battle);
  const achieved = scenes.flatMap(({ objectives }) => objectives.filter((objective) => objective.achieved));
  const points = figureOf([
    ...advantages.map((each) => ({ label: `${advantageName(each)}, by ${each.by}`, amount: POINTS_AN_ADVANTAGE })),
    ...achieved.map(({ name, points: amount }) => ({ label: name, amount })),
  ]);
  const lost = loseAt !== null && points.value <= loseAt;
  return {
    side: side ?? playersSide(war, battle),
    winAt,
    loseAt,
    points,
    amount: points.value >= winAt ? 4 : lost ? -4 : 0,
  };
}

function defendersOf(war: War, id: Id<'battle'>): Id<'unit'>[] {
  const battle = war.get(id);
  const defenders = hasBegun(battle)
    ? battle.enlisted.filter(({ unit }) => battle.setup.units.some(({ ref, side }) => ref === unit && side === 1))
    : battle.sides[1].members.filter((member) => 'unit' in member);
  return defenders.map(({ unit }) => unit);
}

/** What the tally of victory points gives one side's OM and AC, as it now stands. */
export function sceneEdge(war: War, battle: Id<'battle'>): { side: 0 | 1; amount: 4 | -4 } | null {
  const standing = tallyStandingOf(war, battle);
  return standing && standing.amount !== 0 ? { side: standing.side, amount: standing.amount } : null;
}

/** The player characters stay with their army when a plan's attackers and defenders change places. */
export function swapTallySides(war: Draft, battle: Id<'battle'>): void {
  const tally = storedTally(war, battle);
  if (tally && tally.side !== null) war.patch(tally.id, { side: tally.side === 0 ? 1 : 0 });
}

export const POINTS_AN_ADVANTAGE = 10;
