import { z } from 'zod';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { maxHpOf, SIZE_TABLE } from '../../2-rules/troops/sizes';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { fieldedAs, loseHpInBattle } from './fielded';
import { combatantsIn, lossesOf } from './morale/combatant';
import { inScene } from './play';

export interface Casualties {
  unit: Id<'unit'>;
  soldiers: number;
  /** The same share of its hp as of its men, and at least 1. */
  suggestedHp: number;
}

/** Losses in a scene that no unit has yet felt. */
export function casualtiesOf(war: War, scene: Id<'scene'>): Casualties[] {
  const lost = new Map<Id<'unit'>, number>();
  for (const each of combatantsIn(war, scene)) {
    const soldiers = lossesOf(each) - each.lossesCharged;
    if (each.unit && soldiers > 0) lost.set(each.unit, (lost.get(each.unit) ?? 0) + soldiers);
  }
  return [...lost].flatMap(([id, soldiers]) => {
    const unit = war.get(id);
    const suggestedHp = Math.max(1, Math.floor((soldiers * maxHpOf(unit)) / SIZE_TABLE[unit.size].men));
    return isUnderArms(unit) ? [{ unit: id, soldiers, suggestedHp }] : [];
  });
}

function takeHp(war: Draft, { id, name, hp }: Unit, lost: number): void {
  const fielded = fieldedAs(war, id);
  if (fielded?.battle.status === 'ended') refuse(`${fielded.battle.name} has ended: apply its aftermath first`, 'hp');
  if (!fielded && lost >= hp) refuse(`${name} has ${hp} hp, and only a battle can defeat it: take less`, 'hp');
  if (fielded) loseHpInBattle(war, fielded, lost);
  else war.patch(id, { hp: hp - lost });
}

export const casualtyActions = {
  'scene.chargeCasualties': action(
    z.object({ scene: idOf('scene'), unit: idOf('unit'), hp: whole(1, 9999) }),
    (war, { scene, unit: id, hp }) =>
      inScene(war, scene, (play) => {
        const unit = war.get(id);
        if (!isUnderArms(unit)) refuse(`${unit.name} is no longer under arms`, 'unit');
        if (!casualtiesOf(war, scene).some((each) => each.unit === id))
          refuse(`${unit.name} has no losses here that are still to be taken`, 'hp');
        takeHp(war, unit, hp);
        for (const each of combatantsIn(war, scene))
          if (each.unit === id) war.patch(each.id, { lossesCharged: Math.max(each.lossesCharged, lossesOf(each)) });
        const text = `${unit.name} loses ${hp} hp for its casualties.`;
        play.say(text, { tone: 'event' });
        war.chronicle('scene', `${play.scene.title}: ${text}`, [scene, id]);
        return `Take ${hp} hp from ${unit.name}`;
      }),
  ),
};
