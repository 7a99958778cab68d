import { z } from 'zod';
import { action } from '../../campaign/action';
import { defined } from '../../campaign/defined';
import type { Draft } from '../../campaign/draft';
import { whole } from '../../campaign/fields';
import { type Id, idOf } from '../../campaign/ids';
import { refuse } from '../../campaign/result';
import { counted, plain, signed } from '../../figures/format';
import { fixed, skillCheck } from '../d20';
import { inScene, requireScenes } from '../play';
import { MAX_OBJECTIVES } from '../records';
import { POINTS_AN_ADVANTAGE } from './advantages';
import { claimSchema, planClaim } from './claim';
import { MAX_ADVANTAGES, type Objective, objectiveSchema, type Tally, termsSchema } from './records';
import { storedTally, tallyOf } from './tally';

const objectiveAt = z.object({ scene: idOf('scene'), place: whole(0, MAX_OBJECTIVES) });

function saveTally(war: Draft, battle: Id<'battle'>, changed: Partial<Tally>): Tally {
  requireScenes(war);
  return war.put({ ...tallyOf(war, battle), ...changed, id: storedTally(war, battle)?.id ?? war.newId('tally') });
}

function objectiveOf(war: Draft, scene: Id<'scene'>, place: number): Objective {
  return war.get(scene).objectives[place] ?? refuse('That objective is no longer in the scene');
}

export const advantageActions = {
  'tally.set': action(termsSchema.partial().extend({ battle: idOf('battle') }), (war, { battle, ...terms }) => {
    const { winAt, loseAt } = saveTally(war, battle, defined(terms));
    if (loseAt !== null && loseAt >= winAt)
      refuse(`The losing total must be below the winning total of ${plain(winAt)}`, 'loseAt');
    return `Set the victory points for ${war.get(battle).name}`;
  }),

  'tally.claim': action(claimSchema, (war, claim) => {
    requireScenes(war);
    const { battle, commander, bonus } = claim;
    const { slot, by, check, cautions } = planClaim(war, claim);
    const { advantages } = tallyOf(war, battle);
    if (advantages.length === MAX_ADVANTAGES) refuse(`A battle holds ${MAX_ADVANTAGES} advantages at most`);
    war.caution(cautions, [commander]);

    const made = check && skillCheck(war.dice, `${by}: ${check.skill} check`, fixed(check.skill, bonus), check.dc);
    const earned = made?.passed ?? true;
    if (earned) saveTally(war, battle, { advantages: [...advantages, { slot, by }] });
    const die = made && `${made.roll.rolled}${made.roll.typed ? ' (typed)' : ''}`;
    const sum = made ? ` (${die} ${signed(bonus)} = ${plain(made.total)} against DC ${check.dc})` : '';
    const result = earned ? `earns ${POINTS_AN_ADVANTAGE} victory points by ${slot}` : `gains nothing by ${slot}`;
    const text = `${by} ${result}${sum}.`;
    war.chronicle('scene', `${war.get(battle).name}: ${text}`, [commander]);
    return { label: `Seek an advantage by ${slot}`, value: { earned, text } };
  }),

  'tally.withdraw': action(
    z.object({ battle: idOf('battle'), place: whole(0, MAX_ADVANTAGES) }),
    (war, { battle, place }) => {
      const { advantages } = tallyOf(war, battle);
      const { slot } = advantages[place] ?? refuse('That advantage is no longer in the tally');
      saveTally(war, battle, { advantages: advantages.toSpliced(place, 1) });
      war.chronicle('scene', `${war.get(battle).name}: the advantage of ${slot} is struck from the tally.`);
      return `Strike out ${slot}`;
    },
  ),

  'scene.addObjective': action(
    objectiveSchema.extend({ scene: idOf('scene'), achieved: z.boolean().default(false) }),
    (war, { scene, ...objective }) =>
      inScene(war, scene, ({ scene: { objectives } }) => {
        if (objectives.length === MAX_OBJECTIVES) refuse(`A scene holds ${MAX_OBJECTIVES} objectives at most`);
        war.patch(scene, { objectives: [...objectives, objective] });
        return `Add the objective ${objective.name}`;
      }),
  ),

  'scene.achieve': action(
    objectiveAt.extend({ achieved: z.boolean().default(true) }),
    (war, { scene, place, achieved }) =>
      inScene(war, scene, (play) => {
        const objective = objectiveOf(war, scene, place);
        const { title, objectives } = play.scene;
        war.patch(scene, { objectives: objectives.with(place, { ...objective, achieved }) });
        const worth = counted(objective.points, 'victory point');
        const text = `“${objective.name}” ${achieved ? `is achieved, for ${worth}` : 'is no longer achieved'}.`;
        play.say(text, { tone: 'event' });
        war.chronicle('scene', `${title}: ${text}`, [scene]);
        return `${achieved ? 'Achieve' : 'Reopen'} ${objective.name}`;
      }),
  ),

  'scene.removeObjective': action(objectiveAt, (war, { scene, place }) =>
    inScene(war, scene, (play) => {
      const { name } = objectiveOf(war, scene, place);
      war.patch(scene, { objectives: play.scene.objectives.toSpliced(place, 1) });
      return `Remove the objective ${name}`;
    }),
  ),
};
