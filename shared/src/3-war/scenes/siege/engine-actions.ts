import { z } from 'zod';
import { defined } from '../../../1-core/values/defined';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { weekOf } from '../../calendar/dates';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { forget } from '../field/forget';
import { freeName, requireFreePieceName } from '../field/naming';
import { inScene, Play, requireInScene, requireScenes } from '../play';
import { MAX_DEPARTED } from '../records';
import { engineLine, fixAccount } from '../summary';
import { claimBoughtEngine } from './bought';
import { aidFault, crewCautions, usualCrew, withUsefulAiders } from './crew';
import { ENGINE_KINDS, ENGINE_TYPES } from './engine-types';
import { buildersSchema, buildSchema, type Crew, crewSchema, type SiegeEngine } from './records';
import { UNAIMED } from './task';
import { engineRepairPrice, priceOf, workForWeek } from './workshop';

const which = z.object({ engine: idOf('siegeEngine') });
const changesSchema = buildSchema.extend({ crew: crewSchema.partial() }).partial();

function checked(war: Draft, { scene, type }: Pick<SiegeEngine, 'scene' | 'type'>, typed: Crew): Crew {
  const crew = withUsefulAiders(type, typed);
  const fault = aidFault(crew);
  if (fault) refuse(fault.message, `crew.${fault.field}`);
  requireInScene(war, scene, [crew.combatant]);
  return crew;
}

/** A scene remembers what an engine did there, once the engine has gone. */
function leaveScene(war: Draft, engine: SiegeEngine): void {
  if (!engine.scene) return;
  fixAccount(war, engine.scene);
  const play = new Play(war, engine.scene);
  forget(play, engine);
  war.patch(play.id, { departed: [...play.scene.departed, ...engineLine(engine)].slice(-MAX_DEPARTED) });
  if (!play.scene.closed) play.record();
}

/** Keeping engines: in scenes, in the siege yard and in its workshop. */
export const engineActions = {
  'siege.add': action(
    changesSchema.extend({
      type: z.enum(ENGINE_TYPES),
      scene: idOf('scene').nullable().default(null),
      unit: idOf('unit').nullable().default(null),
      setUp: z.boolean().default(true),
      /** Given, the engine has yet to be built. */
      builders: buildersSchema.nullable().default(null),
    }),
    (war, { type, scene, unit, setUp, builders, crew, ...given }) => {
      requireScenes(war);
      const name = freeName(war, scene, given.name ?? ENGINE_KINDS[type].name);
      const { side = 'allies', masterwork = false, enhancement = 0, wheels = true, aloft = false } = given;
      if (unit) claimBoughtEngine(war, unit, type);
      const needed = priceOf(war, { type, masterwork });
      const { id } = war.add('siegeEngine', {
        ...{ type, scene, unit, name, side, masterwork, enhancement, wheels, aloft },
        ...UNAIMED,
        crew: checked(war, { scene, type }, { ...usualCrew(war, type), ...defined(crew ?? {}) }),
        work: builders && { ...builders, job: 'building', done: 0, needed, lastWeek: null },
        setUp: setUp && scene !== null && !builders,
        damage: 0,
        wrecked: false,
        chore: null,
        target: null,
        holding: false,
        loaded: false,
        shots: 0,
        hits: 0,
      });
      if (scene) inScene(war, scene, (play) => play.say(`${name} joins the scene.`));
      if (builders) war.chronicle('scene', `Work begins on ${name}, to be worth ${needed} gp.`, [scene, unit]);
      return { label: `${builders ? 'Start building' : 'Add'} ${name}`, value: id };
    },
  ),

  'siege.edit': action(which.extend(changesSchema.shape), (war, { engine: id, crew, ...changed }) => {
    const before = war.get(id);
    requireFreePieceName(war, before, changed.name);
    if (before.scene) fixAccount(war, before.scene);
    const after = war.patch(id, {
      ...defined(changed),
      crew: checked(war, before, { ...before.crew, ...defined(crew ?? {}) }),
    });
    if (after.work?.job === 'building') war.patch(id, { work: { ...after.work, needed: priceOf(war, after) } });
    const known = crewCautions(war, { ...before, name: after.name });
    const fresh = crewCautions(war, after).filter((caution) => !known.includes(caution));
    war.caution(after.target ? fresh : [], [after.scene]);
    return `Edit ${after.name}`;
  }),

  'siege.remove': action(which, (war, { engine }) => {
    const { name } = war.get(engine);
    leaveScene(war, war.get(engine));
    war.remove(engine);
    return `Remove ${name}`;
  }),

  /** To a scene, or with null to the siege yard. It keeps its damage, and its count of shots starts again. */
  'siege.send': action(
    which.extend({ scene: idOf('scene').nullable(), setUp: z.boolean().default(true) }),
    (war, { engine: id, scene, setUp }) => {
      const { name, scene: from, wrecked, crew, work, chore } = war.get(id);
      if (wrecked) refuse(`${name} is wrecked`);
      if (from === scene) refuse(`${name} is there already`, 'scene');
      leaveScene(war, war.get(id));
      const arrival = war.patch(id, {
        ...UNAIMED,
        name: freeName(war, scene, name),
        scene,
        crew: { ...crew, combatant: null },
        setUp: setUp && scene !== null && !work,
        chore: chore?.kind === 'mending' ? chore : null,
        target: null,
        holding: false,
        loaded: false,
        shots: 0,
        hits: 0,
      });
      if (scene) inScene(war, scene, (play) => play.say(`${arrival.name} joins the scene.`));
      return `Send ${name} to ${scene ? war.get(scene).title : 'the siege yard'}`;
    },
  ),

  /** Starts a repair, or changes who is at work on the job in hand. */
  'siege.setBuilders': action(which.extend(buildersSchema.shape), (war, { engine: id, ...builders }) => {
    requireScenes(war);
    const engine = war.get(id);
    const { name, work } = engine;
    if (engine.wrecked) refuse(`${name} is past repair: build another`);
    if (!work && engine.damage === 0) refuse(`${name} is not damaged`);
    const repair = { job: 'repairing', done: 0, needed: engineRepairPrice(war, engine), lastWeek: null } as const;
    war.patch(id, { work: { ...(work ?? repair), ...builders } });
    return work ? `Change who works on ${name}` : `Start repairing ${name}`;
  }),

  'siege.stopRepair': action(which, (war, { engine }) => {
    const { name, work } = war.get(engine);
    if (work?.job !== 'repairing') refuse(`${name} is not being repaired`);
    war.patch(engine, { work: null });
    return `Stop repairing ${name}`;
  }),

  'siege.workWeek': action(which, (war, { engine: id }) => {
    requireScenes(war);
    const engine = war.get(id);
    const { name, work, scene } = engine;
    if (!work) refuse(`No one is building or repairing ${name}`);
    war.caution(work.lastWeek === weekOf(war.day) ? [`${name} has had this week’s work already.`] : [], [scene]);
    return { label: `Work a week on ${name}`, value: workForWeek(war, engine, work) };
  }),
};
