import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import type { ScenesAccount } from './account';
import { scenesOf, standingOf, storedTally } from './advantages/tally';
import { endFighting } from './morale/recovery';
import { Play } from './play';
import { summaryOf } from './summary';

/** What the tally of victory points gives one side's OM and AC, as it now stands. */
export function sceneEdge(war: War, battle: Id<'battle'>): { side: 0 | 1; amount: 4 | -4 } | null {
  const standing = standingOf(war, battle);
  return standing && standing.amount !== 0 ? { side: standing.side, amount: standing.amount } : null;
}

export function scenesAccount(war: War, battle: Id<'battle'>): ScenesAccount | null {
  const tally = standingOf(war, battle);
  const scenes = scenesOf(war, battle).map((scene) => ({
    id: scene.id,
    title: scene.title,
    lines: summaryOf(war, scene),
  }));
  return tally && { tally, scenes };
}

/** The player characters stay with their army when a plan's attackers and defenders change places. */
export function swapTallySides(war: Draft, battle: Id<'battle'>): void {
  const tally = storedTally(war, battle);
  if (tally && tally.side !== null) war.patch(tally.id, { side: tally.side === 0 ? 1 : 0 });
}

/** A battle is going. Its scenes pass to its report, or if it was discarded they stay with their day. */
export function releaseScenes(war: Draft, battle: Id<'battle'>, report: Id<'report'> | null): void {
  const tally = storedTally(war, battle);
  if (tally) war.remove(tally.id);
  for (const { id, stage, closed } of scenesOf(war, battle)) {
    war.patch(id, { battle: null, report });
    if (!report || closed || stage === 'over') continue;
    const play = new Play(war, id);
    endFighting(play);
    play.record();
  }
}
