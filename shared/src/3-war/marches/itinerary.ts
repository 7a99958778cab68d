import { counted, plain } from '../../1-core/text/format';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { someOf } from '../forces/labels';
import type { March } from '../realm/records';
import { spotAt, spotName } from '../realm/spots';
import { columnOf } from '../realm/whereabouts';
import { meetingHolding, oppositionAt } from './meetings';
import { GAIT_WORDS, paceOf, strideOf } from './pace';
import { costAlong, routeOf } from './routes';

interface Itinerary {
  /** How its days come about, in sentences. */
  reckoning: string[];
  /** The first thing that would hold it up, if everyone else stayed where they are. For the GM's eyes only. */
  hindrance: string | null;
}

export function itineraryOf(war: War, march: March): Itinerary {
  return { reckoning: reckoningOf(war, march), hindrance: hindranceOf(war, march) };
}

function reckoningOf(war: War, march: March): string[] {
  const pace = paceOf(war, columnOf(war, march));
  const stride = strideOf(war, march)?.valueOf();
  if (!pace || stride === undefined) return [];
  const speed = `${pace.slowest.name} sets the pace: Speed ${plain(pace.speed)}${pace.slowest.scouting ? ' while scouting' : ''}`;
  const { course } = march;
  if (!course) return [`${speed} × ${march.terrain} for the ground is ${counted(stride, 'hex', 'hexes')} a day.`];
  const cost = costAlong(war, course)?.valueOf() ?? 0;
  return [
    `The route is ${counted(course.steps.length, 'hex', 'hexes')} ${GAIT_WORDS[course.gait]}, and costs ${plain(cost)}.`,
    stride === pace.speed ? `${speed}.` : `${speed}, which is ${plain(stride)} at this map’s scale.`,
  ];
}

function hindranceOf(war: War, march: March): string | null {
  const meeting = meetingHolding(war, march);
  if (meeting) return `The meeting at ${spotName(war, meeting.spot)} holds it until that is settled.`;
  const column = columnOf(war, march);
  for (const spot of [...routeOf(war, march).slice(1), march.to]) {
    const opposition = oppositionAt(war, column, spotAt(war, spot));
    if (!opposition) continue;
    const where = spotName(war, spot);
    if (opposition.units.length === 0) return `It would stop at ${where}, which is a hostile settlement.`;
    return inWordsOf(war, `Hostile {units} stand at ${where}: ${someOf(war, opposition.units)}.`);
  }
  return null;
}
