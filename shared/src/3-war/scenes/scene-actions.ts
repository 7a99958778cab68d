import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import { MAX_NOTE_LENGTH, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { keepBattleSecrets } from './battle-link';
import { spanOf } from './clock';
import { enginesIn } from './field/pieces';
import { isJoined } from './fielded';
import { combatantsIn, freshCombatant, lossesOf } from './morale/combatant';
import { endFighting, resetRecovery } from './morale/recovery';
import { inScene, type Play, requireInScene, requireScenes } from './play';
import { whyLeadsNobody } from './ranks/rank';
import { sceneSchema } from './records';
import { MOST_ROUNDS, playRounds } from './rounds';
import { roundsToShot } from './siege/task';
import { fixAccount, sceneSummary } from './summary';

const which = z.object({ scene: idOf('scene') });
const { title, story, battle, disclosed } = sceneSchema.shape;

/** The round that the GM was looking at, so that an order sent twice plays it once. */
const fromRound = which.extend({ round: sceneSchema.shape.round.optional() });

function requireRound({ scene }: Play, round = scene.round): void {
  if (round !== scene.round) refuse(`The scene is in round ${scene.round}, not round ${round}`);
}

/** The allies of an earlier scene come rested. Within one battle, though, their wounds and nerves come with them. */
function bringAllies(play: Play, from: Id<'scene'>): void {
  const { war } = play;
  const { battle } = play.scene;
  const sameBattle = battle !== null && battle === war.get(from).battle;
  for (const ally of combatantsIn(war, from).filter(({ side }) => side === 'allies')) {
    const lost = whyLeadsNobody(war, ally.commander);
    if (lost) {
      play.say(`${ally.name} ${lost}, and does not come.`);
      continue;
    }
    const { damage, condition, craze, checked, heardSpeech } = ally;
    // Those who have fallen are the earlier scene's to take from their unit.
    const carried = sameBattle && { damage, lossesCharged: lossesOf(ally), condition, craze, checked, heardSpeech };
    war.add('combatant', { ...freshCombatant(ally, play.id), ...carried });
  }
}

export const sceneLifeActions = {
  'scene.begin': action(
    z.object({
      title,
      story: story.default(''),
      disclosed,
      battle: battle.default(null),
      alliesFrom: idOf('scene').nullable().default(null),
    }),
    (war, { alliesFrom, ...given }) => {
      requireScenes(war);
      const { id } = war.add('scene', {
        ...given,
        day: war.day,
        report: null,
        stage: given.battle && isJoined(war, given.battle) ? 'fighting' : 'before',
        closed: false,
        discarded: false,
        round: 1,
        objectives: [],
        volley: null,
        drop: null,
        departed: [],
        volleysLoosed: 0,
        objectsDropped: 0,
        lastLog: null,
      });
      if (alliesFrom) inScene(war, id, (play) => bringAllies(play, alliesFrom));
      const within = given.battle ? `, as part of ${war.get(given.battle).name}` : '';
      war.chronicle('scene', `A scene opens: ${given.title}${within}.`, [id]);
      return { label: `Open the scene ${given.title}`, value: id };
    },
  ),

  'scene.edit': action(
    which.extend(z.object({ title, story, battle, disclosed }).partial().shape),
    (war, { scene, ...changed }) => {
      if (changed.battle) war.get(changed.battle);
      if (changed.battle && war.get(scene).report)
        refuse('This scene is already in the report of another battle', 'battle');
      if (changed.battle !== undefined && changed.battle !== war.get(scene).battle) keepBattleSecrets(war, scene);
      return `Edit the scene ${war.patch(scene, defined(changed)).title}`;
    },
  ),

  'scene.setStage': action(which.extend({ stage: z.enum(['fighting', 'over']) }), (war, { scene, stage }) =>
    inScene(war, scene, (play) => {
      if (play.scene.stage === stage) refuse(`The fighting has already ${stage === 'over' ? 'ended' : 'begun'}`);
      if (stage === 'over') {
        endFighting(play);
        return 'End the fighting';
      }
      war.patch(scene, { stage });
      for (const combatant of combatantsIn(war, scene)) resetRecovery(play, combatant);
      play.say('The fighting begins.', { tone: 'event' });
      return 'Begin the fighting';
    }),
  ),

  'scene.pass': action(
    fromRound.extend({ rounds: whole(1, MOST_ROUNDS).default(1) }),
    (war, { scene, round, rounds }) =>
      inScene(war, scene, (play) => {
        requireRound(play, round);
        return `Play ${spanOf(playRounds(play, rounds))}`;
      }),
  ),

  /** Stops at the next shot of this engine, or of any if none is named, and at any engine's mishap. */
  'scene.runToShot': action(
    fromRound.extend({ engine: idOf('siegeEngine').nullable().default(null) }),
    (war, { scene, round, engine }) =>
      inScene(war, scene, (play) => {
        requireRound(play, round);
        requireInScene(war, scene, [engine]);
        const noShotComing = (): boolean =>
          enginesIn(war, scene).every((each) => (engine && each.id !== engine) || roundsToShot(war, each) === null);
        if (noShotComing()) refuse('No shot is coming: set an engine up and give it a target');
        const played = playRounds(
          play,
          MOST_ROUNDS,
          (id, news) => news === 'mishap' || (news === 'shot' && (engine ?? id) === id) || noShotComing(),
        );
        return `Play ${spanOf(played)}, to the next shot`;
      }),
  ),

  'scene.close': action(which, (war, { scene: id }) => {
    const scene = inScene(war, id, (play) => play.scene);
    const told = `The scene closes: ${[`${scene.title}.`, ...sceneSummary(war, scene)].join(' ')}`;
    war.chronicle('scene', told.slice(0, MAX_NOTE_LENGTH), [id, scene.report]);
    war.patch(id, { closed: true });
    fixAccount(war, id);
    return `Close the scene ${scene.title}`;
  }),

  /** Its objectives leave its battle's tally, and its engines go back to the yard. */
  'scene.discard': action(which, (war, { scene: id }) => {
    const { title, report } = war.get(id);
    if (report) refuse('This scene is part of a battle’s report, and stays with it');
    keepBattleSecrets(war, id);
    war.patch(id, { closed: true, discarded: true, battle: null });
    war.chronicle('scene', `The scene ${title} is discarded.`, [id]);
    return `Discard the scene ${title}`;
  }),

  'scene.reopen': action(
    which,
    (war, { scene }) =>
      `Reopen the scene ${war.patch(scene, { closed: false, discarded: false, account: null }).title}`,
  ),
};
