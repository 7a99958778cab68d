import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Check } from './d20';
import { pieceOf } from './field/pieces';
import type { PieceId } from './field/records';
import type { LogLine, Scene } from './records';

export function requireScenes(war: War): void {
  if (!war.settings.scenes) refuse('The Rules of War are off in this campaign: switch them on under Rules');
}

/** One action's work in a scene. What it says becomes one record of the scene's log. */
export class Play {
  readonly lines: LogLine[] = [];

  constructor(
    readonly war: Draft,
    readonly id: Id<'scene'>,
  ) {}

  get scene(): Scene {
    return this.war.get(this.id);
  }

  say(text: string, more: Omit<LogLine, 'round' | 'text'> = {}): void {
    this.lines.push({ round: this.scene.round, text, ...more });
  }

  /** Logs a check with its arithmetic. */
  tell({ roll, passed }: Check, text: string): void {
    this.say(text, { roll, tone: passed ? 'success' : 'failure' });
  }

  /** The first blow ends the time for speeches. */
  joinBattle(): void {
    if (this.scene.stage === 'before') this.war.patch(this.id, { stage: 'fighting' });
  }

  /** Writes what has been said into the log. */
  record(): void {
    if (this.lines.length === 0) return;
    const log = this.war.add('sceneLog', { scene: this.id, lines: this.lines });
    this.war.patch(this.id, { lastLog: log.id });
  }
}

export function inScene<T>(war: Draft, id: Id<'scene'>, work: (play: Play) => T): T {
  requireScenes(war);
  const play = new Play(war, id);
  if (play.scene.closed) refuse(`${play.scene.title} is closed: reopen it first`);
  const done = work(play);
  play.record();
  return done;
}

/** Refuses a creature, wall or engine that stands in some other scene. */
export function requireInScene(war: War, scene: Id<'scene'> | null, pieces: readonly (PieceId | null)[]): void {
  for (const id of pieces) {
    const piece = id && pieceOf(war, id);
    if (piece && piece.scene !== scene) refuse(`${piece.name} is not in this scene`);
  }
}
