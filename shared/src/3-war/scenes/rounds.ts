import type { Id } from '../../1-core/values/ids';
import { enginesIn } from './field/pieces';
import { makeChecksDue } from './morale/check';
import { combatantsIn } from './morale/combatant';
import { startRound } from './morale/recovery';
import type { Play } from './play';
import { asManned } from './siege/crew';
import { type RoundNews, takeTurn } from './siege/turn';

/** One action plays no more than this, so that its record of the log stays small. */
export const MOST_ROUNDS = 1200;
const MOST_LINES = 300;

/** Checks that are due come first, then the engines work, and then the next round starts. */
function playRound(play: Play): Map<Id<'siegeEngine'>, RoundNews> {
  const { war } = play;
  for (const combatant of combatantsIn(war, play.id)) makeChecksDue(play, combatant);
  const news = new Map(enginesIn(war, play.id).map(({ id }) => [id, takeTurn(play, asManned(war, war.get(id)))]));
  war.patch(play.id, { round: play.scene.round + 1 });
  for (const combatant of combatantsIn(war, play.id)) startRound(play, combatant);
  return news;
}

/** Plays up to so many rounds, and returns how many it played. */
export function playRounds(
  play: Play,
  most: number,
  stopsFor: (engine: Id<'siegeEngine'>, news: RoundNews) => boolean = () => false,
): number {
  for (let played = 1; played <= most; played++) {
    const news = playRound(play);
    if ([...news].some(([engine, each]) => stopsFor(engine, each))) return played;
    if (play.lines.length >= MOST_LINES && played < most) {
      play.say('Much has happened, so the clock stops here for you to read it.', { tone: 'event' });
      return played;
    }
  }
  return most;
}
