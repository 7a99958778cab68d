import type { Id } from '../../1-core/values/ids';
import { fieldOf } from '../battle/field-of';
import type { Battle } from '../battle/records';
import type { War } from '../campaign/war';
import { unitsIn } from '../forces/engagements';
import { someOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import type { Spot } from '../realm/records';
import { placeAt } from '../realm/spots';

/** What the players have at stake in a fight between these units here, or null if it can be fought without them. */
export function playersStake(war: War, units: readonly Unit[], spot: Spot | null): string | null {
  const isTheirs = (polity: Id<'polity'> | null): boolean => polity !== null && war.get(polity).players;
  const theirs = units.filter(({ polity }) => isTheirs(polity));
  if (theirs.length > 0) return `The players have ${someOf(war, theirs)} in it.`;
  const led = units.find(({ commander }) => commander && war.get(commander).pc);
  if (led) return `A player character leads ${someOf(war, [led])}.`;
  const place = placeAt(war, spot);
  return place && isTheirs(place.polity) ? `The players hold ${place.name}.` : null;
}

export function playersStakeIn(war: War, battle: Battle): string | null {
  const hasScene = war.all('scene').some((scene) => scene.battle === battle.id && !scene.discarded);
  if (hasScene) return 'The player characters have a scene in it.';
  return playersStake(
    war,
    unitsIn(battle).map((id) => war.get(id)),
    fieldOf(war, battle),
  );
}
