import { z } from 'zod';
import { defined } from '../../../1-core/values/defined';
import { whole } from '../../../1-core/values/fields';
import type { Id } from '../../../1-core/values/ids';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import type { War } from '../../campaign/war';
import { ROUNDS_IN_MINUTE, spanOf } from '../clock';
import { freeName, numberedName, requireFreePieceName } from '../field/naming';
import { inScene, requireInScene } from '../play';
import { playRounds } from '../rounds';
import { checkMorale, craze, exemptionOf, triggersDue } from './check';
import {
  combatantsIn,
  freshCombatant,
  headCount,
  lossesOf,
  PROFILE_DEFAULTS,
  soldiersStanding,
  woundsAt,
} from './combatant';
import { FEARS, MORALE_CONDITIONS } from './conditions';
import { makeRally, rallyCautions, rallySchema } from './rally';
import { combatantSchema, type Profile, profileSchema } from './records';
import { resetRecovery, setCondition } from './recovery';

const MAX_COMBATANTS = 100;

const who = z.object({ combatant: idOf('combatant') });

function checkProfile(
  war: War,
  scene: Id<'scene'>,
  { commander, unit, members }: Profile,
  self?: Id<'combatant'>,
): void {
  if (unit) war.get(unit);
  if (!commander) return;
  const { name } = war.get(commander);
  if (headCount({ members }) > 1) refuse(`${name} is one person: add the squad separately`, 'commander');
  if (combatantsIn(war, scene).some((each) => each.commander === commander && each.id !== self)) {
    refuse(`${name} is already in this scene`, 'commander');
  }
}

export const moraleActions = {
  'scene.addCombatant': action(
    profileSchema
      .partial()
      .required({ name: true })
      .extend({ scene: idOf('scene'), copies: whole(1, 20).default(1) }),
    (war, { scene, copies, ...given }) =>
      inScene(war, scene, () => {
        const profile = { ...PROFILE_DEFAULTS, ...defined(given), name: given.name };
        if (combatantsIn(war, scene).length + copies > MAX_COMBATANTS)
          refuse(`A scene tracks ${MAX_COMBATANTS} at most: gather them into squads`);
        const add = (name: string): Id<'combatant'> => {
          checkProfile(war, scene, profile);
          return war.add('combatant', freshCombatant({ ...profile, name }, scene)).id;
        };
        const numbered = (): string => numberedName(war, scene, profile.name, 1);
        const first = add(copies > 1 ? numbered() : freeName(war, scene, profile.name));
        for (let copy = 2; copy <= copies; copy++) add(numbered());
        return { label: `Add ${profile.name}`, value: first };
      }),
  ),

  'scene.editCombatant': action(who.extend(profileSchema.partial().shape), (war, { combatant, ...changed }) =>
    inScene(war, war.get(combatant).scene, ({ id: scene }) => {
      const before = war.get(combatant);
      requireFreePieceName(war, before, changed.name);
      const after = war.patch(combatant, defined(changed));
      checkProfile(war, scene, after, combatant);
      const least = lossesOf(before) + Math.min(1, soldiersStanding(before));
      if (headCount(after) < least)
        refuse(
          `${lossesOf(before)} have fallen already, so the squad needs at least ${least} soldiers`,
          'members.0.count',
        );
      war.patch(combatant, { damage: woundsAt(before, after.hpEach) });
      return `Edit ${after.name}`;
    }),
  ),

  'scene.setWhereabouts': action(
    who.extend({ whereabouts: combatantSchema.shape.whereabouts }),
    (war, { combatant, whereabouts }) =>
      inScene(war, war.get(combatant).scene, (play) => {
        const after = war.patch(combatant, { whereabouts });
        resetRecovery(play, after);
        const news = `${after.name} ${{ present: 'is back', fled: 'flees the field', out: 'is out of action' }[whereabouts]}`;
        play.say(`${news}.`);
        return news;
      }),
  ),

  'scene.setCondition': action(
    who.extend({ condition: z.enum(MORALE_CONDITIONS) }),
    (war, { combatant: id, condition }) =>
      inScene(war, war.get(id).scene, (play) => {
        const combatant = war.get(id);
        play.say(`By the GM’s ruling, ${combatant.name} is ${condition}.`);
        if (condition === 'crazed') craze(play, combatant);
        else setCondition(play, combatant, condition);
        return `Make ${combatant.name} ${condition}`;
      }),
  ),

  /** A null condition lifts the fear, and null rounds leave it until it is lifted. */
  'scene.setFear': action(
    who.extend({ condition: z.enum(FEARS).nullable(), rounds: whole(1, 100_000).nullable().default(null) }),
    (war, { combatant, condition, rounds }) =>
      inScene(war, war.get(combatant).scene, (play) => {
        const ends = rounds === null ? null : play.scene.round + rounds;
        const { name } = war.patch(combatant, { fear: condition && { condition, ends, easedTo: null } });
        const span = rounds === null ? '' : ` for ${spanOf(rounds)}`;
        play.say(condition ? `${name} is ${condition} by magic${span}.` : `The magical fear leaves ${name}.`);
        return `${condition ? 'Lay magical fear on' : 'Lift the magical fear from'} ${name}`;
      }),
  ),

  'scene.setNear': action(
    who.extend({ leader: idOf('combatant'), near: z.boolean() }),
    (war, { combatant, leader, near }) => {
      const { name, scene, apartFrom } = war.get(combatant);
      return inScene(war, scene, () => {
        requireInScene(war, scene, [leader]);
        const others = apartFrom.filter((id) => id !== leader);
        war.patch(combatant, { apartFrom: near ? others : [...others, leader] });
        return `Move ${name} ${near ? 'near to' : 'away from'} ${war.get(leader).name}`;
      });
    },
  ),

  /** Answers a trigger if one is due, and is otherwise a check at the GM's call. */
  'scene.checkMorale': action(who, (war, { combatant: id }) =>
    inScene(war, war.get(id).scene, (play) => {
      const combatant = war.get(id);
      const exemption = exemptionOf(combatant);
      war.caution(exemption ? [`${combatant.name} ${exemption}.`] : [], [play.id]);
      checkMorale(play, combatant, triggersDue(war, combatant)[0] ?? null);
      return `Check the morale of ${combatant.name}`;
    }),
  ),

  'scene.rally': action(rallySchema, (war, rally) => {
    const { name, scene } = war.get(rally.rallier);
    return inScene(war, scene, (play) => {
      requireInScene(war, scene, rally.listeners);
      war.caution(rallyCautions(war, rally), [scene]);
      makeRally(play, rally);
      if (rally.kind === 'speech') playRounds(play, ROUNDS_IN_MINUTE);
      return rally.kind === 'speech' ? `${name} gives a speech` : `${name} rallies the troops`;
    });
  }),
};
