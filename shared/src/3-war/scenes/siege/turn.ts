import { ROUNDS_IN_HOUR } from '../clock';
import { wound } from '../field/harm';
import { rollDamage } from '../field/strike';
import { soldiersStanding } from '../morale/combatant';
import type { Play } from '../play';
import { engineTargetName } from './aim';
import { CrewChecks, isBadSlip } from './checks';
import { handsOf, trackedCrew } from './crew';
import { ENGINE_KINDS } from './engine-types';
import { fire } from './fire';
import type { Chore, EngineTarget, SiegeEngine } from './records';
import { TOWER_SPEED, taskOf, UNAIMED } from './task';

const ROUNDS_TO_MEND = 10;

/** Whether a round brought something that the table will want to stop for. */
export type RoundNews = 'shot' | 'mishap' | null;

/** One round of an engine's work. A job takes whole rounds: spare hands do not start the next one. */
export function takeTurn(play: Play, engine: SiegeEngine): RoundNews {
  const task = taskOf(play.war, engine);
  const { id, target } = engine;
  if (task.kind === 'chore') doChore(play, engine, task.chore, task.rounds - 1);
  if (task.kind === 'idle' || task.kind === 'chore' || !target) return null;
  if (task.kind === 'rolling') return roll(play, engine, target);
  if (task.kind === 'firing') {
    fire(play, engine, target);
    return 'shot';
  }
  const effort = engine.effort + task.rate;
  play.war.patch(id, { effort: effort < task.needed ? effort : 0 });
  if (effort < task.needed) return null;
  return task.kind === 'aiming' ? finishAiming(play, engine) : finishLoading(play, engine);
}

function finishAiming(play: Play, engine: SiegeEngine): RoundNews {
  const checks = new CrewChecks(play, engine);
  const { passed } = checks.chief('aiming', engine.crew.aidAim);
  if (breaks(play, engine, checks)) return 'mishap';
  play.war.patch(engine.id, { aimed: passed });
  return null;
}

function finishLoading(play: Play, engine: SiegeEngine): RoundNews {
  const { family, mishap } = ENGINE_KINDS[engine.type];
  if (family === 'ballista') {
    play.war.patch(engine.id, { loaded: true });
    play.say(`${engine.name} is loaded.`);
    return null;
  }
  const checks = new CrewChecks(play, engine);
  const chief = checks.chief('loading', engine.crew.aidLoad);
  if (mishap === 'tipped' && isBadSlip(chief)) return tipOver(play, engine);
  const hauled = checks.strength().passed;
  if (breaks(play, engine, checks)) return 'mishap';
  play.war.patch(engine.id, { loaded: chief.passed && hauled });
  return null;
}

function breaks(play: Play, { id, name, type }: SiegeEngine, checks: CrewChecks): boolean {
  if (ENGINE_KINDS[type].mishap !== 'broken' || !checks.made.some(isBadSlip)) return false;
  play.war.patch(id, { chore: { kind: 'mending', roundsLeft: ROUNDS_TO_MEND } });
  play.say(`The pulleys of ${name} break. Mending takes ${ROUNDS_TO_MEND} rounds and a Craft check.`, {
    tone: 'event',
  });
  return true;
}

function tipOver(play: Play, engine: SiegeEngine): RoundNews {
  play.war.patch(engine.id, { ...UNAIMED, chore: { kind: 'righting', roundsLeft: ROUNDS_IN_HOUR } });
  play.say(`${engine.name} tips over, and will take an hour to right.`, { tone: 'event' });
  const damage = rollDamage(play, `${engine.name}: damage to its crew and anyone beside it`, { count: 4, sides: 6 });
  const crew = trackedCrew(play.war, engine);
  if (crew) wound(play, crew, Array(Math.min(soldiersStanding(crew), handsOf(engine.crew).length)).fill(damage));
  return 'mishap';
}

const CHORES_DONE: Record<Chore, string> = {
  'setting up': 'is set up',
  'taking down': 'is packed for the road',
  hauling: 'reaches its new position',
  mending: 'is mended',
  righting: 'is upright again',
};

function doChore(play: Play, engine: SiegeEngine, kind: Chore, roundsLeft: number): void {
  const { id, name } = engine;
  if (roundsLeft > 0) {
    play.war.patch(id, { chore: { kind, roundsLeft } });
  } else if (kind === 'mending' && !new CrewChecks(play, engine).craft().passed) {
    play.war.patch(id, { chore: { kind, roundsLeft: ROUNDS_TO_MEND } });
  } else {
    play.war.patch(id, { chore: null, setUp: engine.setUp || kind === 'setting up' });
    play.say(`${name} ${CHORES_DONE[kind]}.`);
  }
}

function roll(play: Play, engine: SiegeEngine, target: EngineTarget): RoundNews {
  const { id, name } = engine;
  const range = Math.max(0, target.range - TOWER_SPEED);
  play.war.patch(id, { target: { ...target, range } });
  if (range > 0) return null;
  play.say(`${name} reaches ${engineTargetName(play.war, engine, target)}.`, { tone: 'event' });
  return 'shot';
}
