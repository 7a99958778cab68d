import type { Id } from '@warledger/shared/1-core/values/ids';
import { stalemateOf } from '@warledger/shared/2-rules/engine/play';
import type { BattleState } from '@warledger/shared/2-rules/engine/state';
import { stateOf } from '@warledger/shared/3-war/battle/state';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { useCallback, useEffect, useRef, useState } from 'react';
import { act } from '../../../3-session/mirror/act';
import { useSession } from '../../../3-session/mirror/session';
import { answersIn } from '../../../4-parts/battle/DieBox';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { useDice } from './use-dice';

/**
 * `rolls` is as far as the dice in the boxes go, with the app rolling each empty one.
 * `auto` is to the end, with the built-in commander on both sides.
 */
type Stretch = 'phase' | 'rolls' | 'round' | 'end' | 'auto';

export interface Player {
  playing: Stretch | null;
  /** What must be mended first: a number that the die cannot show. */
  blocked: string | null;
  play: (stretch: Stretch) => Promise<void>;
  stop: () => void;
}

/** Plays any stretch as one action for each phase, so that undo always goes back by phase. */
export function usePlayer(field: FieldInHand): Player {
  const { battle, state, view, drafted, rolls } = field;
  const { dice, phase: boxedPhase } = useDice(field);
  const misread = rolls.find(({ key }) => dice[key]?.fault);
  const blocked = misread ? `${view.units[misread.unit]?.name}: ${dice[misread.key]?.fault}` : null;
  const [playing, setPlaying] = useState<Stretch | null>(null);
  const running = useRef(false);
  const stop = useCallback((): void => {
    running.current = false;
  }, []);
  useEffect(() => stop, [stop]);

  const play = async (stretch: Stretch): Promise<void> => {
    if (running.current || playing || blocked) return;
    running.current = true;
    setPlaying(stretch);
    let orders = drafted;
    const empty = stretch === 'rolls' ? rolls.filter(({ key }) => !dice[key]) : [];
    const boxed = [...answersIn(dice), ...empty.map(({ key }) => ({ key, total: null }))];
    let ask: boolean | undefined;
    const onRollTheRest = (): void => {
      ask = false;
    };
    for (let now: BattleState | null = state; now && running.current; ) {
      const { round, phase } = now.progress;
      const input = { battle: battle.id, from: { round, phase }, orders, auto: stretch === 'auto' };
      // A failed check can bring a Ranged phase that was not foreseen, and the boxes are not for that.
      const answers = round === state.progress.round && phase === boxedPhase ? boxed : [];
      if (!(await act('battle.play', input, { typed: { answers, ask }, onRollTheRest }))) break;
      const hasRolled = phase !== 'tactics';
      orders = [];
      now = openState(battle.id);
      if (now && isFarEnough(stretch, state, now, hasRolled)) break;
    }
    stop();
    setPlaying(null);
  };
  return { playing, blocked, play, stop };
}

function isFarEnough(stretch: Stretch, from: BattleState, now: BattleState, hasRolled: boolean): boolean {
  if (stretch === 'phase') return true;
  if (stretch === 'rolls') return hasRolled;
  if (stretch === 'round') return now.progress.round > from.progress.round;
  return now.progress.phase === 'tactics' && stalemateOf(now) !== null;
}

function openState(id: Id<'battle'>): BattleState | null {
  const { war } = useSession.getState();
  const battle = war.find(id);
  return battle && hasBegun(battle) && battle.status === 'open' ? stateOf(war, battle) : null;
}
