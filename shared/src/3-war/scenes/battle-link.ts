import type { Id } from '../../1-core/values/ids';
import { throwawayNames } from '../battle/reveal';
import type { ScenesAccount } from '../battle/scenes-account';
import { scenesOf, storedTally, tallyStandingOf } from '../battle/victory-points';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { endFighting } from './morale/recovery';
import { Play } from './play';
import { sceneSummary } from './summary';

export function scenesAccount(war: War, battle: Id<'battle'>): ScenesAccount | null {
  const tally = tallyStandingOf(war, battle);
  const scenes = scenesOf(war, battle).map((scene) => ({
    id: scene.id,
    title: scene.title,
    lines: sceneSummary(war, scene),
  }));
  return tally && { tally, scenes };
}

/** A battle is going. Its scenes pass to its report, or if it was discarded they stay with their day. */
export function releaseScenes(war: Draft, battle: Id<'battle'>, report: Id<'report'> | null): void {
  const tally = storedTally(war, battle);
  if (tally) war.remove(tally.id);
  for (const { id, stage, closed } of scenesOf(war, battle)) {
    if (!report) keepBattleSecrets(war, id);
    war.patch(id, { battle: null, report });
    if (!report || closed || stage === 'over') continue;
    const play = new Play(war, id);
    endFighting(play);
    play.record();
  }
}

/** A scene is parting from its battle, which alone says what the players know of its throwaways. */
export function keepBattleSecrets(war: Draft, id: Id<'scene'>): void {
  const { battle, unheardOf = [] } = war.get(id);
  const names = battle ? throwawayNames(war, war.get(battle)) : [];
  const secret = names.flatMap(({ name, known }) => (known ? [] : name));
  if (secret.length > 0) war.patch(id, { unheardOf: [...new Set([...unheardOf, ...secret])] });
}
