import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { engineTargetName, whyTargetIsGone } from './aim';
import { asManned, crewAbsence, handsOf, loadingRate } from './crew';
import { ENGINE_KINDS } from './engine-types';
import type { Chore, SiegeEngine } from './records';
import { ENGINES } from './tables';

export const TOWER_SPEED = 10;

/** What an engine's crew will do with the next round. */
type Task =
  | { kind: 'idle'; why: string }
  | { kind: 'chore'; chore: Chore; rounds: number }
  | { kind: 'aiming' | 'loading'; needed: number; rate: number; rounds: number }
  | { kind: 'rolling'; rounds: number }
  | { kind: 'firing' };

export function taskOf(war: War, engine: SiegeEngine): Task {
  const { target, chore, crew } = asManned(war, engine);
  const { family } = ENGINE_KINDS[engine.type];
  const { aim, load } = cellsOf(war, ENGINES, engine.type);
  const idle = (why: string): Task => ({ kind: 'idle', why });
  const labour = (kind: 'aiming' | 'loading', needed: number, rate: number): Task => ({
    kind,
    needed,
    rate,
    rounds: Math.max(1, Math.ceil((needed - engine.effort) / rate)),
  });

  if (engine.wrecked) return idle('Wrecked');
  if (engine.work) return idle(engine.work.job === 'building' ? 'Being built' : 'Being repaired');
  const absence = crewAbsence(war, engine);
  if (absence) return idle(absence);
  if (chore) return { kind: 'chore', chore: chore.kind, rounds: chore.roundsLeft };
  if (!engine.setUp) return idle('Packed for the road');
  if (!target) return idle('No target');
  if (family === 'tower') {
    if (target.range === 0) return idle(`Against ${engineTargetName(war, engine, target)}`);
    return engine.holding ? idle('Halted') : { kind: 'rolling', rounds: Math.ceil(target.range / TOWER_SPEED) };
  }
  if (aim !== null && !engine.aimed) return labour('aiming', aim, handsOf(crew).length);
  // A crew that cannot load at all is here only because the GM overruled that, so it works as the Small do.
  if (load !== null && !engine.loaded) return labour('loading', load, loadingRate(crew) || handsOf(crew).length / 2);
  const gone = whyTargetIsGone(war, engine, target);
  if (gone) return idle(`Stopped: ${gone}`);
  return engine.holding ? idle('Ready, and holding') : { kind: 'firing' };
}

/** Rounds until its next shot, or a tower's arrival, if every check is passed; null if it will not come to that. */
export function roundsToShot(war: War, engine: SiegeEngine): number | null {
  const task = taskOf(war, engine);
  if (task.kind === 'idle') return null;
  if (task.kind === 'firing') return 1;
  if (task.kind === 'rolling') return task.rounds;
  const done =
    task.kind === 'chore'
      ? { chore: null, setUp: engine.setUp || task.chore === 'setting up' }
      : { effort: 0, [task.kind === 'aiming' ? 'aimed' : 'loaded']: true };
  const rest = roundsToShot(war, { ...engine, ...done });
  return rest === null ? null : task.rounds + rest;
}

/** An engine that is moved, toppled or turned to another square starts its aim afresh. */
export const UNAIMED = { aimed: false, effort: 0, misses: 0, observedMisses: 0, locked: false } as const;
