import { counted, listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { enginesIn, structuresIn } from './field/pieces';
import { absenceOf, combatantsIn, conditionOf, headCount, isSquad, lossesOf } from './morale/combatant';
import type { Combatant } from './morale/records';
import type { AccountLine, Scene } from './records';
import { ENGINE_KINDS } from './siege/engine-types';
import type { SiegeEngine } from './siege/records';

function sentence(
  name: string,
  about: (AccountLine['about'][number] | null)[],
  deeds: (string | false)[],
  aside = '',
): AccountLine[] {
  const told = deeds.filter((deed) => deed !== false);
  return told.length > 0
    ? [{ text: `${name}${aside} ${listed(told)}.`, name, about: about.filter((id) => id !== null) }]
    : [];
}

export function engineLine({ name, unit, type, shots, hits, wrecked, target }: SiegeEngine): AccountLine[] {
  const { family } = ENGINE_KINDS[type];
  const kind = ENGINE_KINDS[type].name.toLowerCase();
  const deeds = [
    shots > 0 && `hit with ${hits} of ${counted(shots, family === 'ram' ? 'blow' : 'shot')}`,
    family === 'tower' && target?.range === 0 && `reached ${target.name}`,
    wrecked && 'was wrecked',
  ];
  return sentence(name, [unit], deeds, name.toLowerCase().includes(kind) ? '' : ` (${kind})`);
}

function combatantLine(combatant: Combatant): AccountLine[] {
  const condition = conditionOf(combatant);
  const losses = lossesOf(combatant);
  const squad = isSquad(combatant);
  return sentence(
    combatant.name,
    [combatant.unit, combatant.commander],
    [
      losses > 0 && (squad ? `lost ${losses} of ${headCount(combatant)}` : 'fell'),
      combatant.whereabouts === 'fled' && 'fled',
      !absenceOf(combatant) && condition !== 'normal' && `ended ${condition}`,
    ],
  );
}

/** What happened in a scene, as it was told when the scene closed or as it stands. */
export function deedsOf(
  war: War,
  { id, account, objectives, departed, volleysLoosed, objectsDropped }: Scene,
): AccountLine[] {
  if (account) return account;
  const missiles = [
    volleysLoosed > 0 && counted(volleysLoosed, 'volley'),
    objectsDropped > 0 && counted(objectsDropped, 'dropped load'),
  ].filter((missile) => typeof missile === 'string');
  return [
    ...objectives.filter(({ achieved }) => achieved).map(({ name }) => ({ text: `Achieved: ${name}.`, about: [] })),
    ...departed,
    ...enginesIn(war, id).flatMap(engineLine),
    ...structuresIn(war, id).flatMap(({ name, damage, maxHp }) =>
      sentence(name, [], [damage > 0 && (damage < maxHp ? 'was damaged' : 'was breached')]),
    ),
    ...(missiles.length > 0 ? [{ text: `${listed(missiles)} came down.`, about: [] }] : []),
    ...combatantsIn(war, id).flatMap(combatantLine),
  ];
}

/** How a scene went, in full sentences, for the GM. */
export function sceneSummary(war: War, scene: Scene): string[] {
  const story = scene.story.trim();
  return [...(story ? [story] : []), ...deedsOf(war, scene).map(({ text }) => text)];
}

/** Settles the account of a closed scene, so that nothing done later rewrites it. */
export function fixAccount(war: Draft, id: Id<'scene'>): void {
  const scene = war.get(id);
  if (scene.closed && !scene.account) war.patch(id, { account: deedsOf(war, scene) });
}
