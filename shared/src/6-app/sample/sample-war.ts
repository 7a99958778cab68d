import { DAYS_IN_WEEK } from '../../3-war/calendar/dates';
import { newsOf } from '../../5-papers/gazette/news';
import { gazetteInputOf, proofOf } from '../../5-papers/gazette/proof';
import { historyOf } from '../../5-papers/gazette/unreported';
import { Playthrough } from '../registry/playthrough';
import { callOut, fightClash, type Hosts, settleAffairs } from './campaigning';
import { AVERLOCK, BEGINNING, CINDER, FENMARK, FIRST_LEVIES, LATER_LEVIES } from './cast';
import { CLASHES, COMING_CLASH } from './clashes';
import { COUNTRY } from './country';
import { EVENTS } from './events';
import { buildInTheDuchy, governTheDuchy } from './government';
import { besiegeTheFord, landCorsairs, planTheAssault, setColumnsMoving } from './last-days';
import { marchHome, passDaysUntil } from './marching';
import { layPlans } from './plans';
import { playSampleScene, rankCommanders } from './sample-scenes';
import { SampleStage } from './stage';
import { surveyCountry } from './survey';

const SEED = 59;
const WEEKS = 26;
/** Orders go out this long before a week ends, so that each week of the replay finds columns on the road. */
const DAYS_ON_THE_ROAD = 2;
/** After this week, boons and ransoms are left for the GM to decide. */
const LAST_TIDY_WEEK = 20;
/** The duchy is kept by hand until this week. */
const GOVERNED_FROM = 20;
/** An evening ends as this week does. */
const GAZETTE_WEEK = 18;

/** Half a year of an original war, played by the real rules on fixed dice. */
export function playSampleWar(seed = SEED): Playthrough {
  const play = new Playthrough(BEGINNING, seed);
  const stage = new SampleStage(play);
  setTheScene(stage);
  let hosts: Hosts | undefined;
  for (let week = 1; week < WEEKS; week++) {
    openWeek(stage, week);
    if (hosts) fightClash(stage, hosts);
    if (week === WEEKS - 1) landCorsairs(stage);
    if (week <= LAST_TIDY_WEEK) settleAffairs(stage);
    passDaysUntil(stage, week * DAYS_IN_WEEK - DAYS_ON_THE_ROAD);
    const next = week + 1 === WEEKS ? COMING_CLASH : CLASHES[week + 1];
    hosts = next && callOut(stage, next);
    marchHome(stage, hosts?.sides.flat() ?? []);
    passDaysUntil(stage, week * DAYS_IN_WEEK, hosts?.field);
    if (week === GAZETTE_WEEK) endEvening(play);
  }
  openWeek(stage, WEEKS);
  if (hosts) besiegeTheFord(stage, hosts);
  passDaysUntil(stage, WEEKS * DAYS_IN_WEEK - 1);
  setColumnsMoving(stage);
  passDaysUntil(stage, WEEKS * DAYS_IN_WEEK);
  playSampleScene(stage, planTheAssault(stage));
  layPlans(stage);
  return play;
}

function endEvening(play: Playthrough): void {
  const { war } = play;
  play.act('evening.end', gazetteInputOf(proofOf(war, newsOf(war, historyOf(war)), true)));
}

function openWeek(stage: SampleStage, week: number): void {
  for (const levy of LATER_LEVIES[week] ?? []) stage.muster(levy);
  EVENTS[week]?.(stage);
  if (week === GOVERNED_FROM) governTheDuchy(stage);
  buildInTheDuchy(stage, week);
}

function setTheScene(stage: SampleStage): void {
  const { play } = stage;
  const earns = (name: string, taxes: boolean, amounts: Record<string, number>): void => {
    const recurring = Object.entries(amounts).map(([label, amount]) => ({ label, amount }));
    play.act('polity.setIncome', { polity: stage.id('polity', name), taxes, recurring });
  };
  earns(AVERLOCK, true, { 'Salt tolls': 11, 'Ducal farms': 6, 'The court': -2 });
  earns(CINDER, true, { 'Iron mines': 13, 'Vassal levies': 6 });
  earns(FENMARK, false, { 'Eel fisheries': 4, 'Peat cutting': 1 });
  play.act('polity.edit', { polity: stage.id('polity', AVERLOCK), allies: [stage.id('polity', FENMARK)] });
  surveyCountry(stage, COUNTRY);
  for (const levy of FIRST_LEVIES) stage.muster(levy);
  rankCommanders(stage);
}
