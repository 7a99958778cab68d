import { idsOf } from '../../1-core/values/entry-ids';
import { weekOf } from '../../3-war/calendar/dates';
import { Playthrough } from '../registry/playthrough';
import { assemble, fight, settleAffairs } from './campaigning';
import { AVERLOCK, BEGINNING, CINDER, FENMARK, FIRST_LEVIES, LATER_LEVIES, PLACES } from './cast';
import { CLASHES, COMING_CLASH } from './clashes';
import { EVENTS } from './events';
import { playSampleScene, rankCommanders } from './sample-scenes';
import { Stage } from './stage';

const SEED = 86;
const WEEKS = 26;
/** After this week, boons and ransoms are left for the GM to decide. */
const LAST_TIDY_WEEK = 20;

/** Half a year of an original war, played by the real rules on fixed dice. */
export function playSampleWar(seed = SEED): Playthrough {
  const play = new Playthrough(BEGINNING, seed);
  const stage = new Stage(play);
  setTheScene(stage);
  for (let week = 1; week <= WEEKS; week = weekOf(play.war.day)) {
    for (const levy of LATER_LEVIES[week] ?? []) stage.muster(levy);
    EVENTS[week]?.(stage);
    const clash = CLASHES[week];
    if (clash) fight(stage, clash);
    if (week <= LAST_TIDY_WEEK) settleAffairs(stage);
    stage.pass();
  }
  leaveTroubleBrewing(stage);
  return play;
}

function setTheScene(stage: Stage): void {
  const { play } = stage;
  const earns = (name: string, taxes: boolean, amounts: Record<string, number>): void => {
    const recurring = Object.entries(amounts).map(([label, amount]) => ({ label, amount }));
    play.act('polity.setIncome', { polity: stage.id('polity', name), taxes, recurring });
  };
  earns(AVERLOCK, true, { 'Salt tolls': 11, 'Ducal farms': 6, 'The court': -2 });
  earns(CINDER, true, { 'Iron mines': 13, 'Vassal levies': 6 });
  earns(FENMARK, false, { 'Eel fisheries': 4, 'Peat cutting': 1 });
  play.act('polity.edit', { polity: stage.id('polity', AVERLOCK), allies: [stage.id('polity', FENMARK)] });
  for (const [name, holder, buildings] of PLACES) {
    const place = play.act('place.add', { name, polity: holder ? stage.id('polity', holder) : null });
    for (const building of idsOf(buildings))
      play.act('place.build', { place, building, count: buildings[building], free: true });
  }
  for (const levy of FIRST_LEVIES) stage.muster(levy);
  rankCommanders(stage);
}

function leaveTroubleBrewing(stage: Stage): void {
  const { play } = stage;
  const plan = assemble(stage, COMING_CLASH);
  if (!plan) throw new Error('Nobody is left for the sample war’s last battle');
  for (const { id } of stage
    .fit(['Knights of the Heron', 'Griffon Wing', 'Harbour Levy'], 3)
    .filter(({ place }) => place !== plan.place)
    .slice(0, 1)) {
    play.act('march.begin', { units: [id], to: stage.id('place', COMING_CLASH.place), hexes: 14 });
  }
  playSampleScene(stage, play.act('battle.plan', plan));
}
