import type { Id } from '../../1-core/values/ids';
import { siegeAt } from '../../3-war/realm/sieges';
import type { Hosts } from './campaigning';
import { CINDER, CORSAIRS } from './cast';
import { BOUND_FOR, COMING_CLASH } from './clashes';
import { gather, march } from './marching';
import type { SampleStage } from './stage';
import { hex } from './survey';

/** The water beside the Drowned Chapel's island. */
const ANCHORAGE = '1817';

/** Corsairs cross the gulf by ship and go ashore on an island, where no supply reaches them. */
export function landCorsairs(stage: SampleStage): void {
  stage.muster(CORSAIRS);
  const corsairs = stage.fit([CORSAIRS.troops.name], 1);
  stage.play.act('march.begin', { units: corsairs.map(({ id }) => id), to: hex(ANCHORAGE), ships: true });
  march(stage, gather(stage, corsairs, hex(ANCHORAGE)), stage.id('place', 'The Drowned Chapel'));
}

export function besiegeTheFord(stage: SampleStage, { field, sides }: Hosts): void {
  gather(stage, sides.flat(), field);
  stage.play.act('meeting.siege', { spot: field, party: stage.id('polity', CINDER) });
}

/** None of these will meet an enemy, so the GM can let a week pass undisturbed. */
export function setColumnsMoving(stage: SampleStage): void {
  const ford = stage.id('place', COMING_CLASH.place);
  for (const [goal, units] of BOUND_FOR) march(stage, stage.free(units, 1, ford), stage.id('place', goal));
}

export function planTheAssault(stage: SampleStage): Id<'battle'> {
  const { play } = stage;
  const { name, conditions, place } = COMING_CLASH;
  const siege = siegeAt(play.war, stage.id('place', place));
  if (!siege) throw new Error('The sample war’s siege has ended too soon');
  const battle = play.act('place.assault', { siege: siege.id });
  play.act('battle.edit', { battle, name, conditions });
  return battle;
}
