import type { Id } from '../../campaign/ids';
import type { War } from '../../campaign/war';
import { figureOf } from '../../figures/figure';
import type { TallyStanding } from '../account';
import { defendersOf } from '../fielded';
import type { Scene } from '../records';
import { POINTS_AN_ADVANTAGE } from './advantages';
import type { Tally } from './records';

export function scenesOf(war: War, battle: Id<'battle'>): Scene[] {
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
export function standingOf(war: War, battle: Id<'battle'>): TallyStanding | null {
  const takePart = war.settings.scenes && (storedTally(war, battle) || scenesOf(war, battle).length > 0);
  return takePart ? countPoints(war, battle) : null;
}

export function countPoints(war: War, battle: Id<'battle'>): TallyStanding {
  const scenes = scenesOf(war, battle);
  const { side, winAt, loseAt, advantages } = tallyOf(war, battle);
  const achieved = scenes.flatMap(({ objectives }) => objectives.filter((objective) => objective.achieved));
  const points = figureOf([
    ...advantages.map(({ slot, by }) => ({ label: `${slot}, by ${by}`, amount: POINTS_AN_ADVANTAGE })),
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
