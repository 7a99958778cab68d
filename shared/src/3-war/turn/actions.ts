import { z } from 'zod';
import { plain } from '../../1-core/text/format';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { dateOf } from '../calendar/dates';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { closingDay } from '../government/period';
import { requireGovernment } from '../government/records';
import { requireSheet } from '../government/sheet';
import { STEP_IDS, type Turn, turnOf } from '../government/turn-records';
import { warnOfAnarchy } from '../government/unrest';
import { incomeActions } from './income';
import { anarchyWarnings } from './odds';
import { playStep, playTurnOut, stepInHand } from './play';
import { turnChoicesSchema } from './step';

/** The turn that the GM was looking at, so that a repeated request is played once. */
const whichTurn = z.object({ polity: idOf('polity'), number: z.int() });

export const turnActions = {
  ...incomeActions,

  'turn.step': action(
    turnChoicesSchema.extend({ ...whichTurn.shape, step: z.enum(STEP_IDS) }),
    (war, { polity, number, step, ...choices }) => {
      const turn = turnToPlay(war, polity, number);
      if (step !== turn.step) refuse('The turn is at another step');
      const { name } = stepInHand(turn, requireSheet(war, polity)).step;
      const first = step === STEP_IDS[0];
      const warnings = anarchyWarnings(war, polity, first ? 'turn' : 'step', choices);
      const value = playWarned(war, turn, warnings, () => playStep(war, polity, choices));
      return { label: `${war.get(polity).name}: ${name}`, value };
    },
  ),

  /** Plays the rest of it on defaults. */
  'turn.finish': action(whichTurn, (war, { polity, number }) => {
    const turn = turnToPlay(war, polity, number);
    const value = playWarned(war, turn, anarchyWarnings(war, polity), () => playTurnOut(war, polity));
    return { label: `Play turn ${plain(number)} of ${war.get(polity).name}`, value };
  }),
};

/** A turn may be played early, but not before its week or month has begun. */
export function whyNotPlayable(war: War, { polity, from }: Turn): string | null {
  if (from <= war.day) return null;
  return `${war.get(polity).name} has played its turn. The next begins on ${dateOf(war.settings.calendar, from)}`;
}

function turnToPlay(war: War, polity: Id<'polity'>, number: number): Turn {
  requireGovernment(war, polity);
  const turn = turnOf(war, polity);
  const why =
    number === turn.number ? whyNotPlayable(war, turn) : `${war.get(polity).name} is at turn ${plain(turn.number)}`;
  return why ? refuse(why) : turn;
}

/** Anarchy is foreseen where it can be, and caught where a new event brings it. */
function playWarned<T>(war: Draft, turn: Turn, foreseen: string[], play: () => T): T {
  war.caution([...earlyCautions(war, turn), ...foreseen], [turn.polity]);
  return foreseen.length > 0 ? play() : warnOfAnarchy(war, turn.polity, play);
}

function earlyCautions(war: War, turn: Turn): string[] {
  const closes = closingDay(war, turn);
  const early = turn.step === STEP_IDS[0] && closes > war.day;
  return early
    ? [
        `This turn is due on ${dateOf(war.settings.calendar, closes)}. If you play it today, it is not played again then.`,
      ]
    : [];
}
