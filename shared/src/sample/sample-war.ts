import { weekOf } from '../calendar/dates';
import { Playthrough } from '../campaign/playthrough';
import { AVERLOCK, BEGINNING, CINDER, FENMARK, FIRST_LEVIES, LATER_LEVIES, PLACES } from './cast';
import { Stage } from './stage';

const SEED = 1203;
const WEEKS = 26;

/** Half a year of an original war, played by the real rules on fixed dice. */
export function playSampleWar(): Playthrough {
  const play = new Playthrough(BEGINNING, SEED);
  const stage = new Stage(play);
  setTheScene(stage);
  while (weekOf(play.war.day) <= WEEKS) {
    for (const levy of LATER_LEVIES[weekOf(play.war.day)] ?? []) stage.muster(levy);
    play.act('time.advance', { from: play.war.day, defaults: true });
  }
  return play;
}

function setTheScene(stage: Stage): void {
  const { play } = stage;
  const [averlock, cinder, fenmark] = [
    stage.id('polity', AVERLOCK),
    stage.id('polity', CINDER),
    stage.id('polity', FENMARK),
  ];
  const lines = (amounts: Record<string, number>): { label: string; amount: number }[] =>
    Object.entries(amounts).map(([label, amount]) => ({ label, amount }));
  play.act('polity.edit', { polity: averlock, allies: [fenmark] });
  play.act('polity.setIncome', {
    polity: averlock,
    taxes: true,
    recurring: lines({ 'Salt tolls': 11, 'Ducal farms': 6, 'The court': -2 }),
  });
  play.act('polity.setIncome', {
    polity: cinder,
    taxes: true,
    recurring: lines({ 'Iron mines': 14, 'Vassal levies': 7 }),
  });
  play.act('polity.setIncome', { polity: fenmark, recurring: lines({ 'Eel fisheries': 4, 'Peat cutting': 1 }) });
  for (const [name, holder, buildings] of PLACES) {
    const place = play.act('place.add', { name, polity: holder ? stage.id('polity', holder) : null });
    for (const [building, count] of Object.entries(buildings))
      play.act('place.build', { place, building, count, free: true });
  }
  for (const levy of FIRST_LEVIES) stage.muster(levy);
}
