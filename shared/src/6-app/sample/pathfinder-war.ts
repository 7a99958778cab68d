import { Playthrough } from '../registry/playthrough';
import { callOut, fightClash, proposalOfClash } from './campaigning';
import { gather, march, passDaysUntil } from './marching';
import {
  BEGINNING,
  COMING_CLASH,
  COUNCIL,
  COUNTRY,
  GRIMSCAR,
  IMPROVED,
  KEEP,
  LARKHOLLOW,
  LEVIES,
  PAST_CLASH,
  WATCH,
} from './pathfinder-cast';
import { SampleStage } from './stage';
import { hex, surveyCountry } from './survey';

const SEED = 1;
const FIRST_MARCH = 18;
const SECOND_MARCH = 58;
const OFFICER_MODIFIER = 4;

/** Two months of an original border war, played by Pathfinder's rules on fixed dice. */
export function playBeaconWar(seed = SEED): Playthrough {
  const play = new Playthrough(BEGINNING, seed);
  const stage = new SampleStage(play);
  surveyCountry(stage, COUNTRY);
  for (const { polity, place, troops, leader } of LEVIES) {
    const posted = { polity: stage.id('polity', polity), place: stage.id('place', place) };
    play.act('unit.muster', { ...posted, troops, leader, paid: false });
  }
  const recurring = [{ label: 'Tithes of the hill clans', amount: 11 }];
  play.act('polity.setIncome', { polity: stage.id('polity', GRIMSCAR), recurring });
  govern(stage);
  play.act('unit.setReserve', { units: [stage.id('unit', WATCH)], inReserve: true });

  passDaysUntil(stage, FIRST_MARCH);
  fightClash(stage, callOut(stage, PAST_CLASH));
  march(stage, stage.fit(PAST_CLASH.attackers.units, 2), stage.id('place', COMING_CLASH.place));
  march(stage, stage.fit(PAST_CLASH.defenders.units, 1), stage.id('place', KEEP));
  passDaysUntil(stage, SECOND_MARCH);

  const { field, sides } = callOut(stage, COMING_CLASH);
  gather(stage, sides.flat(), field);
  play.act('battle.plan', proposalOfClash(stage, COMING_CLASH, field, sides));
  return play;
}

function govern(stage: SampleStage): void {
  const { play } = stage;
  const polity = stage.id('polity', LARKHOLLOW);
  play.act('government.begin', { polity, alignment: 'Neutral Good', keepFigures: false });
  for (const [office, name, modifier] of COUNCIL) play.act('leader.appoint', { polity, office, name, modifier });
  for (const office of ['ruler', 'general', 'marshal', 'warden'] as const) {
    play.act('leader.edit', { polity, office, modifier: OFFICER_MODIFIER });
  }
  for (const improvement of ['farm', 'mine'] as const) {
    for (const name of IMPROVED[improvement].split(' '))
      play.act('land.setHex', { hex: hex(name), improvements: [improvement] });
  }
  play.act('government.setEdicts', { polity, holidays: '6', promotion: 'token', taxation: 'normal' });
}
