import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { rollInWords } from '../../../1-core/figures/logged-roll';
import { counted, plain } from '../../../1-core/text/format';
import { sameName } from '../../../1-core/text/names';
import { defined } from '../../../1-core/values/defined';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { advantageName, advantageSchema } from '../../battle/advantages';
import { MAX_ADVANTAGES, objectiveSchema, type Tally, totalsSchema } from '../../battle/tally-records';
import { POINTS_AN_ADVANTAGE, storedTally, tallyOf } from '../../battle/victory-points';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { fixed, skillCheck } from '../d20';
import { inScene, requireScenes } from '../play';
import { MAX_OBJECTIVES } from '../records';
import { claimSchema, planClaim } from './claim';

const whichObjective = z.object({ scene: idOf('scene'), objective: objectiveSchema });

function saveTally(war: Draft, battle: Id<'battle'>, changed: Partial<Tally>): Tally {
  requireScenes(war);
  return war.put({ ...tallyOf(war, battle), ...changed, id: storedTally(war, battle)?.id ?? war.newId('tally') });
}

/** An item is named by all that it holds, so one that has gone or changed is never mistaken for its neighbour. */
function placeOf<Item>(items: readonly Item[], item: Item, name: string): number {
  const place = items.findIndex((each) => deepEqual(each, item));
  return place < 0 ? refuse(`${name} has been changed or removed already`) : place;
}

export const advantageActions = {
  'tally.set': action(totalsSchema.partial().extend({ battle: idOf('battle') }), (war, { battle, ...totals }) => {
    const { winAt, loseAt } = saveTally(war, battle, defined(totals));
    if (loseAt !== null && loseAt >= winAt)
      refuse(`The losing total must be below the winning total of ${plain(winAt)}`, 'loseAt');
    return `Set the victory points for ${war.get(battle).name}`;
  }),

  'tally.claim': action(claimSchema, (war, claim) => {
    requireScenes(war);
    const { battle, commander, bonus } = claim;
    const { advantage, check, cautions } = planClaim(war, claim);
    const { by } = advantage;
    const slot = advantageName(advantage);
    const { advantages } = tallyOf(war, battle);
    if (advantages.length === MAX_ADVANTAGES) refuse(`A battle holds ${MAX_ADVANTAGES} advantages at most`);
    war.caution(cautions, [commander]);

    const made = check && skillCheck(war.dice, `${by}: ${check.skill} check`, fixed(check.skill, bonus), check.dc);
    const earned = made?.passed ?? true;
    if (earned) saveTally(war, battle, { advantages: [...advantages, advantage] });
    const sum = made ? `: ${rollInWords(made.roll)}` : '';
    const result = earned ? `earns ${POINTS_AN_ADVANTAGE} victory points by ${slot}` : `gains nothing by ${slot}`;
    const text = `${by} ${result}${sum}.`;
    war.chronicle('scene', `${war.get(battle).name}: ${text}`, [commander]);
    return { label: `Seek an advantage by ${slot}`, value: { earned, text } };
  }),

  'tally.withdraw': action(
    z.object({ battle: idOf('battle'), advantage: advantageSchema }),
    (war, { battle, advantage }) => {
      const { advantages } = tallyOf(war, battle);
      const slot = advantageName(advantage);
      const place = placeOf(advantages, advantage, slot);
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
        if (objectives.some(({ name }) => sameName(name, objective.name)))
          refuse('The scene already has an objective of that name', 'name');
        war.patch(scene, { objectives: [...objectives, objective] });
        return `Add the objective ${objective.name}`;
      }),
  ),

  'scene.achieve': action(
    whichObjective.extend({ achieved: z.boolean().default(true) }),
    (war, { scene, objective, achieved }) =>
      inScene(war, scene, (play) => {
        const { title, objectives } = play.scene;
        const place = placeOf(objectives, objective, objective.name);
        war.patch(scene, { objectives: objectives.with(place, { ...objective, achieved }) });
        const worth = counted(objective.points, 'victory point');
        const text = `“${objective.name}” ${achieved ? `is achieved, for ${worth}` : 'is no longer achieved'}.`;
        play.say(text, { tone: 'event' });
        war.chronicle('scene', `${title}: ${text}`, [scene]);
        return `${achieved ? 'Achieve' : 'Reopen'} ${objective.name}`;
      }),
  ),

  'scene.removeObjective': action(whichObjective, (war, { scene, objective }) =>
    inScene(war, scene, (play) => {
      const { name } = objective;
      const place = placeOf(play.scene.objectives, objective, name);
      war.patch(scene, { objectives: play.scene.objectives.toSpliced(place, 1) });
      return `Remove the objective ${name}`;
    }),
  ),
};
