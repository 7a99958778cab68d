import { z } from 'zod';
import { maxHpOf, SIZE_TABLE } from '../army/sizes';
import { isUnderArms } from '../army/unit';
import { action } from '../campaign/action';
import { whole } from '../campaign/fields';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { castOf, lossesOf } from './morale/combatant';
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
  for (const each of castOf(war, scene)) {
    const soldiers = lossesOf(each) - each.lossesCharged;
    if (each.unit && soldiers > 0) lost.set(each.unit, (lost.get(each.unit) ?? 0) + soldiers);
  }
  return [...lost].flatMap(([id, soldiers]) => {
    const unit = war.get(id);
    const suggestedHp = Math.max(1, Math.floor((soldiers * maxHpOf(unit)) / SIZE_TABLE[unit.size].men));
    return isUnderArms(unit) ? [{ unit: id, soldiers, suggestedHp }] : [];
  });
}

export const casualtyActions = {
  'scene.chargeCasualties': action(
    z.object({ scene: idOf('scene'), unit: idOf('unit'), hp: whole(1, 9999) }),
    (war, { scene, unit: id, hp }) =>
      inScene(war, scene, (play) => {
        const unit = war.get(id);
        if (!isUnderArms(unit)) refuse(`${unit.name} is no longer under arms`, 'unit');
        if (hp >= unit.hp) refuse(`${unit.name} has ${unit.hp} hp, and only a battle can defeat it: take less`, 'hp');
        war.patch(id, { hp: unit.hp - hp });
        for (const each of castOf(war, scene))
          if (each.unit === id) war.patch(each.id, { lossesCharged: lossesOf(each) });
        const text = `${unit.name} loses ${hp} hp for its casualties.`;
        play.say(text, { tone: 'event' });
        war.chronicle('scene', `${play.scene.title}: ${text}`, [scene, id]);
        return `Take ${hp} hp from ${unit.name}`;
      }),
  ),
};
