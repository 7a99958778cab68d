import { counted, listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { enginesIn, structuresIn } from './field/pieces';
import { absenceOf, combatantsIn, conditionOf, headCount, isSquad, lossesOf } from './morale/combatant';
import type { Combatant } from './morale/records';
import type { Scene } from './records';
import { ENGINE_KINDS } from './siege/engine-types';
import type { SiegeEngine } from './siege/records';

function sentence(name: string, deeds: (string | false | null)[]): string[] {
  const told = deeds.filter((deed) => typeof deed === 'string');
  return told.length > 0 ? [`${name} ${listed(told)}.`] : [];
}

export function engineLine({ name, type, shots, hits, wrecked, target }: SiegeEngine): string[] {
  const { family } = ENGINE_KINDS[type];
  return sentence(name.toLowerCase().includes(type.toLowerCase()) ? name : `${name} (${type.toLowerCase()})`, [
    shots > 0 && `hit with ${hits} of ${counted(shots, family === 'ram' ? 'blow' : 'shot')}`,
    family === 'tower' && target?.range === 0 && `reached ${target.name}`,
    wrecked && 'was wrecked',
  ]);
}

function combatantLine(combatant: Combatant): string[] {
  const condition = conditionOf(combatant);
  const losses = lossesOf(combatant);
  const squad = isSquad(combatant);
  return sentence(combatant.name, [
    losses > 0 && (squad ? `lost ${losses} of ${headCount(combatant)}` : 'fell'),
    combatant.whereabouts === 'fled' && 'fled',
    !absenceOf(combatant) && condition !== 'normal' && `ended ${condition}`,
  ]);
}

function deedsOf(war: War, { id, objectives, departed, volleysLoosed, objectsDropped }: Scene): string[] {
  const missiles = [
    volleysLoosed > 0 && counted(volleysLoosed, 'volley'),
    objectsDropped > 0 && counted(objectsDropped, 'dropped load'),
  ].filter((missile) => typeof missile === 'string');
  return [
    ...objectives.filter(({ achieved }) => achieved).map(({ name }) => `Achieved: ${name}.`),
    ...departed,
    ...enginesIn(war, id).flatMap(engineLine),
    ...structuresIn(war, id).flatMap(({ name, damage, maxHp }) =>
      sentence(name, [damage > 0 && (damage < maxHp ? 'was damaged' : 'was breached')]),
    ),
    ...(missiles.length > 0 ? [`${listed(missiles)} came down.`] : []),
    ...combatantsIn(war, id).flatMap(combatantLine),
  ];
}

/** How a scene went, in sentences that give away nothing the player characters did not see. */
export function summaryOf(war: War, scene: Scene): string[] {
  const story = scene.story.trim();
  return [...(story ? [story] : []), ...(scene.account ?? deedsOf(war, scene))];
}

/** Settles the account of a closed scene, so that nothing done later rewrites it. */
export function fixAccount(war: Draft, id: Id<'scene'>): void {
  const scene = war.get(id);
  if (scene.closed && !scene.account) war.patch(id, { account: deedsOf(war, scene) });
}
