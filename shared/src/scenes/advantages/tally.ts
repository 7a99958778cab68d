import type { Id } from '../../campaign/ids';
import type { War } from '../../campaign/war';
import { figureOf } from '../../figures/figure';
import type { TallyStanding } from '../account';
import { battleAt } from '../battle-facts';
import type { Scene } from '../records';
import { cellsOf } from '../tables/table';
import { POINTS_AN_ADVANTAGE } from './advantages';
import type { Tally } from './records';
import { OBJECTIVES, type ObjectiveKind } from './tables';

export function hasBegun(war: War, battle: Id<'battle'>): boolean {
  return battleAt(war, battle).status !== 'planned';
}

export function scenesOf(war: War, battle: Id<'battle'>): Scene[] {
  return war.all('scene').filter((scene) => scene.battle === battle);
}

export function storedTally(war: War, battle: Id<'battle'>): Tally | undefined {
  return war.all('tally').find((tally) => tally.battle === battle);
}

/** Until the GM sets the totals, the player characters are taken to fight beside the players' own polity. */
export function tallyOf(war: War, battle: Id<'battle'>): Omit<Tally, 'id'> {
  return (
    storedTally(war, battle) ?? { battle, side: playersSide(war, battle), winAt: 50, loseAt: null, advantages: [] }
  );
}

function playersSide(_war: War, _battle: Id<'battle'>): 0 | 1 {
  return 0;
}

/** Null for a battle in which the player characters have no part. */
export function standingOf(war: War, battle: Id<'battle'>): TallyStanding | null {
  const scenes = scenesOf(war, battle);
  if (!war.settings.scenes || (scenes.length === 0 && !storedTally(war, battle))) return null;
  const { side, winAt, loseAt, advantages } = tallyOf(war, battle);
  const achieved = scenes.flatMap(({ objectives }) => objectives.filter((objective) => objective.achieved));
  const points = figureOf([
    ...advantages.map(({ slot, by }) => ({ label: `${slot}, by ${by}`, amount: POINTS_AN_ADVANTAGE })),
    ...achieved.map(({ name, points: amount }) => ({ label: name, amount })),
  ]);
  const lost = loseAt !== null && points.value <= loseAt;
  return { side, winAt, loseAt, points, amount: points.value >= winAt ? 4 : lost ? -4 : 0 };
}

/** The table's guidance. `count` is the soldiers or the encounter level, where the kind of objective counts them. */
export function suggestedPoints(war: War, kind: ObjectiveKind, count: number): number {
  const { least, per } = cellsOf(war, OBJECTIVES, kind);
  return per === null ? least : least * Math.floor(count / per);
}
