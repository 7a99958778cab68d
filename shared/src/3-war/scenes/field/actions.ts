import { z } from 'zod';
import { whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import { cellsOf } from '../../rule-tables/table';
import { headCount, isSquad } from '../morale/combatant';
import { inScene } from '../play';
import { WALLS } from '../siege/tables';
import { forget } from './forget';
import { harmObject, setDamage, wound } from './harm';
import { freeName } from './naming';
import { isCombatant, isEngine, pieceOf } from './pieces';
import { pieceIdSchema, structureSchema } from './records';

const { name, material, hardness, maxHp } = structureSchema.shape;

export const fieldActions = {
  'scene.addStructure': action(
    z.object({ scene: idOf('scene'), name, material, hardness: hardness.optional(), maxHp: maxHp.optional() }),
    (war, given) =>
      inScene(war, given.scene, () => {
        const usual = cellsOf(war, WALLS, given.material);
        const toughness = { hardness: given.hardness ?? usual.hardness, maxHp: given.maxHp ?? usual.hp };
        const name = freeName(war, given.scene, given.name);
        return { label: `Add ${name}`, value: war.add('structure', { ...given, ...toughness, name, damage: 0 }).id };
      }),
  ),

  'scene.removePiece': action(
    z.object({ piece: z.union([idOf('combatant'), idOf('structure')]) }),
    (war, { piece }) => {
      const leaving = war.get<'combatant' | 'structure'>(piece);
      return inScene(war, leaving.scene, (play) => {
        forget(play, leaving);
        war.remove(piece);
        return `Remove ${leaving.name}`;
      });
    },
  ),

  /** What happens on the table, away from the app's own dice. A squad's amount is in soldiers. */
  'scene.harm': action(
    z.object({
      piece: pieceIdSchema,
      amount: whole(1, 99_999),
      how: z.enum(['damage', 'past hardness', 'heal']).default('damage'),
    }),
    (war, { piece: id, amount, how }) => {
      const piece = pieceOf(war, id);
      const { name } = piece;
      if (isEngine(piece) && piece.wrecked) refuse(`${name} is wrecked`);
      return inScene(war, piece.scene ?? refuse(`${name} is in the siege yard`), (play) => {
        const squad = isCombatant(piece) && isSquad(piece);
        if (how === 'heal') {
          const damage = Math.max(0, piece.damage - amount * (squad ? piece.hpEach : 1));
          if (damage === piece.damage) refuse(`${name} has taken no damage`, 'amount');
          war.put({ ...piece, damage });
          play.say(`${name} regains ${piece.damage - damage} hp.`);
          return `Restore ${name}`;
        }
        play.joinBattle();
        if (isCombatant(piece)) {
          wound(play, piece, squad ? Array(Math.min(amount, headCount(piece))).fill(piece.hpEach) : [amount]);
        } else if (how === 'damage') {
          harmObject(play, piece, amount);
        } else {
          play.say(`${name} takes ${amount} damage, whatever its hardness.`);
          setDamage(play, piece, piece.damage + amount);
        }
        return `Damage ${name}`;
      });
    },
  ),
};
